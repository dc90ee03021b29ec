"""Properties, each of which reads one value from a problem. Sizes and strides are in Tensile's column-major terms."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from operator import attrgetter

from ...errors import LibraryError
from ...problem import Problem

_METRICS = {"device_efficiency": "DeviceEfficiency", "cu_efficiency": "CUEfficiency", "auto": "Auto"}

INDEXED: dict[str, Callable[[Problem], Sequence[int]]] = {
    "FreeSizeA": lambda p: (p.n,),
    "FreeSizeB": lambda p: (p.m,),
    "BatchSize": lambda p: p.d.sizes[2:],
    "BoundSize": lambda p: (p.k, *p.sum_axes.values()),
    "AStride": lambda p: p.a.strides,
    "BStride": lambda p: p.b.strides,
    "CStride": lambda p: (p.c or p.d).strides,
    "DStride": lambda p: p.d.strides,
}
TEXT: dict[str, Callable[[Problem], str]] = {
    "OperationIdentifier": attrgetter("operation_identifier"),
    "AType": attrgetter("a.dtype"),
    "BType": attrgetter("b.dtype"),
    "DType": attrgetter("d.dtype"),
    "Arithmetic": attrgetter("arithmetic"),
    "Family": attrgetter("family"),
    "Layout": attrgetter("layout"),
    "PerformanceMetric": lambda p: _METRICS[p.metric],
}
_PLAIN: dict[str, Callable[[Problem], int | str]] = {
    **TEXT,
    "LoadWidth": lambda p: min(p.operands[name].load_width for name in "ab"),
    "EpilogueCost": lambda p: p.graph.cost + (p.function.graph.cost if p.function else 0),
}


@dataclass(frozen=True)
class Property:
    type: str
    index: int | None = None

    def __post_init__(self) -> None:
        if self.type not in INDEXED | _PLAIN:
            raise LibraryError(f"property {self.type!r} is not one of {', '.join(INDEXED | _PLAIN)}")
        if self.type in _PLAIN and self.index is not None:
            raise LibraryError(f"property {self.type} takes no index, but has {self.index!r}")
        if self.type in INDEXED and not (type(self.index) is int and self.index >= 0):
            raise LibraryError(f"property {self.type} needs an index from 0 up, but has {self.index!r}")

    def __call__(self, problem: Problem) -> int | str | None:
        """The property's value, or None if the problem has no such index."""
        if self.index is None:
            return _PLAIN[self.type](problem)
        values = INDEXED[self.type](problem)
        return values[self.index] if self.index < len(values) else None

    def __str__(self) -> str:
        return self.type if self.index is None else f"{self.type}[{self.index}]"


SIZES = tuple(Property(name, 0) for name in ("FreeSizeA", "FreeSizeB", "BatchSize", "BoundSize"))
