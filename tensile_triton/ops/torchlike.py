"""The signatures of `torch.matmul`, with its gradients, and of `torch._scaled_mm`."""

import warnings
from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor

from ..dtypes import FP8, default_out_dtype, name_of
from ..errors import ArgumentError, ArgumentTypeError
from ..problem import output_shape
from .autograd import Run, autocast, without_gradient
from .plans import execute


def matmul(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor:
    """As `torch.matmul`: the batch dimensions broadcast, and either operand may be a vector."""
    if not (isinstance(input, Tensor) and isinstance(other, Tensor) and (out is None or isinstance(out, Tensor))):
        kinds = ", ".join(type(value).__name__ for value in (input, other, out))
        raise ArgumentTypeError(f"input, other and out must be tensors, but are {kinds}")
    arguments = autocast({"a": input, "b": other, "out": out})
    a, b = arguments["a"], arguments["b"]
    check_same_dtype(a, b)
    if a.ndim < 2 or b.ndim < 2 or out is not None:
        return _reshaping_matmul(a, b, out)
    return execute(arguments, tracked=_with_gradient if a.itemsize > 1 else without_gradient)


def scaled_mm(
    a: Tensor,
    b: Tensor,
    scale_a: Tensor,
    scale_b: Tensor,
    bias: Tensor | None = None,
    scale_result: Tensor | None = None,
    out_dtype: torch.dtype | None = None,
    use_fast_accum: bool = False,
) -> Tensor:
    """As `torch._scaled_mm`, in any layout and with any of `gemm`'s scales. `scale_result` multiplies."""
    if out_dtype is None and name_of(getattr(a, "dtype", None)) in FP8:
        out_dtype = a.dtype
    scales = {"scale_a": scale_a, "scale_b": scale_b, "scale_d": scale_result}
    return execute({"a": a, "b": b, **scales, "bias": bias, "out_dtype": out_dtype, "fast_accum": use_fast_accum})


def _reshaping_matmul(a: Tensor, b: Tensor, out: Tensor | None) -> Tensor:
    """A vector is a matrix with a dimension that the result leaves out; and `out` is resized, as torch does."""
    if not (a.ndim and b.ndim):
        raise ArgumentError(f"matmul needs at least one dimension, but got the shapes {(*a.shape,)} and {(*b.shape,)}")
    left, right = a.unsqueeze(0) if a.ndim == 1 else a, b.unsqueeze(1) if b.ndim == 1 else b
    *batch, m, n = output_shape(tuple(left.shape), tuple(right.shape))
    shape = (*batch, *[m] * (a.ndim > 1), *[n] * (b.ndim > 1))
    if out is None:
        return matmul(left, right).view(shape)
    return fill(out, shape, lambda into: execute({"a": left, "b": right, "out": into.view(*batch, m, n)}), a.dtype)


def check_same_dtype(a: Tensor, b: Tensor) -> None:
    if a.dtype is not b.dtype:
        raise ArgumentError(f"the operands must have the same dtype, but have {a.dtype} and {b.dtype}")


def fill(out: Tensor, shape: tuple[int, ...], write: Callable[[Tensor], object], operands: torch.dtype) -> Tensor:
    """Have a result written into `out`, which is resized as torch does it."""
    if name_of(out.dtype) != (wanted := default_out_dtype(name_of(operands))):
        raise ArgumentError(f"out is {name_of(out.dtype)}, but the result is to be {wanted}")
    if out.shape == shape:
        write(out)
        return out
    # Resizing may move the memory of an operand, and nothing may change before the arguments are checked.
    write(result := out.new_empty(shape))
    if out.numel():
        warnings.warn(f"out was resized from {(*out.shape,)} to {shape}", stacklevel=4)
    return out.resize_(shape).copy_(result)


def _with_gradient(run: Run, values: dict[str, Any], outputs: object) -> Tensor:
    result: Tensor = _Matmul.apply(values["a"], values["b"], run)
    return result


class _Matmul(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, a: Tensor, b: Tensor, run: Run) -> Tensor:
        needs_a, needs_b, _ = ctx.needs_input_grad
        ctx.save_for_backward(a if needs_b else None, b if needs_a else None)
        ctx.shapes = a.shape, b.shape
        return run({"a": a, "b": b})

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor) -> tuple[Tensor | None, Tensor | None, None]:
        (a, b), (shape_a, shape_b), (gradient,) = ctx.saved_tensors, ctx.shapes, gradients
        for_a = None if b is None else matmul(gradient, b.mH).sum_to_size(shape_a)
        if a is not None and len(shape_b) == 2:  # one product over all the rows, in place of a batch and then a sum
            a, gradient = a.flatten(0, -2), gradient.flatten(0, -2)
        return for_a, None if a is None else matmul(a.mH, gradient).sum_to_size(shape_b), None
