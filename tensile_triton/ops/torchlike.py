"""`torch.matmul`'s signature and gradients."""

import warnings
from typing import Any

import torch
from torch import Tensor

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
    if a.dtype is not b.dtype:
        raise ArgumentError(f"input and other must have the same dtype, but have {a.dtype} and {b.dtype}")
    if a.ndim < 2 or b.ndim < 2 or out is not None:
        return _reshaping_matmul(a, b, out)
    return execute(arguments, tracked=_with_gradient if a.itemsize > 1 else without_gradient)


def _reshaping_matmul(a: Tensor, b: Tensor, out: Tensor | None) -> Tensor:
    """A vector is a matrix with a dimension that the result leaves out; and `out` is resized, as torch does."""
    if not (a.ndim and b.ndim):
        raise ArgumentError(f"matmul needs at least one dimension, but got the shapes {(*a.shape,)} and {(*b.shape,)}")
    left, right = a.unsqueeze(0) if a.ndim == 1 else a, b.unsqueeze(1) if b.ndim == 1 else b
    *batch, m, n = output_shape(tuple(left.shape), tuple(right.shape))
    shape = (*batch, *[m] * (a.ndim > 1), *[n] * (b.ndim > 1))
    if out is None:
        return matmul(left, right).view(shape)
    dtype = a.dtype if a.itemsize > 1 else torch.bfloat16
    if out.shape == shape:
        execute({"a": left, "b": right, "out": out.view(*batch, m, n), "out_dtype": dtype})
        return out
    # Resizing may move the memory of an operand, and nothing may change before the arguments are checked.
    result = execute({"a": left, "b": right, "out": out.new_empty((*batch, m, n)), "out_dtype": dtype}).view(shape)
    if out.numel():
        warnings.warn(f"out was resized from {(*out.shape,)} to {shape}", stacklevel=3)
    return out.resize_(shape).copy_(result)


def _with_gradient(run: Run, values: dict[str, Any]) -> Tensor:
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
        for_a = None if b is None else matmul(gradient, b.mT).sum_to_size(shape_a)
        if a is not None and len(shape_b) == 2:  # one product over all the rows, in place of a batch and then a sum
            a, gradient = a.flatten(0, -2), gradient.flatten(0, -2)
        return for_a, None if a is None else matmul(a.mT, gradient).sum_to_size(shape_b), None
