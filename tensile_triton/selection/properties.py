"""Properties: each reads one value from a problem. The first nine are Tensile's, and use its column-major terms."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ..errors import LibraryError
from ..problem import Problem

_INDEXED: dict[str, Callable[[Problem], Sequence[int]]] = {
    "FreeSizeA": lambda p: [p.d.sizes[index.d] for index in p.free_indices if index.is_a],
    "FreeSizeB": lambda p: [p.d.sizes[index.d] for index in p.free_indices if not index.is_a],
    "BatchSize": lambda p: [p.d.sizes[index.d] for index in p.batch_indices],
    "BoundSize": lambda p: [p.a.sizes[index.a] for index in p.bound_indices],
    "AStride": lambda p: p.a.strides,
    "BStride": lambda p: p.b.strides,
    "CStride": lambda p: (p.c or p.d).strides,
    "DStride": lambda p: p.d.strides,
}
_PLAIN: dict[str, Callable[[Problem], int | str]] = {
    "OperationIdentifier": lambda p: p.operation_identifier,
    "AType": lambda p: p.a.dtype,
    "BType": lambda p: p.b.dtype,
    "Arithmetic": lambda p: p.arithmetic,
    "Layout": lambda p: p.layout,
    "LoadWidth": lambda p: min(p.operands[name].load_width for name in "ab"),
}
TEXT_PROPERTIES = ("OperationIdentifier", "AType", "BType", "Arithmetic", "Layout")


@dataclass(frozen=True)
class Property:
    type: str
    index: int | None = None

    def __post_init__(self) -> None:
        if self.type not in _INDEXED | _PLAIN:
            raise LibraryError(f"property {self.type!r} is not one of {', '.join(_INDEXED | _PLAIN)}")
        if self.type in _PLAIN and self.index is not None:
            raise LibraryError(f"property {self.type} takes no index, but has {self.index!r}")
        if self.type in _INDEXED and not (isinstance(self.index, int) and self.index >= 0):
            raise LibraryError(f"property {self.type} needs an index from 0 up, but has {self.index!r}")

    def __call__(self, problem: Problem) -> int | str | None:
        """None if the problem has no such index."""
        if self.index is None:
            return _PLAIN[self.type](problem)
        values = _INDEXED[self.type](problem)
        return values[self.index] if self.index < len(values) else None

    def __str__(self) -> str:
        return self.type if self.index is None else f"{self.type}[{self.index}]"
