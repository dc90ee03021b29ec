"""The indices of a contraction. Each field is the position of the index among that tensor's dimensions."""

import functools
from dataclasses import dataclass
from string import ascii_lowercase

from ..value import Value


@dataclass(frozen=True)
class FreeIndex(Value):
    """An index of C, D and exactly one operand."""

    is_a: bool
    i: int  # its position in that operand
    c: int
    d: int


@dataclass(frozen=True)
class BatchIndex(Value):
    """An index of all four tensors."""

    a: int
    b: int
    c: int
    d: int


@dataclass(frozen=True)
class BoundIndex(Value):
    """An index of both operands that is summed over."""

    a: int
    b: int


_LETTERS = ascii_lowercase[ascii_lowercase.index("i") :]
MAX_INDICES = len(_LETTERS)


@functools.lru_cache(256)
def operation_identifier(
    free: tuple[FreeIndex, ...], batch: tuple[BatchIndex, ...], bound: tuple[BoundIndex, ...], conjugated: str = ""
) -> str:
    """Tensile's name for a contraction: D's dimensions are lettered from i, and the bound indices follow."""
    kept: tuple[FreeIndex | BatchIndex, ...] = (*free, *batch)
    summed = dict(zip(bound, _LETTERS[len(kept) :], strict=False))
    shared = {index: _LETTERS[index.d] for index in batch} | summed
    tensors = {
        "A": {index.i: _LETTERS[index.d] for index in free if index.is_a} | {i.a: name for i, name in shared.items()},
        "B": {index.i: _LETTERS[index.d] for index in free if not index.is_a}
        | {i.b: name for i, name in shared.items()},
        "C": {index.c: _LETTERS[index.d] for index in kept},
        "D": {index.d: _LETTERS[index.d] for index in kept},
    }
    spelled = (
        name + "".join(letters[at] for at in sorted(letters)) + "C" * (name in conjugated)
        for name, letters in tensors.items()
    )
    return "_".join(["Contraction", "".join(summed.values()), *spelled])
