"""How the layers run their functions: in a generated kernel, or by torch where that is the better way.

A tracer can fuse torch's operations by itself, and a generated function would compute a float64 layer in float32.
"""

import inspect
from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor

from ..integration.autograd import is_bare
from ..integration.tracing import is_compiling, is_intercepted, never_compiled
from ..plans.functions import LONGEST_ROW, apply_to_rows
from ..plans.plan import compute
from ..plans.request import HALVES


def with_epilogue(arguments: dict[str, Any], function: Callable[..., Any], *given: Any) -> Any:
    """For a function that starts by rounding v to the operands' type."""
    if _is_for_torch(arguments["a"]):
        return function(compute(arguments), *given)
    return compute(arguments | {"out_dtype": None, "epilogue": function, "epilogue_args": given})


def by_rows(function: Callable[..., Any], x: Tensor, *given: Any, grouped: bool = False) -> Any:
    """`function(x, *given)` in float32 or wider. If it is `grouped`, it takes each row as one group."""
    if _is_for_torch(x) or (grouped and not 1 < x.shape[-1] <= LONGEST_ROW):
        return function(x.to(wide_type(x)), *given)
    return apply_to_rows(function, x, given, compute)


def is_compiled_inference(x: Tensor, *parameters: Any) -> bool:
    """Whether a layer may pass through torch.compile as the one operator that `as_operator` made of it."""
    return is_compiling() and all(
        type(item) in (Tensor, torch.nn.Parameter) and item.dtype == x.dtype in HALVES and is_bare(x, item)
        for item in (x, *parameters)
    )


def as_operator(name: str, layer: Callable[..., Tensor]) -> None:
    """Register a layer as one operator. A compiler cannot take that apart, so the gate stays in the GEMM.

    The layer's input comes first, and its last weight is called `down`. It has no gradient, and so does without
    `custom_op`, whose wrappers would make each call take half as long again on the host.
    """
    full_name, down = f"tensile_triton::{name}", list(inspect.signature(layer).parameters).index("down")
    torch.library.define(full_name, torch.library.infer_schema(layer, mutates_args=()))
    torch.library.impl(full_name, "default", never_compiled(layer))
    torch.library.register_fake(
        full_name, lambda *given: given[0].new_empty((*given[0].shape[:-1], given[down].shape[-2]))
    )


def wide_type(x: Tensor) -> torch.dtype:
    return torch.promote_types(x.dtype, torch.float32)


def _is_for_torch(x: Tensor) -> bool:
    return is_intercepted(x, x) or x.dtype is torch.float64
