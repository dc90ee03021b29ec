"""Launching a compiled kernel on the current GPU and stream."""

import copy
import functools
import inspect
from collections.abc import Callable, Mapping
from types import SimpleNamespace
from typing import Any

import torch
import triton
from triton.tools.tensor_descriptor import TensorDescriptor

from ...codegen import Step
from .compiler import checked_cache

Launch = Callable[[Mapping[str, Any]], None]  # takes the tensors and the numbers by name

_DIRECT_VERSIONS = ("3.6.",)  # the direct launch differs between versions, so it is used only where it has been run
_REMEMBERED_ADDRESSES = 256  # for each tensor of a plan: enough for the same weight in every layer of a model


def gpu_launch(step: Step, compiled: Any, device: int) -> Launch:
    loaded = _load(compiled, device)
    if step.spec.target.backend == "cuda" and triton.__version__.startswith(_DIRECT_VERSIONS):
        return _direct_launch(step, loaded, device)
    return public_launch(step, loaded)


def public_launch(step: Step, loaded: Any) -> Launch:
    run = loaded[step.programs, 1, 1]
    spec = step.spec

    def launch(values: Mapping[str, Any]) -> None:
        tensors = [tensor_argument(step, tensor.name, tensor.box, values[tensor.name]) for tensor in spec.tensors]
        run(*tensors, *[values[name] for name in spec.numbers], *step.integers)

    return launch


def tensor_argument(step: Step, name: str, box: tuple[int, ...], tensor: torch.Tensor) -> Any:
    return TensorDescriptor(tensor, *step.descriptors[name], list(box)) if box else tensor


@functools.cache
def _load(compiled: Any, device: int) -> Any:
    """A `CompiledKernel` belongs to the device that first loads it, so each device gets a copy."""
    loaded = copy.copy(compiled)
    with torch.cuda.device(device), checked_cache():
        loaded._init_handles()
    return loaded


def _direct_launch(step: Step, loaded: Any, device: int) -> Launch:
    """Call the C launcher itself, with addresses and with TMA descriptors that are encoded once."""
    run = loaded.run.launch
    if step.descriptors:
        run = inspect.getclosurevars(run).nonlocals["launcher"]
    fixed = (loaded.function, False, loaded.metadata.launch_pdl, None, None, loaded.packed_metadata, None, None, None)
    encoders = _encoders(step, loaded)
    programs, numbers, integers = step.programs, step.spec.numbers, step.integers
    current_stream = torch._C._cuda_getCurrentRawStream

    def launch(values: Mapping[str, Any]) -> None:
        arguments = [programs, 1, 1, current_stream(device), *fixed]
        for name, encode in encoders:
            if encode:
                arguments += encode(values[name].data_ptr())
            else:
                arguments.append(values[name].data_ptr())
        for name in numbers:
            arguments.append(values[name])
        run(*arguments, *integers)

    return launch


def _encoders(step: Step, loaded: Any) -> list[tuple[str, Callable[[int], list[Any]] | None]]:
    from triton.backends.nvidia.driver import make_tensordesc_arg

    def encode(name: str, metadata: Any, address: int) -> list[Any]:
        shape, strides = step.descriptors[name]
        base = SimpleNamespace(data_ptr=lambda: address)
        return list(
            make_tensordesc_arg(SimpleNamespace(base=base, shape=shape, strides=strides, padding="zero"), metadata)
        )

    remember = functools.lru_cache(_REMEMBERED_ADDRESSES)
    layouts = dict(zip(step.descriptors, loaded.metadata.tensordesc_meta or (), strict=True))
    return [
        (tensor.name, remember(functools.partial(encode, tensor.name, layouts[tensor.name])) if tensor.box else None)
        for tensor in step.spec.tensors
    ]
