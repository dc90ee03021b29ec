"""The float64 reference: for each element, the interval that a right result must lie in.

The interval starts as the error that summing in float32 can make, is carried through the epilogue, and is then rounded
to the output's type. So it is as tight as that type allows, and a 16-bit result has one or two admissible values.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

from ..problem import Activation

_EPSILON = 2.0**-23
_TF32_ERROR = 2.0**-9  # each operand loses all but 10 bits
_HOPPER_FP8_ERROR = {False: 2.0**-11, True: 2.0**-9}  # its fp8 sums keep about 14 bits; by fast_accum

ACTIVATIONS: dict[str, Callable[..., Tensor]] = {
    "abs": torch.abs,
    "relu": torch.relu,
    "leaky_relu": functional.leaky_relu,
    "clipped_relu": lambda x, p, q: x.masked_fill(x <= p, 0).clamp(max=q),
    "clamp": lambda x, p, q: x.clamp(max=q).clamp(min=p),
    "gelu": functional.gelu,
    "gelu_tanh": lambda x: functional.gelu(x, approximate="tanh"),
    "gelu_scaled": lambda x, p: p * functional.gelu(x, approximate="tanh"),
    "sigmoid": torch.sigmoid,
    "tanh": lambda x, p, q: q * torch.tanh(p * x),
    "silu": functional.silu,
    "swish": lambda x, p: x * torch.sigmoid(p * x),
    "exp": torch.exp,
}


@dataclass(frozen=True)
class Interval:
    low: Tensor
    high: Tensor

    @classmethod
    def around(cls, values: list[Tensor], slack: Tensor) -> "Interval":
        stacked, slack = torch.stack(values), slack.nan_to_num(0, 0)
        return cls(stacked.amin(0) - slack, stacked.amax(0) + slack)

    def rounded(self, dtype: torch.dtype) -> "Interval":
        """As a store rounds: to nearest, and saturating for 8 bits. The ends stay in a type that can be compared."""
        if dtype.itemsize > 1:
            return Interval(self.low.to(dtype), self.high.to(dtype))
        limit = torch.finfo(dtype).max
        return Interval(*(end.clamp(-limit, limit).to(dtype).float() for end in (self.low, self.high)))

    def fault(self, result: Tensor) -> str | None:
        """What is wrong with a result, or None."""
        if result.shape != self.low.shape:
            return f"the shape is {tuple(result.shape)}, not {tuple(self.low.shape)}"
        result = result.to(self.low.dtype)
        right = ((self.low <= result) & (result <= self.high)) | (result.isnan() & self.low.isnan())
        if right.all():
            return None
        at = tuple((~right).nonzero()[0].tolist())
        found = f"{result[at].item()} is outside [{self.low[at].item()}, {self.high[at].item()}]"
        return f"{(~right).sum().item()} of {right.numel()} elements are wrong; at {at}, {found}"


def expect(a: Tensor, b: Tensor, **arguments: Any) -> dict[str, Interval]:
    """The intervals for "out", and for "aux" and "amax" if they are given. It takes `gemm`'s arguments."""

    def given(name: str, default: float) -> Tensor:
        value = arguments.get(name)
        return torch.as_tensor(default if value is None else value, dtype=torch.float64, device=a.device).detach()

    if arguments.get("alpha") == 0:
        product = error = a.double()[..., :0] @ b.double()[..., :0, :]
    else:
        scale = given("alpha", 1) * given("scale_a", 1) * given("scale_b", 1) * given("alpha_vector", 1)
        product = scale * (a.double() @ b.double())
        error = abs(scale) * _summing_error(a, arguments) * (a.double().abs() @ b.double().abs())
    addend = given("beta", 1) * given("c", 0) * given("scale_c", 1) if arguments.get("beta") != 0 else given("beta", 0)
    v = product + addend + given("bias", 0)
    before = Interval.around([v], error + 2 * _EPSILON * (product.abs() + addend.abs() + given("bias", 0).abs()))

    after = before
    if activation := arguments.get("activation"):
        activation = activation if isinstance(activation, Activation) else Activation(activation)
        values = [ACTIVATIONS[activation.name](x, *activation.args) for x in (before.low, v, before.high)]
        # Exponentials and divisions are approximate; a factor such as sigmoid(x) underflows; and 1 + erf(x) cancels.
        cancelling = v.abs() if activation.name.startswith("gelu") else 0
        after = Interval.around(values, _EPSILON * (16 * values[1].abs() + cancelling) + 2.0**-126 * (1 + v.abs()))

    final = after
    if arguments.get("scale_d") is not None or arguments.get("gate") is not None:
        ends = [given("gate", 1) * given("scale_d", 1) * end + given("gate", 0) for end in (after.low, after.high)]
        final = Interval.around(ends, 2 * _EPSILON * (ends[0].abs() + given("gate", 0).abs()))

    out = arguments.get("out")
    out_dtype = out.dtype if out is not None else arguments.get("out_dtype")
    expected = {"out": final.rounded(out_dtype or (a.dtype if a.itemsize > 1 else torch.bfloat16))}
    if (aux := arguments.get("aux")) is not None:
        expected["aux"] = before.rounded(aux.dtype)
    if (amax := arguments.get("amax")) is not None:
        magnitudes = (torch.maximum(after.low, -after.high), torch.maximum(-after.low, after.high))
        ends = [functional.pad(x.flatten().nan_to_num(0, math.inf), (0, 1)).max() for x in magnitudes]
        expected["amax"] = Interval(*(end.reshape(amax.shape) for end in ends)).rounded(amax.dtype)
    return expected


def _summing_error(a: Tensor, arguments: dict[str, Any]) -> float:
    """As a share of the sum of the terms' magnitudes."""
    error = _EPSILON * (8 + math.sqrt(a.shape[-1]) / 2)
    if a.dtype == torch.float32 and arguments.get("precision") == "tf32":
        return error + _TF32_ERROR
    if a.itemsize == 1 and a.is_cuda and not torch.version.hip:
        return error + _HOPPER_FP8_ERROR[bool(arguments.get("fast_accum"))]
    return error
