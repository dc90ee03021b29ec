"""torch's modes: autocast is followed, and a gradient that is not offered is an error rather than a silent zero."""

from collections.abc import Callable, Collection
from typing import Any

import torch
from torch.autograd import forward_ad

from ..errors import ArgumentError, UnsupportedError

NO_FORWARD_MODE = "forward-mode gradients are not supported"
_AUTOCAST_TYPES = (torch.float32, torch.float16, torch.bfloat16)


def autocast(arguments: dict[str, Any], names: Collection[str] = ("a", "b")) -> dict[str, Any]:
    """Cast the operands as torch would. Like torch, a call with `out` is left alone."""
    if not torch._C._is_any_autocast_enabled() or arguments.get("out") is not None:
        return arguments
    return {name: _cast(value) if name in names else value for name, value in arguments.items()}


def _cast(operand: Any) -> Any:
    if isinstance(operand, torch.Tensor) and operand.dtype in _AUTOCAST_TYPES and not operand.is_meta:
        device = operand.device.type
        return operand.to(torch.get_autocast_dtype(device)) if torch.is_autocast_enabled(device) else operand
    return operand


def changes_products() -> bool:
    """Whether autocast or forward-mode autograd is on."""
    return torch._C._is_any_autocast_enabled() or forward_ad._current_level >= 0


def is_bare(a: torch.Tensor, b: torch.Tensor) -> bool:
    """Whether the product of `a` and `b` needs neither autocast nor autograd."""
    return not (changes_products() or ((a.requires_grad or b.requires_grad) and torch.is_grad_enabled()))


def needs_gradient(values: dict[str, Any]) -> bool:
    if forward_ad._current_level >= 0:
        for name, value in values.items():
            if isinstance(value, torch.Tensor) and forward_ad.unpack_dual(value).tangent is not None:
                raise UnsupportedError(f"{name} has a tangent, but {NO_FORWARD_MODE}")
    if torch.is_grad_enabled():
        for value in values.values():
            if isinstance(value, torch.Tensor) and value.requires_grad:
                return True
    return False


def tracked_in(values: dict[str, Any]) -> dict[str, torch.Tensor]:
    """The tensors that require a gradient, by name. A swizzled operand stands for its data."""
    tensors = (
        (name, value if isinstance(value, torch.Tensor) or name not in ("a", "b") else getattr(value, "data", None))
        for name, value in values.items()
    )
    return {name: value for name, value in tensors if isinstance(value, torch.Tensor) and value.requires_grad}


def check_outputs(members: list[dict[str, Any]], outputs: Collection[str]) -> None:
    """Refuse a call that needs a gradient and writes to `out` or to a tracked tensor."""
    tracked = [name for values in members for name in tracked_in(values)]
    if any(values.get("out") is not None for values in members) or any(name in outputs for name in tracked):
        names = " and ".join(sorted(set(tracked)))
        raise ArgumentError(
            f"writing into a given tensor has no gradient, but {names} requires one; use torch.no_grad()"
        )


def run_untracked(run: Callable[[], Any], members: list[dict[str, Any]], outputs: Collection[str]) -> Any:
    """Run now, and raise if a gradient is ever asked of the result."""
    check_outputs(members, outputs)
    return _NoGradient.apply(run, *(tensor for values in members for tensor in tracked_in(values).values()))


class _NoGradient(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, run: Callable[[], Any], *tracked: torch.Tensor) -> Any:
        return run()

    @staticmethod
    def backward(ctx: Any, *gradients: torch.Tensor) -> None:
        raise UnsupportedError("grouped_gemm has no gradient; gemm and grouped_mm have one")
