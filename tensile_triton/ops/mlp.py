"""A transformer's gated MLP: two GEMMs that carry its gate and its residual, after one small kernel for its norm."""

import functools
from collections.abc import Callable, Sequence
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor

from ..errors import ArgumentError
from ..integration.autograd import autocast
from ..plans.checks import check_choice, check_flags, check_strided, not_tensors
from ..plans.plan import compute
from ..plans.replays import replayed
from ..weights import QuantizedWeight
from .fusing import as_operator, by_rows, is_compiled_inference, with_epilogue
from .quantized_linear import with_narrow_input

Weight = Tensor | QuantizedWeight
Gate = Callable[[Any, Any], Any]

GATES: dict[str, Gate] = {
    "silu": lambda gate, up: F.silu(gate) * up,
    "swish": lambda gate, up: F.silu(gate) * up,
    "gelu": lambda gate, up: F.gelu(gate) * up,
    "gelu_tanh": lambda gate, up: F.gelu(gate, approximate="tanh") * up,
    "relu": lambda gate, up: gate.relu() * up,
    "leaky_relu": lambda gate, up: F.leaky_relu(gate) * up,
    "sigmoid": lambda gate, up: gate.sigmoid() * up,
    "tanh": lambda gate, up: gate.tanh() * up,
}


@replayed
def gated_mlp(
    x: Tensor,
    gate_up: Weight | Sequence[Weight],
    down: Weight,
    *,
    activation: str | Gate = "silu",
    norm_weight: Tensor | None = None,
    eps: float = 1e-6,
    residual: Tensor | None = None,
    quantize_input: bool = False,
) -> Any:
    """`residual + (activation(h @ gate.T) * (h @ up.T)) @ down.T`, where h is x, or its RMSNorm given a `norm_weight`.

    `gate_up` is (2f, d) with the gate first, or a pair of (f, d) tensors. `activation` is a name, or a function of
    `(gate, up)` that replaces the activation and the multiplication.
    """
    weights: list[Any] = list(gate_up) if isinstance(gate_up, tuple | list) else [gate_up]
    check_flags(quantize_input=quantize_input)
    _check(x, weights, down, norm_weight)
    if not isinstance(residual, Tensor | None):
        raise not_tensors(x=x, residual=residual)
    h, gate = x if x.ndim > 1 else x[None], gate_of(activation)
    if norm_weight is not None:
        h = rms_norm(h, norm_weight, eps)
    simple = isinstance(activation, str) and not quantize_input and residual is None and x.ndim > 1
    if simple and is_compiled_inference(h, *weights, down):
        return torch.ops.tensile_triton.gated_mlp(h, weights[0], weights[1] if weights[1:] else None, down, activation)
    h = autocast({"a": h})["a"]
    *first, last = (with_narrow_input(autocast({"a": h, "b": weight.mT}), quantize_input) for weight in weights)
    hidden = with_epilogue(last, _gated_pair if first else gated_halves, *map(compute, first), gate, h.dtype)
    dtype = None if residual is None else torch.promote_types(residual.dtype, hidden.dtype)
    arguments = autocast({"a": hidden, "b": down.mT, "c": residual, "out_dtype": dtype})
    result = compute(with_narrow_input(arguments, quantize_input))
    return result if x.ndim > 1 else result[0]


def _whole(h: Tensor, gate: Tensor, up: Tensor | None, down: Tensor, activation: str) -> Tensor:
    result: Tensor = gated_mlp(h, gate if up is None else (gate, up), down, activation=activation)
    return result


as_operator("gated_mlp", _whole)


def gate_of(activation: str | Gate) -> Gate:
    if isinstance(activation, functools.partial):  # torch.compile cannot ask one for its module
        return activation
    if callable(activation) and not isinstance(activation, type):
        if (getattr(activation, "__module__", None) or "").startswith(("torch.nn.", "torch._C._nn")):
            raise ArgumentError(
                f"activation must be a name or a function of (gate, up), but {activation} takes one tensor"
            )
        return activation
    check_choice("activation", activation, GATES)
    return GATES[str(activation)]


@replayed
def rms_norm(x: Tensor, weight: Tensor, eps: float, offset: int = 0) -> Any:
    """Gemma stores its weights less an `offset` of 1."""
    rows = x.reshape(x.shape[:-1].numel(), x.shape[-1])
    return by_rows(_normalised, rows, weight, eps, bool(offset), x.dtype, grouped=True).view(*x.shape)


def _normalised(x: Any, weight: Any, eps: Any, plus_one: bool, dtype: torch.dtype) -> Any:
    rows, weight = x.unsqueeze(-2), weight.to(x.dtype) + 1 if plus_one else weight  # each row is one group
    return (rows * (rows.square().mean(-1, keepdim=True) + eps).rsqrt() * weight).squeeze(-2).to(dtype)


def gated_halves(v: Any, activation: Gate, dtype: torch.dtype) -> Any:
    """v is first rounded, as in torch, so that the backward pass can keep it in that type."""
    return activation(*v.to(dtype).chunk(2, -1)).to(dtype)


def _gated_pair(up: Any, gate: Any, activation: Gate, dtype: torch.dtype) -> Any:
    return activation(gate, up.to(dtype)).to(dtype)


def _check(x: Tensor, weights: list[Weight], down: Weight, norm_weight: Tensor | None) -> None:
    if not isinstance(x, Tensor) or not all(isinstance(item, Weight) for item in (*weights, down)):
        raise not_tensors(x=x, gate_up=weights[0] if weights else weights, down=down)
    check_strided("x", x)
    shapes, last = [tuple(item.shape) for item in weights], tuple(down.shape)
    known = x.ndim and len(last) == 2 and len(shapes) in (1, 2)
    if not known or any(shape != (2 // len(shapes) * last[1], x.shape[-1]) for shape in shapes):
        raise ArgumentError(
            "for x (..., d) and down (n, f), gate_up must be (2f, d) or a pair of (f, d); "
            f"but x is {tuple(x.shape)}, down is {last} and gate_up is {' and '.join(map(str, shapes))}"
        )
    if norm_weight is not None and not (isinstance(norm_weight, Tensor) and norm_weight.shape == x.shape[-1:]):
        found = getattr(norm_weight, "shape", type(norm_weight).__name__)
        raise ArgumentError(f"norm_weight must be a tensor of the shape ({x.shape[-1]},), but is {found}")
