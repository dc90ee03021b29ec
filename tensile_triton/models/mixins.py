"""Changing what a module does, in place, while it keeps its parameters, its hooks and its class's name."""

import functools
from typing import Any

from torch import Tensor, nn
from torch.nn.modules import module as torch_modules

_PLAIN = (Tensor, nn.Parameter)


class Unrecognised(Exception):
    """A layer resembles one of ours, but has to be left alone for this reason."""


def mix_in(module: nn.Module, mixin: type) -> None:
    """Unlike a `forward` that is set on the instance, a class survives every way of copying a module."""
    if "forward" in vars(module):
        raise Unrecognised("its forward has been replaced")
    base: type = type(module)
    module.__class__ = _subclass(mixin, base)


@functools.cache
def _subclass(mixin: type, base: type) -> type:
    def reduce(self: nn.Module, protocol: int) -> Any:  # pickle cannot find this class by its name
        return _blank, (mixin, base), self.__getstate__()

    return type(base.__name__, (mixin, base), {"__module__": base.__module__, "__reduce_ex__": reduce})


def _blank(mixin: type, base: type) -> Any:
    return object.__new__(_subclass(mixin, base))


def is_watched(module: nn.Module) -> bool:
    """Whether a hook or a wrapper would be missed if the module were not called."""
    return bool(
        module._forward_hooks
        or module._forward_pre_hooks
        or module._backward_hooks
        or module._backward_pre_hooks
        or "forward" in module.__dict__
        or torch_modules._has_any_global_hook()
    )


def parameter(module: nn.Module, name: str) -> Any:
    """`getattr` in a fraction of its time, which goes to failing before it reaches `Module.__getattr__`."""
    own = module._parameters
    return own[name] if name in own and name not in module.__dict__ else getattr(module, name)


def is_plain(tensor: Any) -> bool:
    """Not a subclass such as DTensor, a nested or sparse tensor, or a tracer's proxy."""
    return type(tensor) in _PLAIN and not tensor.is_nested
