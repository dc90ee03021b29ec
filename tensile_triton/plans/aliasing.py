"""Outputs that share memory with other arguments. Addresses are not part of a plan's key, so each call checks them."""

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor

from ..errors import ArgumentError


class _Extent(NamedTuple):
    """The addresses of an argument, from its first byte to past its last."""

    start: int
    stop: int
    member: int
    name: str


def overlap_guard(first: dict[str, Any], outputs: Collection[str]) -> Callable[[dict[str, Any]], None]:
    """`keep_inputs_apart` for calls whose tensors have the shapes and strides of the `first` one's.

    Inductor gives every product an `out`, so the common case, where no two ranges meet, reads only addresses.
    """
    lengths = {
        name: length for name, value in first.items() if isinstance(value, Tensor) and (length := _length(value))
    }
    written = [name for name in outputs if name in first]
    pairs = [(name, other) for name in lengths.keys() & written for other in lengths if other != name]

    def guard(values: dict[str, Any]) -> None:
        for name, other in pairs:
            if -lengths[other] < values[other].data_ptr() - values[name].data_ptr() < lengths[name]:
                return keep_inputs_apart([values], outputs)
        return torch.autograd.graph.increment_version([values[name] for name in written])

    return guard


def keep_inputs_apart(members: Sequence[dict[str, Any]], outputs: Collection[str]) -> None:
    """Replace each input that an output may overwrite with a copy, and tell autograd that the outputs change."""
    extents = [
        _Extent(value.data_ptr(), value.data_ptr() + length, at, name)
        for at, values in enumerate(members)
        for name, value in values.items()
        if isinstance(value, Tensor) and (length := _length(value))
    ]
    endangered = set()
    for written, other in _meetings(extents, outputs):
        first, second = members[written.member][written.name], members[other.member][other.name]
        names, same = (written.name, other.name), _same_view(first, second)
        # An element of c is read just before the same element of D is written, by the same program.
        harmless = same and (names == ("amax", "amax") or (names == ("out", "c") and written.member == other.member))
        if harmless or _interleaved(first, second):
            continue
        if other.name in outputs:
            both = " and ".join(sorted(names, reverse=True))
            raise ArgumentError(f"{both} are both written, so they must lie apart in memory")
        endangered.add(other)
    for extent in endangered:
        members[extent.member][extent.name] = _copy(members[extent.member][extent.name])
    torch.autograd.graph.increment_version([values[name] for values in members for name in outputs if name in values])


def _meetings(extents: list[_Extent], outputs: Collection[str]) -> Iterator[tuple[_Extent, _Extent]]:
    """The pairs of address ranges that overlap. The first of each pair belongs to an output."""
    unfinished: list[_Extent] = []
    for extent in sorted(extents):
        unfinished = [other for other in unfinished if other.stop > extent.start]
        for other in unfinished:
            if extent.name in outputs or other.name in outputs:
                yield (extent, other) if extent.name in outputs else (other, extent)
        unfinished.append(extent)


def _length(tensor: Tensor, period: int = 0) -> int:
    """The bytes that a tensor spans. With `period`, dimensions whose stride is a multiple of it are left out."""
    if tensor.is_meta or not tensor.numel():
        return 0
    if tensor.is_contiguous() and not period:
        return tensor.nbytes
    steps = [(stride * tensor.itemsize, size) for size, stride in zip(tensor.shape, tensor.stride(), strict=True)]
    return tensor.itemsize + sum(step * (size - 1) for step, size in steps if not period or step % period)


def _interleaved(first: Tensor, second: Tensor) -> bool:
    """Whether two tensors use different columns of one buffer, and so share no element."""
    periods = {stride * tensor.itemsize for tensor in (first, second) for stride in tensor.stride()} - {0}
    gap = second.data_ptr() - first.data_ptr()
    return any(_length(first, period) <= gap % period <= period - _length(second, period) for period in periods)


def _same_view(first: Tensor, second: Tensor) -> bool:
    return first is second or (first.is_set_to(second) and first.dtype == second.dtype)


def _copy(tensor: Tensor) -> Tensor:
    """A copy of the tensor's raw memory with the same strides, so that the plan still holds."""
    stored = tensor.conj() if tensor.is_conj() else tensor
    return (
        stored.as_strided((_length(tensor) // tensor.itemsize,), (1,)).clone().as_strided(tensor.shape, tensor.stride())
    )
