"""`linear` with a quantised weight."""

from typing import Any

import torch
from torch import Tensor

from ..dtypes import name_of
from ..errors import ArgumentError, UnsupportedError
from ..integration.autograd import autocast
from ..plans.checks import check_flags, not_tensors
from ..plans.plan import compute
from ..plans.replays import replayed
from ..problem.factors import INPUT_TYPES
from ..weights import QuantizedWeight, from_torchao, is_torchao, with_quantized_input


@replayed
def quantized_linear(input: Tensor, weight: Any, bias: Tensor | None, activation: Any, quantize_input: bool) -> Tensor:
    check_flags(quantize_input=quantize_input)
    if is_torchao(weight):
        weight, dynamic = from_torchao(weight)
        quantize_input = quantize_input or (dynamic and weight.format.takes_narrow_input)
    if not isinstance(weight, QuantizedWeight):
        raise ArgumentError(f"quantize_input=True needs a QuantizedWeight, but weight is {type(weight).__name__}")
    if not isinstance(input, Tensor) or not (bias is None or isinstance(bias, Tensor)):
        raise not_tensors(input=input, bias=bias)
    if not input.ndim or weight.ndim != 2 or weight.transposed or input.shape[-1] != weight.k:
        found = f"{(*input.shape,)} and {(*weight.shape,)}{', a transposed view' * weight.transposed}"
        raise ArgumentError(f"input and weight must be (..., k) and (n, k), but are {found}")
    a = input.unsqueeze(0) if input.ndim == 1 else input
    arguments = autocast({"a": a, "b": weight.mT, "bias": bias, "activation": activation}, ("a", "bias"))
    result = compute(with_narrow_input(arguments, quantize_input))
    return result.squeeze(0) if input.ndim == 1 else result


def with_narrow_input(arguments: dict[str, Any], quantize_input: bool) -> dict[str, Any]:
    """`gemm`'s arguments, with a quantised to match the quantised b if that is asked for."""
    if not quantize_input:
        return arguments
    if not isinstance(arguments["b"], QuantizedWeight):
        raise ArgumentError(
            f"quantize_input=True needs a QuantizedWeight, but is given {type(arguments['b']).__name__}"
        )
    a = arguments["a"]
    if name_of(a.dtype) not in INPUT_TYPES:
        raise UnsupportedError(f"a quantised weight multiplies {', '.join(INPUT_TYPES)}, but the input is {a.dtype}")
    if a.requires_grad and torch.is_grad_enabled():
        raise UnsupportedError(
            "quantize_input=True has no gradient for the input; leave it out, or use torch.no_grad()"
        )
    return with_quantized_input(arguments)
