"""RMSNorm written as torch's elementwise operations, which is one kernel in place of about seven."""

from typing import Any

import torch
from torch import nn

from ..integration.tracing import is_intercepted
from ..ops.mlp import rms_norm
from .mixins import Unrecognised, is_plain, mix_in, parameter
from .probing import agree, probing, require, stand_in


class FusedNorm(nn.Module):
    fused_norm: tuple[str, int]  # the name of its eps, and what is added to the weight

    def forward(self, *arguments: Any, **keywords: Any) -> Any:
        """A compiler fuses the original by itself."""
        if len(arguments) == 1 and not keywords and is_plain(x := arguments[0]) and not is_intercepted(x, x):
            weight = parameter(self, "weight")
            if is_plain(weight) and (weight.dtype, weight.shape) == (x.dtype, x.shape[-1:]) and _is_row_major(x):
                name, offset = self.fused_norm
                return rms_norm(x, weight, getattr(self, name), offset)
        return super().forward(*arguments, **keywords)


def _is_row_major(x: torch.Tensor) -> bool:
    """The original's result keeps the order of x's strides, and its caller's `view` may rely on that."""
    return x.is_contiguous() or x.stride() == tuple(sorted(x.stride(), reverse=True))


def fuse_norm(module: Any) -> bool:
    weight = module._parameters.get("weight")
    if weight is None or weight.ndim != 1 or isinstance(module, (FusedNorm, nn.PReLU)):
        return False
    if type(module).__module__.startswith("torch."):
        raise Unrecognised("torch has its own kernel for it")
    with probing():
        require(len([*module.parameters(), *module.buffers()]) == 1)
        constants = _constants(module, len(weight))
    mix_in(module, FusedNorm)
    module.fused_norm = constants
    return True


def _constants(module: nn.Module, width: int) -> tuple[str, int]:
    """The rows range from far below the root of any eps to far above it."""
    x, weight = torch.randn(2, 12, width) * torch.logspace(-8, 3, 12)[:, None], torch.randn(width)
    results = [stand_in(module, training, weight=weight).forward(x.clone()) for training in (False, True)]
    require(stand_in(module, False, weight=weight.bfloat16()).forward(x.bfloat16()).dtype is torch.bfloat16)
    for name, eps in ((name, item) for name, item in vars(module).items() if type(item) is float):
        for offset in (0, 1):
            wanted = x * (x.square().mean(-1, keepdim=True) + eps).rsqrt() * (weight + offset)
            if all(agree(result, wanted) for result in results):
                return name, offset
    raise Unrecognised("it computes something else")
