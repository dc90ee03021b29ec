"""Rotary position embedding (RoPE), as one kernel for each tensor in each direction."""

from typing import Any

import torch
from torch import Tensor

from ..integration.autograd import needs_gradient
from ..plans.replays import replayed
from .fusing import by_rows


def rope(q: Tensor, k: Tensor, cos: Tensor, sin: Tensor, heads_first: bool) -> Any:
    """Turn each pair of columns that are half a head apart. The tables get no gradient.

    q and k are (batch, heads, tokens, width). The tables are (batch or 1, tokens, width), or half as wide if a pair
    shares its entry. The results are contiguous if `heads_first`, and otherwise keep each token's heads together.
    """
    cos, sin = cos.contiguous(), sin.contiguous()
    if needs_gradient({"q": q, "k": k}):
        return _Tracked.apply(q, k, cos, sin, heads_first, False)
    return _both(q, k, cos, sin, heads_first, False)


class _Tracked(torch.autograd.Function):
    """The backward pass is the transposed rotation, so unlike a generated one it need not keep q and k."""

    @staticmethod
    def forward(ctx: Any, q: Tensor, k: Tensor, cos: Tensor, sin: Tensor, heads_first: bool, back: bool) -> Any:
        ctx.save_for_backward(cos, sin)
        ctx.back = back
        # Autograd forbids writing to a function's result that is a view.
        results = [item.detach() for item in _both(q, k, cos, sin, heads_first, back)]
        ctx.mark_non_differentiable(*(item for at, item in enumerate(results) if not ctx.needs_input_grad[at]))
        return tuple(results)

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor) -> tuple[Tensor | None, ...]:
        return *_Tracked.apply(*gradients, *ctx.saved_tensors, False, not ctx.back), None, None, None, None


@replayed
def _both(q: Tensor, k: Tensor, cos: Tensor, sin: Tensor, heads_first: bool, back: bool) -> tuple[Tensor, ...]:
    def turned(x: Tensor) -> Any:
        if heads_first:
            return by_rows(_turned, x, cos[:, None], sin[:, None], x.shape[-1], back, x.dtype).squeeze(-2)
        return by_rows(_turned, x.transpose(1, 2).flatten(2), cos, sin, x.shape[-1], back, x.dtype).transpose(1, 2)

    return turned(q), turned(k)


def _turned(x: Any, cos: Any, sin: Any, width: int, back: bool, dtype: torch.dtype) -> Any:
    first, second = x.unflatten(-1, (-1, width)).chunk(2, -1)
    (cos1, cos2), (sin1, sin2) = (
        table.chunk(2, -1) if table.shape[-1] == width else (table, table)
        for table in (cos.unsqueeze(-2), sin.unsqueeze(-2))
    )
    if back:
        return torch.cat([first * cos1 + second * sin2, second * cos2 - first * sin1], -1).to(dtype)
    return torch.cat([first * cos1 - second * sin1, second * cos2 + first * sin2], -1).to(dtype)
