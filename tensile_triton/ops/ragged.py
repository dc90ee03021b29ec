"""`torch._grouped_mm`'s signature: groups that offsets on the device mark out."""

from typing import Any

import torch
from torch import Tensor

from ..dtypes import default_out_dtype, name_of
from ..errors import ArgumentError, ArgumentTypeError
from .autograd import autocast, needs_gradient, without_gradient
from .plans import execute


def grouped_mm(
    a: Tensor, b: Tensor, offs: Tensor | None = None, bias: Tensor | None = None, out_dtype: torch.dtype | None = None
) -> Tensor:
    """One launch. `offs` holds the end of each group, and the GPU alone reads it. `bias` is (n,) or (groups, n).

    a (m, k) and b (groups, k, n) share out the rows; a (groups, m, k) and b (k, n), the columns; two matrices share out
    k, and give (groups, m, n). Two batches need no offsets. Rows or columns past the last offset are zero.
    """
    if not all(isinstance(item, Tensor) for item in (a, b, *(item for item in (offs, bias) if item is not None))):
        kinds = ", ".join(type(item).__name__ for item in (a, b, offs, bias))
        raise ArgumentTypeError(f"a, b, offs and bias must be tensors, but are {kinds}")
    shapes = f"{(*a.shape,)} and {(*b.shape,)}"
    if not {a.ndim, b.ndim} <= {2, 3} or a.shape[-1] != b.shape[-2] or (a.ndim == b.ndim == 3 and len(a) != len(b)):
        raise ArgumentError(f"a and b must be matrices or equal batches of them, with one k; but are {shapes}")
    if (offs is None) != (a.ndim == b.ndim == 3):
        raise ArgumentError(f"offs is needed if a or b is a matrix, and only then; but a and b are {shapes}")
    if offs is not None and offs.is_cpu and offs.ndim == 1:
        _check_offsets(offs.tolist(), a.shape[0] if b.ndim == 3 else b.shape[-1] if a.ndim == 3 else a.shape[-1])
    if bias is not None and bias.ndim == 2:
        bias = bias.unsqueeze(1)
    arguments = {"a": a, "b": b, "offs": offs, "bias": bias, "out_dtype": out_dtype}
    if a.ndim == 2 or b.ndim == 3:
        return execute(arguments)
    arguments = autocast(arguments)
    return without_gradient(_by_columns, arguments, ()) if needs_gradient(arguments) else _by_columns(arguments)


def _by_columns(arguments: dict[str, Any]) -> Tensor:
    """The columns of the result are the rows of its transpose."""
    a, b, bias = arguments["a"], arguments["b"], arguments["bias"]
    dtype = arguments["out_dtype"] or getattr(torch, default_out_dtype(name_of(a.dtype), name_of(b.dtype)))
    out = torch.empty((a.shape[1], b.shape[1]), dtype=dtype, device=a.device)
    execute(
        arguments | {"a": b.mT, "b": a.mT, "bias": bias if bias is None else torch.atleast_2d(bias).mT, "out": out.mT}
    )
    return out


def _check_offsets(offsets: list[int], size: int) -> None:
    """On the CPU they can be read for nothing. On a GPU, wrong ones give wrong groups but stay inside the tensors."""
    if [0, *offsets, size] != sorted([0, *offsets, size]):
        raise ArgumentError(f"offs must rise from 0 to at most {size}, but is {offsets}")
