"""New tensors, at the least cost to the host."""

import functools
import math
from collections.abc import Callable

import torch


def allocator(shape: tuple[int, ...], dtype: torch.dtype, device: torch.device) -> Callable[[], torch.Tensor]:
    """Inductor's way takes half as long as `torch.empty`, but knows only the current device."""
    if device.type == "meta" or (device.type == "cuda" and torch.cuda.device_count() > 1):
        return functools.partial(torch.empty, shape, dtype=dtype, device=device)
    strides = tuple(math.prod(max(1, size) for size in shape[at + 1 :]) for at in range(len(shape)))
    return functools.partial(getattr(torch._C._dynamo.guards, f"_empty_strided_{device.type}"), shape, strides, dtype)
