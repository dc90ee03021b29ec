"""Expert layers, through transformers' experts interface. Importing this imports transformers."""

import copy
from typing import Any, NamedTuple

from torch import Tensor, nn
from transformers.integrations.moe import ALL_EXPERTS_FUNCTIONS

from ..errors import UnsupportedError
from ..ops import moe
from ..ops.mlp import Weight
from .mixins import Unrecognised, is_plain, is_watched
from .probing import KnownGate, matching_gate, probing, require, rows_for, samples, stand_in

_NAME = "tensile_triton"


class _Fused(NamedTuple):
    gate: KnownGate
    children: dict[str, nn.Module]  # such as the activation
    previous: str  # the implementation that the layer had


def fuse_experts(module: Any) -> bool:
    """The layer gets its own copy of the configuration, so that the choice holds for no other layer or model."""
    if hasattr(module, "fused_experts"):
        return False
    if not hasattr(type(module).forward, "__wrapped__") or "forward" in vars(module):
        raise Unrecognised("its forward has been replaced")
    if not all(is_plain(item) and item.itemsize > 1 for item in (module.gate_up_proj, module.down_proj)):
        raise Unrecognised("its weights are sharded, or quantised by another package")
    with probing():
        require(module.has_gate and not getattr(module, "has_post_expert_norm", False))
        width = _weight(module, "down_proj").shape[-1]
        v = samples(rows_for(width), 2 * width)
        gate, up = v.chunk(2, -1) if module.is_concatenated else (v[:, ::2], v[:, 1::2])
        results = [stand_in(module, training)._apply_gate(v.clone()) for training in (False, True)]
        require(results[0].equal(results[1]))
        known = matching_gate(module, gate, up, results[0])
    module.fused_experts = _Fused(known, dict(module.named_children()), module.config._experts_implementation)
    module.config = copy.copy(module.config)
    module.config._experts_implementation_internal = _NAME
    return True


def _forward(module: Any, x: Tensor, ids: Tensor, weights: Tensor) -> Any:
    fused = module.fused_experts
    replaced = any(module._modules[name] is not child for name, child in fused.children.items())
    plain = is_plain(x) and is_plain(module.gate_up_proj) and is_plain(module.down_proj)
    if "quantized" in module.__dict__:  # the original code has no weights left to read
        if replaced:
            raise UnsupportedError("the activation of quantised experts cannot be replaced; do that before quantising")
    elif replaced or not plain or any(is_watched(child) for child in fused.children.values()):
        previous = ALL_EXPERTS_FUNCTIONS.get(fused.previous, type(module).forward.__wrapped__)
        return previous(module, x, ids, weights)
    matrices = _weight(module, "gate_up_proj"), _weight(module, "down_proj")
    biases = {"gate_up_bias": module.gate_up_proj_bias, "down_bias": module.down_proj_bias} if module.has_bias else {}
    gate, interleaved = fused.gate.for_layer(module), not module.is_concatenated
    return moe(x, *matrices, ids, weights, activation=gate, interleaved=interleaved, **biases).to(x.dtype)


def _weight(module: Any, name: str) -> Weight:
    weight: Weight = getattr(module, name)
    return getattr(module, "quantized", {}).get(name) or (weight.mT if module.is_transposed else weight)


ALL_EXPERTS_FUNCTIONS.register(_NAME, _forward)
