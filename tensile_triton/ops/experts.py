"""A mixture-of-experts layer in four launches: routing, the gathered and gated GEMM, the second GEMM, and a sum."""

from typing import Any

import torch
from torch import Tensor

from ..errors import ArgumentError, UnsupportedError
from ..integration.autograd import autocast, needs_gradient
from ..integration.operator import is_transformed
from ..integration.product_gradients import PLACES
from ..plans.checks import check_flags, not_tensors
from ..plans.plan import compute
from ..plans.ragged import gathering
from ..problem.model import GATHER
from ..weights import QuantizedWeight
from .fusing import as_operator, is_compiled_inference, with_epilogue
from .mlp import Gate, Weight, gate_of, gated_halves
from .quantized_linear import with_narrow_input
from .routing import combine, route

MAX_EXPERTS = 1024
_MAX_SLOTS = 2**30  # kernels count them in 32 bits
_SHAPES = "x (T, H), gate_up (E, 2I, H), down (E, H, I), ids and weights (T, top), and biases (E, 2I) and (E, H)"


def moe(
    x: Tensor,
    gate_up: Weight,
    down: Weight,
    topk_ids: Tensor,
    topk_weights: Tensor,
    *,
    activation: str | Gate = "silu",
    interleaved: bool = False,
    gate_up_bias: Tensor | None = None,
    down_bias: Tensor | None = None,
    quantize_input: bool = False,
) -> Any:
    """Row t is the sum over j of `topk_weights[t, j]` times the gated MLP of expert `topk_ids[t, j]` on `x[t]`.

    x is (T, H), `gate_up` (E, 2I, H) and `down` (E, H, I). The gate is the first half of `gate_up`, or its even rows if
    `interleaved`. An id outside [0, E) adds nothing. The host reads no tensor, so one CUDA graph serves any routing.
    """
    check_flags(interleaved=interleaved, quantize_input=quantize_input)
    given = {"x": x, "gate_up": gate_up, "down": down, "topk_ids": topk_ids, "topk_weights": topk_weights}
    biases = {"gate_up_bias": gate_up_bias, "down_bias": down_bias}
    _check(given | {name: bias for name, bias in biases.items() if bias is not None})
    gate, x = gate_of(activation), autocast({"a": x})["a"]
    simple = isinstance(activation, str) and not quantize_input and gate_up_bias is None and down_bias is None
    if simple and is_compiled_inference(x, gate_up, down) and not needs_gradient({"topk_weights": topk_weights}):
        return torch.ops.tensile_triton.moe(x, gate_up, down, topk_ids, topk_weights, activation, interleaved)
    offs, tokens, places = route(topk_ids, gate_up.shape[0])

    def product(a: Tensor, weight: Weight, bias: Tensor | None) -> dict[str, Any]:
        arguments = {"a": a, "b": weight.mT, "offs": offs, "bias": bias if bias is None else bias[:, None]}
        return with_narrow_input(autocast(arguments), quantize_input)

    first = gathering(product(x, gate_up, gate_up_bias), tokens)
    first |= {PLACES: places} if GATHER in first and not is_transformed() else {}
    hidden = with_epilogue(first, gated_pairs if interleaved else gated_halves, gate, x.dtype)
    return combine(compute(product(hidden, down, down_bias) | {"out_dtype": x.dtype}), places, topk_weights)


def _whole(
    x: Tensor, gate_up: Tensor, down: Tensor, ids: Tensor, weights: Tensor, activation: str, interleaved: bool
) -> Tensor:
    result: Tensor = moe(x, gate_up, down, ids, weights, activation=activation, interleaved=interleaved)
    return result


as_operator("moe", _whole)


def gated_pairs(v: Any, activation: Gate, dtype: torch.dtype) -> Any:
    v = v.to(dtype)
    return activation(v[..., ::2], v[..., 1::2]).to(dtype)


def _check(given: dict[str, Any]) -> None:
    if not all(
        isinstance(item, (Tensor, QuantizedWeight) if name in ("gate_up", "down") else Tensor)
        for name, item in given.items()
    ):
        raise not_tensors(**given)
    x, ids = given["x"], given["topk_ids"]
    (tokens, d), top = (*x.shape, 0, 0)[:2], (*ids.shape, 0, 0)[1]
    experts, n, width = (*given["down"].shape, 0, 0, 0)[:3]
    shapes: dict[str, Any] = {"x": (tokens, d), "gate_up": (experts, 2 * width, d), "down": (experts, n, width)}
    shapes |= {"gate_up_bias": (experts, 2 * width), "down_bias": (experts, n)}
    for name, item in given.items():
        if tuple(item.shape) != shapes.get(name, (tokens, top)):
            found = ", ".join(f"{name} is {tuple(item.shape)}" for name, item in given.items())
            raise ArgumentError(f"{name} does not fit: moe takes {_SHAPES}; but {found}")
        if item.device != x.device:
            raise ArgumentError(
                f"all tensors must be on one device, but x is on {x.device} and {name} on {item.device}"
            )
        if name in ("x", "topk_weights") and not (item.is_floating_point() and item.dtype.itemsize > 1):
            raise ArgumentError(f"{name} must be a float of 16 bits or more, but is {item.dtype}")
    if ids.dtype not in (torch.int32, torch.int64):
        raise ArgumentError(f"topk_ids must be int32 or int64, but is {ids.dtype}")
    if not 0 < experts <= MAX_EXPERTS or tokens * top > _MAX_SLOTS:
        found = f"{experts} experts and {tokens * top} choices"
        raise UnsupportedError(f"moe takes 1 to {MAX_EXPERTS} experts and up to {_MAX_SLOTS} choices, but has {found}")
