"""Repeating a layer's launches with none of the checks, views and lookups that led to them.

A small layer is bound by the host. Which plans it runs, and on which of its tensors, follows from its arguments' forms
and torch's settings, so that is noted once for each combination of them.
"""

import functools
from collections.abc import Callable, Iterable
from types import FunctionType
from typing import Any, NamedTuple, TypeVar, cast

import torch
from torch import Tensor

from ..integration.autograd import changes_products
from ..integration.tracing import is_observed
from ..problem.descriptor import VECTOR
from ..runtime.counters import counters
from ..tracer import fingerprint
from ..weights import QuantizedWeight
from .plan import Run, imposed, journal, plan_for
from .request import MAX_PLANS, Key, read, torch_precision

Layer = TypeVar("Layer", bound=Callable[..., Any])

_TENSORS = frozenset({Tensor, torch.nn.Parameter})
_CONSTANTS = frozenset({type(None), bool, int, str, torch.dtype})


class _Step(NamedTuple):
    key: Key  # and not the plan, which a new library would outdate
    fixed: dict[str, Any]  # numbers and empty tensors
    places: tuple[tuple[str, int], ...]  # of its other tensors, among the arguments and the results so far


class _Replay(NamedTuple):
    steps: list[_Step]
    results: list[tuple[int, tuple[Any, ...]]]  # each one's place, with its shape and strides if it is a view
    single: bool
    precision: str | None  # torch's setting for float32, if that counts; it is slow to read

    def run(self, tensors: list[Tensor]) -> Any:
        """Kernels take only a tensor's address, so a tensor can stand for any view that starts where it does."""
        for key, fixed, places in self.steps:
            values = fixed.copy()
            for name, at in places:
                values[name] = tensors[at]
            counters.plan_lookups += 1
            tensors += _each(plan_for(key).run(values))
        results = [tensors[at].as_strided(*view) if view else tensors[at] for at, view in self.results]
        return results[0] if self.single else tuple(results)


_replays: dict[tuple[Any, ...], _Replay | bool] = {}  # or else, whether to try for one at the next such call


def replayed(layer: Layer) -> Layer:
    """For a function that reads only its arguments, and changes no tensor in place with torch's operations.

    If it hands a kernel, or returns, a tensor that torch computed, it is simply run every time.
    """

    @functools.wraps(layer)
    def call(*arguments: Any, **keywords: Any) -> Any:
        if is_observed() or changes_products() or imposed or journal.get() is not None:
            return layer(*arguments, **keywords)
        tracking = torch.is_grad_enabled()
        facts = [layer, tracking, torch.get_default_dtype(), torch.are_deterministic_algorithms_enabled(), *keywords]
        tensors: list[Tensor] = []
        if not _describe((*arguments, *keywords.values()), tracking, facts, tensors, []):
            return layer(*arguments, **keywords)
        replay = _replays.get(key := tuple(facts))
        if type(replay) is _Replay and (not replay.precision or replay.precision == torch_precision(tensors[0])):
            return replay.run(tensors)
        if replay:
            return _noting(functools.partial(layer, *arguments, **keywords), key, tensors)
        if len(_replays) >= MAX_PLANS:
            _replays.clear()
        _replays.setdefault(key, True)  # many calls are never repeated
        return layer(*arguments, **keywords)

    return cast(Layer, call)


def _describe(items: Iterable[Any], tracking: bool, facts: list[Any], tensors: list[Tensor], seen: list[int]) -> bool:
    """Add all that can tell these arguments from others, except their tensors' values. False if that is not known."""
    for item in items:
        kind = type(item)
        if kind in _CONSTANTS:
            facts += kind, item
        elif kind in _TENSORS:
            try:
                if (tracking and item.requires_grad) or (address := item.data_ptr()) <= 8 * item.storage_offset():
                    return False
                if item.is_neg() or item.is_conj():
                    return False
                seen.append(address)
                facts += item.dtype, item.shape, item.stride(), item.device, address % VECTOR, seen.index(address)
            except RuntimeError:  # it is sparse or nested
                return False
            tensors.append(item)
        elif kind is float:
            facts += kind, item.hex()
        elif kind is FunctionType:
            try:
                facts += kind, fingerprint(item)
            except Exception:  # it may be no epilogue at all, and the layer has the clearer error
                return False
        elif kind is tuple or kind is list:
            facts += kind, len(item)
            if not _describe(item, tracking, facts, tensors, seen):
                return False
        elif kind is QuantizedWeight and item.order is None:
            facts += kind, item.format, item.k, item.block_rows, item.transposed
            if not _describe((item.words, item.scales), tracking, facts, tensors, seen):
                return False
        else:
            return False
    return True


def _noting(call: Callable[[], Any], key: tuple[Any, ...], tensors: list[Tensor]) -> Any:
    token = journal.set(runs := list[Run]())
    try:
        result = call()
    finally:
        journal.reset(token)
    try:
        _replays[key] = _replay_of(runs, tensors, result)
    except ValueError:
        _replays[key] = False
    return result


def _replay_of(runs: list[Run], tensors: list[Tensor], result: Any) -> _Replay:
    """The runs keep their tensors alive, so no address has been used twice. One from elsewhere raises `ValueError`."""

    def place(tensor: Tensor, first: int = 0) -> int:
        return [(item.data_ptr(), item.dtype) for item in tensors].index((tensor.data_ptr(), tensor.dtype), first)

    steps, given = [], len(tensors)
    for key, values, made in runs:
        if not read(key).outputs.isdisjoint(values):
            raise ValueError("it writes to a given tensor, whose overlap with others is checked on the views")
        places = {name: place(item) for name, item in values.items() if isinstance(item, Tensor) and item.numel()}
        fixed = {name: item for name, item in values.items() if name not in places}
        steps.append(_Step(key, fixed, tuple(places.items())))
        tensors += _each(made)
    found = [(place(item, given), item) for item in _each(result)]
    results = [(at, () if item is tensors[at] else (item.shape, item.stride())) for at, item in found]
    counts = any(name == "precision" for step in steps for name, *_ in step.key)
    return _Replay(steps, results, isinstance(result, Tensor), torch_precision(tensors[0]) if counts else None)


def _each(result: Any) -> tuple[Tensor, ...]:
    return result if type(result) is tuple else (result,)
