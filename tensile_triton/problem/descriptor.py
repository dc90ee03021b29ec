"""Descriptions of a tensor's layout in memory."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ..dtypes import DTYPES
from ..sizes import cdiv, rounded_up
from ..value import Value

Shape = tuple[int, ...]

VECTOR = 16  # bytes in the widest load; no greater alignment matters
_MAX_TMA_RANK = 5
_NEAR = 2**20  # bytes. Offsets within a tile have 31 bits, and a tile has at most 1,024 lines.
SWIZZLE_ROWS = 16  # a swizzled operand interleaves this many rows along k


def swizzled_sizes(rows: int, k: int, itemsize: int) -> tuple[int, int]:
    """The number of rows and the k of a swizzled operand, including its padding."""
    return rounded_up(rows, SWIZZLE_ROWS), rounded_up(k, 4 * VECTOR // itemsize)


@dataclass(frozen=True)
class TensorDescriptor(Value):
    dtype: str
    sizes: tuple[int, ...]
    strides: tuple[int, ...]  # in elements; 0 broadcasts
    alignment: int = VECTOR  # the alignment of the first element, in bytes

    @classmethod
    def dense(cls, dtype: str, *sizes: int) -> "TensorDescriptor":
        """The descriptor of a contiguous row-major tensor."""
        return cls(dtype, sizes, tuple(math.prod(sizes[i + 1 :]) for i in range(len(sizes))))

    @property
    def transposed(self) -> "TensorDescriptor":
        """The view with the last two dimensions swapped."""
        sizes, strides = ((*items[:-2], items[-1], items[-2]) for items in (self.sizes, self.strides))
        return TensorDescriptor(self.dtype, sizes, strides, self.alignment)

    def reshaped(self, *dimensions: int | None) -> "TensorDescriptor":
        """The view with the given dimensions, where None is a new one of size 1."""
        sizes = tuple(1 if at is None else self.sizes[at] for at in dimensions)
        strides = tuple(0 if at is None else self.strides[at] for at in dimensions)
        return TensorDescriptor(self.dtype, sizes, strides, self.alignment)

    def resized(self, dimension: int, size: int) -> "TensorDescriptor":
        """The tensor with another size along a dimension that has more than 1. Those stored outside it move with it."""
        old = self.sizes[dimension]
        extent = old * self.strides[dimension]
        sizes = tuple(size if at == dimension else item for at, item in enumerate(self.sizes))
        strides = tuple(cdiv(stride, old) * size if 0 < extent <= stride else stride for stride in self.strides)
        return TensorDescriptor(self.dtype, sizes, strides, self.alignment)

    def stride(self, dimension: int) -> int:
        """The stride of a dimension counted from the end, or 0 if the tensor is broadcast along it."""
        return self.strides[dimension] if -dimension <= len(self.sizes) and self.sizes[dimension] != 1 else 0

    @property
    def may_overlap(self) -> bool:
        """Whether two elements may share an address.

        They cannot if each stride exceeds the span of all smaller ones.
        """
        reach = 0
        for stride, size in sorted(zip(self.strides, self.sizes, strict=True)):
            if size > 1 and stride <= reach:
                return 0 not in self.sizes
            reach += stride * (size - 1)
        return False


class Storage(NamedTuple):
    """How an operand lies in memory, without its sizes. A field that `Operand` also has means the same here."""

    dtype: str
    itemsize: int
    contiguous: str | None
    load_width: int
    suits_tma: bool
    empty: bool
    lines_are_near: bool  # they are at most 1 MiB apart


@dataclass(frozen=True)
class Operand:
    """A problem's tensor as a kernel sees it: a stride for each named axis, in torch's terms, the smallest first."""

    dtype: str
    alignment: int
    sizes: dict[str, int]
    strides: dict[str, int]

    @cached_property
    def itemsize(self) -> int:
        return DTYPES[self.dtype].itemsize

    @cached_property
    def contiguous(self) -> str | None:
        """The axis of the matrix that has a stride of 1, if there is one."""
        return next((axis for axis in list(self.strides)[:2] if self.strides[axis] == 1), None)

    @cached_property
    def line_alignment(self) -> int:
        """The alignment, in bytes, of the start of every line. A line is a row or column along the contiguous axis."""
        if self.contiguous is None:
            return self.itemsize
        strides = (stride for axis, stride in self.strides.items() if axis != self.contiguous)
        return math.gcd(self.alignment, self.itemsize * math.gcd(*strides))

    @cached_property
    def load_width(self) -> int:
        """The most bytes that one access can move without straddling the end of a line."""
        return math.gcd(self.line_alignment, self.itemsize * self.sizes.get(self.contiguous or "", 1))

    @cached_property
    def suits_tma(self) -> bool:
        """Whether a TMA descriptor can express it. That needs aligned lines that do not overlap, and 32-bit indices."""
        if self.contiguous is None or self.line_alignment < VECTOR:
            return False
        strides = list(self.strides.values())
        return (
            max(strides[:2]) >= self.sizes[self.contiguous]
            and min(strides[:2]) > 0
            and len(strides) - strides.count(0) <= _MAX_TMA_RANK
            and all(0 < size < 2**30 for size in self.sizes.values())
        )

    @property
    def storage(self) -> Storage:
        empty, near = not all(self.sizes.values()), max(list(self.strides.values())[:2]) * self.itemsize <= _NEAR
        return Storage(self.dtype, self.itemsize, self.contiguous, self.load_width, self.suits_tma, empty, near)

    def span(self, overhang: int = 0) -> int:
        """The bytes from the first element to the last, with both axes of the matrix extended by `overhang`."""
        reach = sum(stride * (self.sizes[axis] - 1) for axis, stride in self.strides.items())
        return self.itemsize * (1 + reach + overhang * sum(list(self.strides.values())[:2]))
