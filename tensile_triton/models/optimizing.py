"""`optimize`, which offers each of a model's modules to the recognisers of our layers."""

import weakref
from collections.abc import Callable
from typing import Any, TypeVar

import torch
from torch import nn

from ..errors import ArgumentError, ArgumentTypeError
from ..integration.tracing import is_compiling
from ..runtime.counters import counters
from ..weights import QuantizedWeight
from .attention import fuse_attention
from .losses import fuse_loss
from .mixins import Unrecognised, is_plain
from .mlps import fuse_mlp
from .norms import fuse_norm
from .quantized import describe_in_config, install, matrices
from .ropes import fuse_rope
from .sparing import is_pretrained, spared

Model = TypeVar("Model", bound=nn.Module)


def optimize(model: Model, *, quantize: str | None = None, group_size: int | None = None) -> Model:
    """Make a model's gated MLPs, RMSNorms, RoPE, expert layers and loss run on generated kernels, in place.

    `quantize` and `group_size` are those of `QuantizedWeight.quantize`, for the linear layers and the experts.
    """
    if not isinstance(model, nn.Module):
        raise ArgumentTypeError(f"model must be a torch.nn.Module, but is {type(model).__name__}")
    if quantize is not None:
        _check_quantizing(model, quantize, group_size)
    elif group_size is not None:
        raise ArgumentError("group_size is given, but quantize names no format")
    for module in model.modules():
        if isinstance(module, torch.jit.ScriptModule):  # it has no Python code to recognise
            continue
        for kind, fuse in _RECOGNISERS.items():
            try:
                if fuse(module):
                    _count(counters.optimized, kind)
            except Unrecognised as reason:
                _count(counters.left_alone, f"{kind}: {reason}")
    if quantize is not None:
        _quantize(model, quantize, group_size)
    return model


def optimize_at_first_call(quantize: str | None) -> None:
    """For the rest of the process. A global hook would do this too, but it counts as a hook on every layer."""
    if quantize is not None:
        QuantizedWeight.quantize(torch.zeros(1, 128), quantize)  # a misspelt format should fail before the script runs
    call, seen = nn.Module.__call__, weakref.WeakSet[nn.Module]()

    def optimizing(module: nn.Module, *arguments: Any, **keywords: Any) -> Any:
        if not is_compiling() and module not in seen:
            seen.update(module.modules())
            optimize(module, quantize=quantize)
        return call(module, *arguments, **keywords)

    nn.Module.__call__ = optimizing  # type: ignore[method-assign]


def _fuse_experts(module: nn.Module) -> bool:
    if not all(hasattr(module, name) for name in ("_apply_gate", "is_transposed", "gate_up_proj", "down_proj")):
        return False
    from .experts import fuse_experts

    return fuse_experts(module)


_RECOGNISERS: dict[str, Callable[[nn.Module], bool]] = {
    "gated_mlp": fuse_mlp,
    "norm": fuse_norm,
    "rope": fuse_rope,
    "attention": fuse_attention,
    "experts": _fuse_experts,
    "loss": fuse_loss,
}


def _check_quantizing(model: nn.Module, format: str, group_size: int | None) -> None:
    """So that a wrong argument leaves the model as it was."""
    weights = {f"{name}.{key}": item for name, part in model.named_modules() for key, item in matrices(part).items()}
    for name in (name for name, item in weights.items() if item.is_meta):
        raise ArgumentError(f"{name} is on the meta device, so it has no values to quantise")
    for weight in {(item.shape[-1], item.dtype): item for item in weights.values() if is_plain(item)}.values():
        QuantizedWeight.quantize(weight.new_zeros(1, weight.shape[-1]), format, group_size)


def _quantize(model: nn.Module, format: str, group_size: int | None) -> None:
    """One layer at a time, so that the model never needs more memory than it had."""
    reasons = spared(model)
    for module in model.modules():
        if module in reasons:
            _count(counters.left_alone, f"quantized: {reasons[module]}")
        elif weights := matrices(module):
            install(module, {key: QuantizedWeight.quantize(item, format, group_size) for key, item in weights.items()})
            _count(counters.optimized, "quantized")
    for module in _outermost_models(model):
        describe_in_config(module)


def _outermost_models(module: nn.Module) -> list[nn.Module]:
    if is_pretrained(module):
        return [module]
    return [found for child in module.children() for found in _outermost_models(child)]


def _count(counts: dict[str, int], key: str) -> None:
    counts[key] = counts.get(key, 0) + 1
