"""torch's tracers and transforms see only torch's own operations, so they would record a launch as doing nothing."""

from collections.abc import Callable
from typing import Any, TypeVar

import torch
from torch import _C

from ..errors import UnsupportedError

Function = TypeVar("Function", bound=Callable[..., Any])


def untraced(function: Function) -> Function:
    """Under torch.compile, break the graph at this function rather than let it trace a launch."""
    return torch.compiler.disable(function) if torch.compiler.is_dynamo_compiling() else function


def refuse_tracing() -> None:
    if _C._are_functorch_transforms_active():
        raise UnsupportedError("torch.func's transforms, such as vmap and grad, are not supported")
    if _C._is_tracing() or ((_C._len_torch_dispatch_stack() or _C._is_torch_function_mode_enabled()) and _in_fx()):
        raise UnsupportedError("a product cannot be traced, faked or exported; torch.compile can run around it")


def _in_fx() -> bool:
    from torch.fx.experimental.proxy_tensor import get_proxy_mode

    return get_proxy_mode() is not None or _C._get_dispatch_mode(_C._TorchDispatchModeKey.FAKE) is not None
