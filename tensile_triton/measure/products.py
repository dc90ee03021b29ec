"""The reference's product: the values that the operands stand for, multiplied in float64, with the error allowed."""

import math
from collections.abc import Mapping
from typing import Any, NamedTuple

import torch
from torch import Tensor

from ..ops.swizzling import Swizzled
from .intervals import rounded

_FP4 = torch.float4_e2m1fn_x2
_FP4_VALUES = [0.0, 0.5, 1.0, 1.5, 2.0, 3.0, 4.0, 6.0]
_TF32_ERROR = 2.0**-9  # each operand loses all but 10 bits
_HOPPER_FP8_ERROR = {False: 2.0**-11, True: 2.0**-9}  # its fp8 sums keep about 14 bits; by fast_accum


class Factor(NamedTuple):
    values: Tensor  # with k last
    dtype: torch.dtype  # that it is multiplied in
    scale: Any  # what is left for the epilogue


def exact(value: Any, device: torch.device) -> Tensor:
    """A number or a tensor, in float64 or complex128."""
    is_complex = value.is_complex() if isinstance(value, Tensor) else isinstance(value, complex)
    return torch.as_tensor(value, dtype=torch.complex128 if is_complex else torch.float64, device=device).detach()


def stored(operand: Tensor | Swizzled, name: str) -> Tensor:
    """The values in an operand, with k last."""
    if isinstance(operand, Swizzled):
        *batch, rows, k = operand.data.shape
        runs = operand.data.view(*batch, rows // 16, k * operand.data.itemsize // 16, 16, 16 // operand.data.itemsize)
        height, width = operand.shape[-2:] if name == "a" else operand.shape[:-3:-1]
        return exact(runs.transpose(-2, -3).reshape(operand.data.shape)[..., :height, :width], operand.device)
    rows_first = operand if name == "a" else operand.mT
    if operand.dtype != _FP4:
        return exact(rows_first, operand.device)
    pairs = rows_first.view(torch.uint8).long()
    values = exact([*_FP4_VALUES, *(-value for value in _FP4_VALUES)], operand.device)
    return values[torch.stack([pairs % 16, pairs // 16], -1).flatten(-2)]


def factor(operand: Tensor | Swizzled, name: str, arguments: Mapping[str, Any]) -> Factor:
    values, scale, types = stored(operand, name), arguments.get(f"scale_{name}"), arguments.get("compute_dtype")
    dtype = (types["ab".index(name)] if isinstance(types, (tuple, list)) else types) or operand.dtype
    scalar = scale is not None and (not isinstance(scale, Tensor) or scale.numel() == 1)
    one_row = isinstance(scale, Tensor) and scale.ndim > 1 and values.shape[-2] == 1
    if scalar and not one_row and dtype.itemsize < operand.dtype.itemsize:
        working = torch.float64 if operand.dtype == torch.float64 else torch.float32
        values, scale = values.to(working) * exact(scale, values.device).to(working).reshape(()), None
    if dtype != operand.dtype:
        values = rounded(values, dtype).double()
    if scale is None or scalar or scale.ndim < 2:
        return Factor(values, dtype, scale)
    blocks = exact(scale if name == "a" else scale.mT, values.device)
    (rows, k), (across, along) = values.shape[-2:], blocks.shape[-2:]
    if along == 1 and across in (1, rows):
        return Factor(values, dtype, scale)
    length = next(length for length in (128, 32, 16) if along == math.ceil(k / length))
    spread = blocks.repeat_interleave(length, -1).repeat_interleave(1 if across == rows else 128, -2)
    return Factor(values * spread[..., :rows, :k], dtype, None)


def product(a: Any, b: Any, arguments: Mapping[str, Any]) -> tuple[Tensor, Tensor, dict[str, Any]]:
    """The sums, the error that a kernel may make in each, and the scales that are still to apply."""
    if equation := arguments.get("equation"):
        x, y = (Factor(exact(operand, operand.device), operand.dtype, None) for operand in (a, b))
        x, y = (item._replace(values=item.values.to(torch.result_type(x.values, y.values))) for item in (x, y))
        sums, magnitudes = (torch.einsum(equation, f(x.values), f(y.values)) for f in (lambda v: v, abs))
        terms = torch.einsum(equation, *(torch.ones_like(item.values.real) for item in (x, y))).flatten()[:1].sum()
        return sums, magnitudes * _summing_error(int(terms), x, y, arguments), {}
    x, y = factor(a, "a", arguments), factor(b, "b", arguments)
    common = torch.result_type(x.values, y.values)
    k = 0 if arguments.get("alpha") == 0 else x.values.shape[-1]
    left, right = x.values[..., :k].to(common), y.values[..., :k].mT.to(common)
    sums, magnitudes = (_multiply(f(left), f(right), arguments.get("offs")) for f in (lambda v: v, abs))
    return sums, magnitudes * _summing_error(k, x, y, arguments), {"scale_a": x.scale, "scale_b": y.scale}


def _multiply(a: Tensor, b: Tensor, offs: Tensor | None) -> Tensor:
    if offs is None:
        return a @ b
    ends = offs.tolist()
    groups = [slice(first, end) for first, end in zip([0, *ends], ends, strict=False)]
    if b.ndim == 2:
        return torch.stack([a[:, group] @ b[group] for group in [slice(0), *groups]])[1:]
    result = a.new_zeros(len(a), b.shape[-1])
    for group, matrix in zip(groups, b, strict=True):
        result[group] = a[group] @ matrix
    return result


def epsilon(*dtypes: torch.dtype) -> float:
    """Of the type that a kernel works in."""
    return 2.0**-52 if {torch.float64, torch.complex128} & set(dtypes) else 2.0**-23


def _summing_error(k: int, x: Factor, y: Factor, arguments: Mapping[str, Any]) -> float:
    """As a share of the sum of the terms' magnitudes."""
    types, options = {x.dtype, y.dtype}, arguments.get("options")
    if types == {torch.int8} and x.values.frac().abs().sum() + y.values.frac().abs().sum() == 0:
        return 0
    half_sums = torch.float16 in types and options and not options.high_precision_accumulate
    error = (2.0**-10 if half_sums else epsilon(*types)) * (8 + math.sqrt(k) / 2)
    if arguments.get("precision") == "tf32" and types & {torch.float32, torch.complex64}:
        return error + _TF32_ERROR
    if types <= {torch.float8_e4m3fn, torch.float8_e5m2} and x.values.is_cuda and not torch.version.hip:
        return error + _HOPPER_FP8_ERROR[bool(arguments.get("fast_accum"))]
    return error
