"""Running a kernel's source on CPU tensors, in Triton's interpreter, in a process that can still compile."""

import functools
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from types import SimpleNamespace
from typing import Any

import numpy as np
import torch
import triton
import triton.language as tl
from triton.runtime import interpreter
from triton.tools.tensor_descriptor import TensorDescriptor

from ...codegen import Launch
from ...dtypes import DTYPES, FLOATS
from ...errors import UnsupportedError
from . import lock, patched
from .compiler import jit_function
from .launcher import Launcher

_TORCH_TYPES = {DTYPES[name].signature: getattr(torch, name) for name in FLOATS}
_NUMPY_TYPES = {"i32": np.int32, "i64": np.int64, "fp32": np.float32, "fp64": np.float64}


def interpreted_launcher(launch: Launch) -> Launcher:
    spec = launch.spec
    if spec.language == "gluon":
        raise UnsupportedError(f"the solution {spec.solution} is written in Gluon, which the CPU cannot interpret")
    function = jit_function(spec).fn

    def start(values: Mapping[str, Any]) -> None:
        arguments = [
            *(
                TensorDescriptor(values[name].detach(), *descriptor) if descriptor else values[name].data_ptr()
                for name, descriptor in launch.tensors
            ),
            *(values[name] for name in spec.numbers),
            *launch.integers,
        ]
        typed = map(_typed, arguments, spec.signature.values())
        try:
            with _interpreting():
                interpreter.InterpretedFunction(function)[launch.programs,](*typed)
        except interpreter.InterpreterError as error:  # such as libdevice in a user's activation
            raise UnsupportedError(f"Triton's interpreter cannot run the kernel on the CPU: {error}") from error

    return start


def _typed(value: Any, signature: str) -> Any:
    """An argument with the type that the compiled kernel gives it.

    The interpreter would infer a type from the value.
    """
    if isinstance(value, TensorDescriptor):
        return value
    dtype = tl.str_to_ty(signature, None)
    data = np.array([value], _NUMPY_TYPES.get(signature, np.uint64))
    return tl.tensor(interpreter.TensorHandle(data, dtype), dtype)


@contextmanager
def _interpreting() -> Iterator[None]:
    builder = interpreter.interpreter_builder
    patches = [
        (triton.JITFunction, "__call__", _call_helper),
        (interpreter, "_convert_float", _convert),
        (interpreter.InterpreterBuilder, "create_dot", _dot),
        (interpreter.InterpreterBuilder, "binary_op", _binary),
        (interpreter, "_patch_lang_tensor", _patch_tensor),
        (builder, "options", replace(builder.options, sanitize_overflow=False)),
        (triton.JITFunction, "__get__", _bind_helper),
        (tl.extra.cuda, "gdc_wait", lambda: None),  # programs run one at a time here
        (tl.extra.cuda, "gdc_launch_dependents", lambda: None),
        (interpreter.InterpreterBuilder, "create_inline_asm", _assembly),
    ]
    with lock, np.errstate(all="ignore"), ExitStack() as stack:
        for owner, name, replacement in patches:
            stack.enter_context(patched(owner, name, replacement))
        # Triton's own helpers, such as tl.max, see triton.language through a different module, which needs patching
        # too.
        stack.callback(interpreter._patch_lang(tl.standard.max.fn).restore)
        yield


def _call_helper(helper: Any, *args: Any, **kwargs: Any) -> Any:
    return interpreter.InterpretedFunction(helper.fn).rewrite()(*args, **kwargs)


def _bind_helper(helper: Any, tensor: Any, owner: Any) -> Any:
    """Bind a JIT helper that is called as a tensor's method, as in x.sigmoid()."""
    return helper if tensor is None else functools.partial(helper, tensor)


def _patch_tensor(tensor: Any, scope: Any, stock: Any = interpreter._patch_lang_tensor) -> None:
    """Patch tensors as usual, and fix `__index__`. Triton 3.6 converts loop bounds in a way that numpy 2.4 refuses."""
    stock(tensor, scope)
    scope.set_attr(tensor, "__index__", lambda value: int(value.handle.data.item()))


def _assembly(builder: Any, text: str, constraints: str, values: Any, *_: Any) -> Any:
    """Interpret the PTX that our kernels use. A prefetch or a comment does nothing, and its result is never used."""
    if text.startswith("//"):
        return SimpleNamespace(get_result=lambda at: builder.get_int32(0))
    name, first = text.partition(".")[0], values[0]
    if name == "prefetch":
        data = first.data
    elif text == "lop3.b32 $0, $1, $2, $3, 0xEA;":
        data = first.data & values[1].data | values[2].data
    elif name in ("sub", "mul") and text.endswith("16x2 $0, $1, $2;"):
        x, y = (_convert(item.data, first.dtype, tl.float32, None).view(np.float32) for item in values)
        data = _convert(x - y if name == "sub" else x * y, tl.float32, first.dtype, None).view(first.data.dtype)
    else:
        raise NotImplementedError("it has inline assembly")
    return SimpleNamespace(get_result=lambda at: interpreter.TensorHandle(data, first.dtype))


def _convert(data: Any, source: Any, destination: Any, rounding: Any) -> Any:
    """Convert floats, rounding to nearest even and saturating fp8.

    Triton's own truncates bfloat16 and misrounds fp8.
    """
    values = torch.from_numpy(data.flatten().view(np.uint8)).view(_TORCH_TYPES[source.name]).double()
    dtype = _TORCH_TYPES[destination.name]
    if dtype.itemsize == 1:
        values = values.clamp(torch.finfo(dtype).min, torch.finfo(dtype).max)
    return values.to(dtype).view(torch.uint8).numpy().view(f"u{dtype.itemsize}").reshape(data.shape)


def _binary(builder: Any, a: Any, b: Any, op: Any, stock: Any = interpreter.InterpreterBuilder.binary_op) -> Any:
    """An elementwise operation.

    Triton's own would compute with bfloat16's bit patterns as integers, and label a comparison with its inputs' type.
    """
    if a.dtype.scalar == tl.bfloat16:
        result = op(*(_convert(x.data, tl.bfloat16, tl.float32, None).view(np.float32) for x in (a, b)))
    elif (result := (handle := stock(builder, a, b, op)).data).dtype != bool:
        return handle
    if result.dtype == bool:
        return interpreter.TensorHandle(result, tl.int1)
    return interpreter.TensorHandle(_convert(result, tl.float32, tl.bfloat16, None), tl.bfloat16)


def _dot(builder: Any, a: Any, b: Any, acc: Any, *precision: Any) -> Any:
    """`tl.dot` on the operands' values. Triton's own would multiply the bit patterns of bfloat16 as integers."""
    x, y = (
        tile.data.astype(acc.data.dtype)
        if tile.dtype.scalar in (tl.int8, tl.float64)
        else _convert(tile.data, tile.dtype.scalar, tl.float32, None).view(np.float32)
        for tile in (a, b)
    )
    return interpreter.TensorHandle((x @ y + acc.data).astype(acc.data.dtype), acc.dtype.scalar)
