"""torch's tracers and transforms see only torch's own operations, so they would record a launch as doing nothing."""

from collections.abc import Callable
from typing import Any, TypeVar

import torch
from torch import _C, Tensor

from ..errors import UnsupportedError

Function = TypeVar("Function", bound=Callable[..., Any])

is_compiling = torch.compiler.is_dynamo_compiling
_PLAIN = (Tensor, torch.nn.Parameter)


def untraced(function: Function) -> Function:
    """Under torch.compile, break the graph at this function rather than let it trace a launch."""
    return torch.compiler.disable(function) if is_compiling() else function


def constant(function: Function) -> Function:
    """`torch.compiler.assume_constant_result`, without its second spent importing the compiler."""
    vars(function)["_dynamo_marked_constant"] = True
    return function


def never_compiled(function: Function) -> Function:
    """`torch.compiler.disable` with no cost per call, for a function that the dispatcher calls."""
    frames: Any = _C._dynamo.eval_frame
    skip = frames._FrameAction.SKIP
    frames.set_code_exec_strategy(function.__code__, frames._FrameExecStrategy(skip, skip))
    return function


def is_intercepted(a: object, b: object) -> bool:
    """Whether a tracer, a transform or the operands' own class has to be shown the product as an operator."""
    if is_compiling() or _is_tracing():
        return True
    return not (type(a) in _PLAIN and type(b) in _PLAIN) and (_dispatches(a) or _dispatches(b))


def is_observed() -> bool:
    """Whether anything follows torch's operations, even a mode that only counts them."""
    return is_compiling() or bool(_C._len_torch_dispatch_stack()) or _is_tracing()


def refuse_tracing() -> None:
    if _is_tracing():
        raise UnsupportedError(
            "this call cannot be traced or transformed: grouped_gemm, a plan, a swizzled operand and a function as the "
            "activation run only eagerly, and so does any product under torch.jit.trace"
        )


def _dispatches(operand: object) -> bool:
    return isinstance(operand, Tensor) and type(operand).__torch_dispatch__ is not Tensor.__torch_dispatch__


def _is_tracing() -> bool:
    if _C._are_functorch_transforms_active() or _C._is_tracing():
        return True
    return bool(_C._len_torch_dispatch_stack() or _C._is_torch_function_mode_enabled()) and _in_fx()


def _in_fx() -> bool:
    from torch.fx.experimental.proxy_tensor import get_proxy_mode

    return get_proxy_mode() is not None or _C._get_dispatch_mode(_C._TorchDispatchModeKey.FAKE) is not None
