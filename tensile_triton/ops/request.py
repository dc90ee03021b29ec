"""A call's arguments, reduced to a flat key, and the request that the key stands for.

A request is a function of the key alone. So a cached plan can rely on nothing, such as an alignment, that a later call
with the same key might lack.
"""

from dataclasses import dataclass
from numbers import Real
from typing import Any

import torch

from ..errors import ArgumentError, ArgumentTypeError, UnsupportedError
from ..problem import Activation, Problem, TensorDescriptor, gemm_problem, output_shape
from ..problem.descriptor import VECTOR
from ..solution import Solution

Key = tuple[tuple[Any, ...], ...]

TENSORS = frozenset({"a", "b", "c", "bias", "alpha_vector", "gate", "aux", "amax", "out"})
OUTPUTS = ("out", "aux", "amax")
_SCALES = frozenset({"scale_a", "scale_b", "scale_c", "scale_d"})
_FACTORS = frozenset({"alpha", "beta"})
_SETTINGS = {
    "out_dtype": torch.dtype,
    "precision": str,
    "fast_accum": bool,
    "deterministic": bool,
    "solution": Solution,
}
_NOT_BUILT = {"gradient": False, "bias_grad_source": "d", "batch_invariant": False}
_NOT_BUILT |= dict.fromkeys(("bias_grad", "compute_dtype", "options"))


@dataclass(frozen=True)
class Request:
    problem: Problem
    shape: tuple[int, ...]  # of the output, before its dimensions were collapsed
    device: torch.device
    solution: Solution | None


def summarise(arguments: dict[str, Any]) -> tuple[Key, dict[str, Any]]:
    """The key, and the values that kernels take at run time. Every call passes through here, so it builds only tuples."""
    key: list[tuple[Any, ...]] = []
    values = {}
    for name, value in arguments.items():
        if value is None:
            continue
        if isinstance(value, torch.Tensor) and (name in TENSORS or name in _SCALES):
            if value.is_neg():  # a lazy negation, which the memory does not show
                value = _negated(name, value)
            try:
                key.append(
                    (
                        name,
                        value.dtype,
                        value.shape,
                        value.stride(),
                        value.data_ptr() % VECTOR,
                        value.device,
                        type(value),
                    )
                )
            except RuntimeError as error:
                raise UnsupportedError(f"{name} must be an ordinary strided tensor: {error}") from error
            values[name] = value
        elif (name in _FACTORS or name in _SCALES) and isinstance(value, (float, int, Real)):
            if value != 1:
                key.append((name, name in _FACTORS and value == 0))
                values[name] = float(value)
        elif name == "activation":
            activation = _activation(value)
            key.append((name, activation.name))
            values |= activation.numbers
        elif isinstance(value, _SETTINGS.get(name, ())):
            key.append((name, value))
        elif name not in _NOT_BUILT or value is not _NOT_BUILT[name] and str(value) != _NOT_BUILT[name]:
            raise _refusal(name, value)
    if "a" not in values or "b" not in values:
        raise _refusal("b" if "a" in values else "a", None)
    if values["a"].dtype is torch.float32 and arguments.get("precision") is None:
        key.append(("precision", _torch_precision(values["a"])))
    return tuple(key), values


def read(key: Key) -> Request:
    tensors, numbers, settings, devices = {}, {}, {}, {}
    for name, *facts in key:
        if len(facts) > 1:
            dtype, shape, strides, offset, devices[name], kind = facts
            if kind.__torch_dispatch__ is not torch.Tensor.__torch_dispatch__:
                raise UnsupportedError(f"{name} is a {kind.__name__}, whose elements are not in its own memory")
            tensors[name] = TensorDescriptor(_name(dtype), tuple(shape), strides, offset & -offset or VECTOR)
        elif name in _FACTORS or name in _SCALES:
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


def _negated(name: str, tensor: torch.Tensor) -> torch.Tensor:
    if name in OUTPUTS:
        raise UnsupportedError(f"{name} is a negated view, which cannot be written to")
    return tensor.resolve_neg()


def _activation(value: Any) -> Activation:
    if callable(value):
        raise UnsupportedError(
            f"activation must be a name or an Activation; functions such as {value!r} are not supported"
        )
    return value if isinstance(value, Activation) else Activation(value)


def _torch_precision(a: torch.Tensor) -> str:
    """`fp32_precision` is the one spelling of torch's setting that can be read however it was set."""
    return "tf32" if not a.is_cpu and torch.backends.cuda.matmul.fp32_precision == "tf32" else "ieee"


def _refusal(name: str, value: Any) -> Exception:
    if name in _NOT_BUILT:
        return UnsupportedError(f"{name} is supported only at its default, {_NOT_BUILT[name]!r}")
    expected = {
        **dict.fromkeys(TENSORS, "a tensor"),
        **dict.fromkeys(_SCALES, "a real number or a tensor"),
        **dict.fromkeys(_FACTORS, "a real number"),
        **{setting: f"a {kind.__name__}" for setting, kind in _SETTINGS.items()},
    }
    if name not in expected:
        return ArgumentTypeError(f"gemm has no argument named {name!r}")
    return ArgumentTypeError(f"{name} must be {expected[name]}, but is {type(value).__name__}")
