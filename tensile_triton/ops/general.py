"""`gemm`, `grouped_gemm` and `plan`, which take the whole problem: a product with its fused epilogue."""

from collections.abc import Callable, Sequence
from typing import Any

import torch
from torch import Tensor

from .. import targets
from ..errors import ArgumentError
from ..integration.autograd import autocast
from ..integration.tracing import is_compiling
from ..plans.functions import with_traced_function
from ..plans.group import execute_group, group_plan, summarise_members
from ..plans.plan import execute, plan_for
from ..plans.ragged import as_planned
from ..plans.replays import replayed
from ..plans.request import summarise
from ..plans.swizzled import Swizzled
from ..problem import Activation, Options
from ..runtime.counters import counters
from ..runtime.devices import default_device, target_of
from ..solution import Solution
from ..weights import QuantizedWeight, as_tensors


def gemm(
    a: Tensor | Swizzled,
    b: Tensor | Swizzled | QuantizedWeight,
    *,
    c: Tensor | None = None,
    alpha: complex = 1.0,
    beta: complex = 1.0,
    bias: Tensor | None = None,
    activation: str | Activation | Callable[..., Any] | None = None,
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
    options: Options | None = None,
    solution: Solution | None = None,
    epilogue: Callable[..., Any] | None = None,
    epilogue_args: Sequence[Any] = (),
    **others: Any,
) -> Any:
    """Multiply `a` (..., m, k) by `b` (..., k, n) and run the epilogue, in float32 or wider, rounding once at the end:

        v = alpha * scale_a * scale_b * (a @ b) * alpha_vector + beta * c * scale_c + bias      -> aux
        v = activation(v), or with gradient=True, v * activation'(aux)            largest |v|   -> amax
        v = v * scale_d                                                         sum over rows   -> bias_grad
        D = gate * v + gate

    A step whose argument is absent is left out. `docs/api.md` gives each argument's shapes and types.

    With a function as `epilogue`, the result is `epilogue(D, *epilogue_args)` as torch would compute it on a float32 D.
    """
    values = (c, alpha, beta, bias, activation, scale_a, scale_b, scale_c, scale_d, alpha_vector, gate, aux, amax)
    settings = (gradient, bias_grad, bias_grad_source, out, out_dtype, compute_dtype, precision, fast_accum)
    rest = (deterministic, batch_invariant, options, solution)  # not locals(), which torch.compile cannot always trace
    arguments: dict[str, Any] = {"a": a, "b": b, **others}  # a step that has no keyword above is found by its name
    compiling = is_compiling()  # there numbers and strings have no identity
    for (name, default), value in zip(_DEFAULTS, (*values, *settings, *rest), strict=True):
        if value is not None and (compiling or value is not default):
            arguments[name] = value
    if epilogue is not None or type(epilogue_args) is not tuple or epilogue_args:
        return _with_function(**arguments, epilogue=epilogue, epilogue_args=epilogue_args)
    return execute(arguments)


@replayed
def _with_function(**arguments: Any) -> Any:
    return execute(arguments)


_DEFAULTS = tuple(item for item in (gemm.__kwdefaults__ or {}).items() if not item[0].startswith("epilogue"))


def grouped_gemm(a: Sequence[Tensor], b: Sequence[Tensor], **arguments: Any) -> list[Tensor]:
    """`gemm` on each pair. Each of its arguments may be a list, with an entry for each pair, or one value for all.

    The pairs may differ in size, strides and numbers. Those that differ in types or epilogue steps are launched apart.
    """
    return execute_group({"a": a, "b": b, **arguments})


def plan(a: Any, b: Any, target: str | None = None, **arguments: Any) -> Any:
    """What `gemm` would do, on the tensors' own device or on a named target. Meta tensors will do.

    Lists of operands plan `grouped_gemm`, `offs` plans `grouped_mm`, and `equation` plans an `einsum` of two operands.
    """
    counters.plan_lookups += 1
    if isinstance(a, (list, tuple)):
        keys, members = summarise_members({"a": a, "b": b, **arguments})
        if not keys:
            raise ArgumentError("a and b are empty lists, so there is nothing to plan")
        return group_plan(keys, _target(target, members[0]["a"].device))
    arguments = autocast(as_planned({"a": a, "b": b, **arguments}))
    arguments = as_tensors(arguments) if isinstance(b, QuantizedWeight) else arguments
    key, values = summarise(with_traced_function(arguments))
    wanted = _target(target, values["a"].device)
    return plan_for(key, wanted) if wanted else plan_for(key)


def _target(name: str | None, device: torch.device) -> targets.Target | None:
    """The target to plan for, or None for the device's own, whose plans are shared with ordinary calls."""
    if name is None:
        return target_of(default_device()) if device.type == "meta" else None
    wanted = targets.named(name)
    present = target_of(device) if device.type == "cuda" else wanted
    return present if present.name == wanted.name else wanted
