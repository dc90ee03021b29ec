"""Attention layers that call a global function for RoPE. They run their own code, with that one name rebound."""

import dis
import functools
import inspect
from collections.abc import Callable
from types import CellType, FunctionType
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn

from ..integration.autograd import needs_gradient
from ..integration.tracing import is_intercepted, never_compiled
from ..ops.rope import rope
from .mixins import Unrecognised, is_plain, mix_in
from .probing import agree, probing, require

_TYPES = (torch.bfloat16, torch.float16, torch.float32)


class _Convention(NamedTuple):
    columns_per_entry: int  # of the tables
    heads_first: bool  # the results are contiguous, where others keep the order of q's strides


class FusedRope(nn.Module):
    def forward(self, *arguments: Any, **keywords: Any) -> Any:
        """A compiler fuses the original by itself."""
        original = super().forward
        if not is_intercepted(None, None) and (rewired := _rewired_if_known(getattr(original, "__func__", None))):
            return rewired(self, *arguments, **keywords)
        return original(*arguments, **keywords)


def fuse_rope(module: nn.Module) -> bool:
    if isinstance(module, FusedRope) or not _rotations(type(module).forward):
        return False
    _rewired(type(module).forward)
    mix_in(module, FusedRope)
    return True


def _rotations(forward: Any) -> list[Any]:
    """The global functions that it calls and that are named for RoPE. No other is safe to probe."""
    if not isinstance(inner := inspect.unwrap(forward), FunctionType):
        return []
    names = (name for name in inner.__code__.co_names if "rotary" in name or "rope" in name.split("_"))
    return [item for item in map(inner.__globals__.get, names) if callable(item) and not isinstance(item, type)]


@functools.cache
def _rewired_if_known(forward: Any) -> FunctionType | None:
    """The class's `forward` may have been replaced since `optimize`, or the model unpickled in a new process."""
    try:
        return _rewired(forward)
    except Unrecognised:
        return None


@functools.cache
def _rewired(forward: Any) -> FunctionType:
    if len(rotations := _rotations(forward)) != 1:
        raise Unrecognised("it has several ways to rotate")
    return _rebound(forward, rotations[0], _fused(rotations[0], _convention(rotations[0])))


def _rebound(function: Any, old: object, new: object) -> FunctionType:
    """A copy that finds `new` where its globals hold `old`. A decorator's wrapper is copied with what it wraps."""
    if not isinstance(function, FunctionType):
        raise Unrecognised("its forward cannot be copied")
    scope, cells = function.__globals__, function.__closure__ or ()
    if inner := getattr(function, "__wrapped__", None):
        holding = [cell != CellType() and cell.cell_contents is inner for cell in cells]
        cells = tuple(CellType(_rebound(inner, old, new)) if held else cell for cell, held in zip(cells, holding))  # noqa: B905
        copyable = any(holding)
    else:
        scope = _Globals(scope, old, new)
        copyable = all(step.opname != "STORE_GLOBAL" for step in dis.get_instructions(function))
    if not copyable:
        raise Unrecognised("its forward cannot be copied")
    twin = FunctionType(function.__code__.replace(), scope, function.__name__, function.__defaults__, cells)
    twin.__kwdefaults__ = function.__kwdefaults__
    return never_compiled(twin)


class _Globals(dict[str, Any]):
    """It reads through to the module's, so a later patch of any of them still counts."""

    def __init__(self, source: dict[str, Any], old: object, new: object) -> None:
        super().__init__({name: item for name, item in source.items() if name.startswith("__")})  # as `import` reads
        self._source, self._old, self._new = source, old, new

    def __missing__(self, name: str) -> Any:
        return self._new if (found := self._source[name]) is self._old else found


def _fused(original: Callable[..., Any], convention: _Convention) -> Callable[..., Any]:
    def rotate(*arguments: Any, **keywords: Any) -> Any:
        if len(arguments) == 4 and not keywords and all(map(is_plain, arguments)) and _fits(convention, *arguments):
            return rope(*arguments, convention.heads_first)
        return original(*arguments, **keywords)

    return rotate


def _fits(convention: _Convention, q: Tensor, k: Tensor, cos: Tensor, sin: Tensor) -> bool:
    forms = q.shape, q.stride(), k.shape, k.stride(), cos.shape, sin.shape
    alike = q.dtype is k.dtype is cos.dtype is sin.dtype and q.dtype in _TYPES
    return alike and _are_as_probed(convention, *forms) and not needs_gradient({"cos": cos, "sin": sin})


@functools.lru_cache(1024)
def _are_as_probed(convention: _Convention, *forms: tuple[int, ...]) -> bool:
    q, q_strides, k, k_strides, cos, sin = forms
    if len(q) != 4 or len(k) != 4 or cos != sin or 0 in (*q, *k) or q[3] % 2:
        return False
    batch, _, tokens, width = q
    tables = [(rows, tokens, width // convention.columns_per_entry) for rows in (1, batch)]
    alike = k == (batch, k[1], tokens, width) and cos in tables
    return alike and _is_by_token(q, q_strides) and _is_by_token(k, k_strides)


def _is_by_token(shape: tuple[int, ...], strides: tuple[int, ...]) -> bool:
    """A token's heads lie side by side, as a projection leaves them."""
    order = [strides[dim] for dim in (0, 2, 1, 3) if shape[dim] > 1]
    return order == sorted(set(order), reverse=True) and strides[3] == 1 and (shape[1] == 1 or strides[1] == shape[3])


def _convention(rotation: Callable[..., Any]) -> _Convention:
    """A narrow head and a wide one, so that a fixed number of turned columns cannot hide."""
    for columns_per_entry in (1, 2):
        try:
            with probing():
                (heads_first,) = {_order(rotation, width, columns_per_entry) for width in (8, 1024)}
                return _Convention(columns_per_entry, heads_first)
        except Unrecognised as reason:
            last = reason
    raise last


def _order(rotation: Callable[..., Any], width: int, columns_per_entry: int) -> bool:
    """Whether its results, which must be right, have their heads first."""
    q, k = (torch.randn(2, 5, heads, width).transpose(1, 2) for heads in (4, 3))
    tables = torch.randn(2, 2, 5, width // columns_per_entry)
    cos, sin = tables.tile(columns_per_entry)[:, :, None]
    results = rotation(*(item.clone() for item in (q, k, *tables)))
    require(type(results) is tuple)
    for x, result in zip((q, k), results, strict=True):
        require(agree(result, x * cos + torch.cat([-x[..., width // 2 :], x[..., : width // 2]], -1) * sin))
    given = [item.bfloat16() for item in (q, k, *tables)]
    require(all(item.dtype is torch.bfloat16 for item in rotation(*given)))
    require(given[0].equal(q.bfloat16()) and given[1].equal(k.bfloat16()))  # it does not work in place
    heads_first = results[0].is_contiguous()
    require(all((item if heads_first else item.transpose(1, 2)).is_contiguous() for item in results))
    return bool(heads_first)
