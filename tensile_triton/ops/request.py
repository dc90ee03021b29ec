"""A call's arguments, reduced to a flat key, and the request that the key stands for.

A request is a function of the key alone. So a cached plan can rely on nothing, such as an alignment, that a later call
with the same key might lack.
"""

import functools
from dataclasses import dataclass
from numbers import Real
from typing import Any

import torch

from ..errors import ArgumentError, ArgumentTypeError, UnsupportedError
from ..problem import Activation, Problem, TensorDescriptor, gemm_problem, output_shape
from ..problem.descriptor import VECTOR
from ..solution import Solution

Key = tuple[tuple[Any, ...], ...]

OUTPUTS = ("out", "aux", "amax")
_SCALES = frozenset({"scale_a", "scale_b", "scale_c", "scale_d"})
_TENSORS = _SCALES | {"a", "b", "c", "bias", "alpha_vector", "gate", *OUTPUTS}
_NUMBERS = _SCALES | {"alpha", "beta"}
_SETTINGS = {
    "out_dtype": torch.dtype,
    "precision": str,
    "fast_accum": bool,
    "deterministic": bool,
    "solution": Solution,
}
# Arguments that are accepted only at these defaults.
_FIXED = {"gradient": False, "bias_grad_source": "d", "batch_invariant": False}
_FIXED |= dict.fromkeys(("bias_grad", "compute_dtype", "options"))
_NAMES = frozenset({"activation", *_TENSORS, *_NUMBERS, *_SETTINGS, *_FIXED})


@dataclass(frozen=True)
class Request:
    problem: Problem
    shape: tuple[int, ...]  # of the output, before its dimensions were collapsed
    device: torch.device
    solution: Solution | None


def summarise(arguments: dict[str, Any]) -> tuple[Key, dict[str, Any]]:
    """The key, and the values that kernels take at run time. Every call comes this way, so it builds only tuples."""
    key: list[tuple[Any, ...]] = []
    values: dict[str, Any] = {}
    for name, value in arguments.items():
        if value is None and name in _NAMES:
            continue
        if name in _TENSORS and isinstance(value, torch.Tensor):
            try:
                # An address no greater than the offset may mean that there is no memory at all.
                if (address := value.data_ptr()) <= 8 * value.storage_offset() or value.is_neg():
                    value = _materialised(name, value)
                    address = value.data_ptr()
                key.append(
                    (name, value.dtype, value.shape, value.stride(), address % VECTOR, value.device, type(value))
                )
            except RuntimeError as error:
                raise UnsupportedError(f"{name} must be an ordinary strided tensor: {error}") from error
            values[name] = value
        elif name in _NUMBERS and isinstance(value, (float, Real)):
            if value != 1:
                key.append((name, name not in _TENSORS and value == 0))
                values[name] = float(value)
        elif name == "activation":
            activation = _activation(value)
            key.append((name, activation.name))
            values |= activation.numbers
        elif isinstance(value, _SETTINGS.get(name, ())):
            key.append((name, value))
        elif not (name in _FIXED and isinstance(value, (bool, str)) and value == _FIXED[name]):
            raise _refusal(name, value)
    if "a" not in values or "b" not in values:
        raise _refusal("b" if "a" in values else "a", None)
    if values["a"].dtype is torch.float32 and arguments.get("precision") is None:
        key.append(("precision", _torch_precision(values["a"])))
    return tuple(key), values


def read(key: Key) -> Request:
    tensors, numbers, settings, devices = {}, {}, {}, {}
    for name, *facts in key:
        if name in _TENSORS and isinstance(facts[0], torch.dtype):
            dtype, shape, strides, offset, devices[name], kind = facts
            if kind.__torch_dispatch__ is not torch.Tensor.__torch_dispatch__:
                raise UnsupportedError(f"{name} is a {kind.__name__}, whose elements are not in its own memory")
            tensors[name] = TensorDescriptor(_name(dtype), tuple(shape), strides, offset & -offset or VECTOR)
        elif name in _NUMBERS:
            numbers[name] = facts[0]
        else:
            settings[name] = facts[0]
    for name, device in devices.items():
        if device != devices["a"]:
            raise ArgumentError(f"all tensors must be on one device, but a is on {devices['a']} and {name} on {device}")
    if (precision := settings.get("precision", "ieee")) not in ("ieee", "tf32"):
        raise ArgumentError(f"precision must be 'ieee' or 'tf32', but is {precision!r}")
    problem = gemm_problem(
        tensors,
        numbers,
        zeros=[name for name, is_zero in numbers.items() if is_zero],
        activation=settings.get("activation"),
        out_dtype=_name(settings["out_dtype"]) if "out_dtype" in settings else None,
        tf32=precision == "tf32",
        fast_accum=settings.get("fast_accum", False),
    )
    shape = output_shape(tensors["a"].sizes, tensors["b"].sizes)
    return Request(problem, shape, devices["a"], settings.get("solution"))


def _name(dtype: torch.dtype) -> str:
    return str(dtype).removeprefix("torch.")


def _materialised(name: str, tensor: torch.Tensor) -> torch.Tensor:
    """torch can negate a tensor, or fill it with zeros, without its memory showing it; and can free that memory."""
    if tensor.is_meta or not tensor.numel():
        return tensor
    if (tensor.is_neg() or tensor._is_zerotensor()) and name not in OUTPUTS:
        return tensor.clone()
    if tensor.is_neg() or not tensor.untyped_storage().data_ptr():
        raise RuntimeError("its elements are not in memory")
    return tensor


@functools.lru_cache
def _named(name: str) -> Activation:
    return Activation(name)


def _activation(value: Any) -> Activation:
    if isinstance(value, str):
        return _named(value)
    if callable(value):
        raise UnsupportedError(
            f"activation must be a name or an Activation; functions such as {value!r} are not supported"
        )
    return value if isinstance(value, Activation) else Activation(value)


def _torch_precision(a: torch.Tensor) -> str:
    """`fp32_precision` is the one spelling of torch's setting that can be read however it was set."""
    return "tf32" if not a.is_cpu and torch.backends.cuda.matmul.fp32_precision == "tf32" else "ieee"


def _refusal(name: str, value: Any) -> Exception:
    if name not in _NAMES:
        return ArgumentTypeError(f"gemm has no argument named {name!r}")
    if name in _FIXED:
        return UnsupportedError(f"{name} is supported only at its default, which is {_FIXED[name]!r}")
    kinds = [*["real number"] * (name in _NUMBERS), *["tensor"] * (name in _TENSORS)] or [_SETTINGS[name].__name__]
    return ArgumentTypeError(f"{name} must be a {' or a '.join(kinds)}, but is {type(value).__name__}")
