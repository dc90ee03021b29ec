"""torch's modes: autocast is followed, and a gradient that is not offered is an error rather than a silent zero."""

from collections.abc import Callable, Collection
from typing import Any

import torch
from torch.autograd import forward_ad

from ..errors import ArgumentError, UnsupportedError

Run = Callable[[dict[str, Any]], torch.Tensor]
Tracked = Callable[[Run, dict[str, Any], Collection[str]], torch.Tensor]

_AUTOCAST_TYPES = (torch.float32, torch.float16, torch.bfloat16)


def autocast(arguments: dict[str, Any]) -> dict[str, Any]:
    """Cast the operands as torch would. Like torch, a call with `out` is left alone."""
    if not torch._C._is_any_autocast_enabled() or arguments.get("out") is not None:
        return arguments
    return arguments | {name: _cast(arguments[name]) for name in "ab"}


def _cast(operand: Any) -> Any:
    if isinstance(operand, torch.Tensor) and operand.dtype in _AUTOCAST_TYPES and not operand.is_meta:
        device = operand.device.type
        return operand.to(torch.get_autocast_dtype(device)) if torch.is_autocast_enabled(device) else operand
    return operand


def needs_gradient(values: dict[str, Any]) -> bool:
    if forward_ad._current_level >= 0:
        for name, value in values.items():
            if isinstance(value, torch.Tensor) and forward_ad.unpack_dual(value).tangent is not None:
                raise UnsupportedError(f"{name} has a tangent, but forward-mode gradients are not supported")
    if torch.is_grad_enabled():
        for value in values.values():
            if getattr(value, "requires_grad", False):
                return True
    return False


def without_gradient(run: Run, values: dict[str, Any], outputs: Collection[str]) -> torch.Tensor:
    """Run now, and raise if a gradient is ever asked of the result."""
    result: torch.Tensor = run_untracked(lambda: run(values), [values], outputs)
    return result


def run_untracked(run: Callable[[], Any], members: list[dict[str, Any]], outputs: Collection[str]) -> Any:
    tracked = [item for values in members for item in values.items() if getattr(item[1], "requires_grad", False)]
    if any("out" in values for values in members) or any(name in outputs for name, _ in tracked):
        names = " and ".join(dict(tracked))
        raise ArgumentError(
            f"writing into a given tensor has no gradient, but {names} requires one; use torch.no_grad()"
        )
    return _NoGradient.apply(run, *(tensor for _, tensor in tracked))


class _NoGradient(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, run: Callable[[], Any], *tracked: torch.Tensor) -> Any:
        return run()

    @staticmethod
    def backward(ctx: Any, *gradients: torch.Tensor) -> None:
        raise UnsupportedError("this product has no gradient; only tt.matmul has one, for floats of 16 bits or more")
