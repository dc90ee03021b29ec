"""Outputs that share memory with other arguments. Addresses are not part of a plan's key, so each call checks them."""

from itertools import combinations
from typing import Any

import torch

from ..errors import ArgumentError
from .request import OUTPUTS


def keep_inputs_apart(values: dict[str, Any]) -> None:
    """Replace each input that an output may overwrite with a copy, and tell autograd that the outputs change."""
    extents = {name: _extent(value) for name, value in values.items() if isinstance(value, torch.Tensor)}
    outputs = [name for name in OUTPUTS if name in extents]
    for first, second in combinations(outputs, 2):
        if _intersect(extents[first], extents[second]):
            raise ArgumentError(f"{first} and {second} are both written, so they must lie apart in memory")
    for name in extents.keys() - outputs:
        shared = [output for output in outputs if _intersect(extents[name], extents[output])]
        # An element of c is read just before the same element of D is written, by the same program.
        if shared and not (name == "c" and shared == ["out"] and _same_view(values["c"], values["out"])):
            values[name] = _copy(values[name], extents[name])
    torch.autograd.graph.increment_version([values[name] for name in outputs])


def _extent(tensor: torch.Tensor) -> range:
    """The addresses from the first byte to the last."""
    if tensor.is_contiguous() or tensor.is_meta:
        length = 0 if tensor.is_meta else tensor.nbytes
    else:
        reach = sum(stride * (size - 1) for size, stride in zip(tensor.shape, tensor.stride(), strict=True))
        length = (reach + 1) * tensor.itemsize
    return range(tensor.data_ptr(), tensor.data_ptr() + length)


def _intersect(first: range, second: range) -> bool:
    return max(first.start, second.start) < min(first.stop, second.stop)


def _same_view(first: torch.Tensor, second: torch.Tensor) -> bool:
    return first is second or (first.is_set_to(second) and first.dtype == second.dtype)


def _copy(tensor: torch.Tensor, extent: range) -> torch.Tensor:
    """With the same strides, so that the plan still holds."""
    return tensor.as_strided((len(extent) // tensor.itemsize,), (1,)).clone().as_strided(tensor.shape, tensor.stride())
