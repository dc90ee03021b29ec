"""The whole problem: a product with its fused epilogue."""

from typing import Any

import torch
from torch import Tensor

from .. import targets
from ..problem import Activation
from ..runtime.counters import counters
from ..runtime.devices import default_device, target_of
from ..solution import Solution
from .autograd import autocast
from .plans import Plan, execute, plan_for
from .request import summarise


def gemm(
    a: Tensor,
    b: Tensor,
    *,
    c: Tensor | None = None,
    alpha: float = 1.0,
    beta: float = 1.0,
    bias: Tensor | None = None,
    activation: str | Activation | None = None,
    scale_a: float | Tensor | None = None,
    scale_b: float | Tensor | None = None,
    scale_c: float | Tensor | None = None,
    scale_d: float | Tensor | None = None,
    alpha_vector: Tensor | None = None,
    gate: Tensor | None = None,
    aux: Tensor | None = None,
    amax: Tensor | None = None,
    gradient: bool = False,
    bias_grad: Tensor | None = None,
    bias_grad_source: str = "d",
    out: Tensor | None = None,
    out_dtype: torch.dtype | None = None,
    compute_dtype: torch.dtype | tuple[torch.dtype, torch.dtype] | None = None,
    precision: str | None = None,
    fast_accum: bool = False,
    deterministic: bool = True,
    batch_invariant: bool = False,
    options: object = None,
    solution: Solution | None = None,
) -> Tensor:
    """Multiply `a` (..., m, k) by `b` (..., k, n) and run the epilogue, all in float32, rounding once at the end:

        v = alpha * scale_a * scale_b * (a @ b) * alpha_vector + beta * c * scale_c + bias      -> aux
        v = activation(v)                                                         largest |v|   -> amax
        v = v * scale_d
        D = gate * v + gate

    A step whose argument is absent is left out. `docs/api.md` gives each argument's shapes and types.
    """
    return execute({name: value for name, value in locals().items() if value is not _default(name)})


_default = (gemm.__kwdefaults__ or {}).get


def plan(a: Tensor, b: Tensor, target: str | None = None, **arguments: Any) -> Plan:
    """What `gemm` would do, on the tensors' own device or on a named target. Meta tensors will do."""
    key, _ = summarise(autocast({"a": a, "b": b, **arguments}))
    counters.plan_lookups += 1
    if target is not None:
        wanted = targets.named(target)
        present = target_of(a.device) if a.is_cuda else wanted
        return plan_for(key, present if present.name == wanted.name else wanted)
    return plan_for(key, target_of(default_device())) if a.is_meta else plan_for(key)
