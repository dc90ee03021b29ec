"""Tensile's pre-shuffled operands."""

from dataclasses import dataclass

import torch
from torch import Tensor

from ..dtypes import COMPUTE_TYPES, name_of
from ..errors import ArgumentError, ArgumentTypeError, UnsupportedError
from ..problem.descriptor import SWIZZLE_ROWS, VECTOR, swizzled_sizes
from .checks import check_choice, check_strided


@dataclass(frozen=True, eq=False)
class Swizzled:
    """What `swizzle` returns. `data` is (..., rows, k) with both padded, and `shape` is the operand's own."""

    data: Tensor
    shape: torch.Size
    operand: str

    def __post_init__(self) -> None:
        """Kernels trust the shape, so it has to be the data's."""
        if (
            self.data.shape != _padded_shape(self.shape, self.operand, self.data.itemsize)
            or not self.data.is_contiguous()
        ):
            raise ArgumentError(f"data of the shape {(*self.data.shape,)} is not a swizzled {(*self.shape,)}")

    @property
    def dtype(self) -> torch.dtype:
        return self.data.dtype

    @property
    def device(self) -> torch.device:
        return self.data.device

    def stride(self) -> tuple[int, ...]:
        """As if the padded operand had not been shuffled."""
        return (self.data if self.operand == "a" else self.data.mT).stride()


def swizzle(tensor: Tensor, operand: str) -> Swizzled:
    """A copy of `gemm`'s "a" or "b", in which 16 rows of a, or columns of b, take turns in runs of 16 bytes along k."""
    rows = k_last(tensor, operand)
    if name_of(tensor.dtype) not in COMPUTE_TYPES:
        raise UnsupportedError(f"a swizzled layout is established for {', '.join(COMPUTE_TYPES)}, not {tensor.dtype}")
    padded = rows.new_zeros(_padded_shape(tensor.shape, operand, tensor.itemsize))
    padded[..., : rows.shape[-2], : rows.shape[-1]] = rows
    *batch, height, k = padded.shape
    lanes = VECTOR // tensor.itemsize
    runs = padded.view(*batch, height // SWIZZLE_ROWS, SWIZZLE_ROWS, k // lanes, lanes)
    return Swizzled(runs.transpose(-2, -3).contiguous().view(padded.shape), tensor.shape, operand)


def k_last(tensor: Tensor, operand: str) -> Tensor:
    if not isinstance(tensor, Tensor):
        raise ArgumentTypeError(f"the operand must be a tensor, but is {type(tensor).__name__}")
    check_choice("operand", operand, ("a", "b"))
    check_strided("the operand", tensor)
    if tensor.ndim < 2:
        raise ArgumentError(f"the operand must be a matrix or a batch of them, but has the shape {(*tensor.shape,)}")
    return tensor if operand == "a" else tensor.mT


def _padded_shape(shape: torch.Size, operand: str, itemsize: int) -> tuple[int, ...]:
    rows, k = shape[-2:] if operand == "a" else (shape[-1], shape[-2])
    return (*shape[:-2], *swizzled_sizes(rows, k, itemsize))
