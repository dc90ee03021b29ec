"""A plan, which is a problem with its chosen solution and its kernels; and the cache of them."""

import functools
from collections.abc import Callable
from contextvars import ContextVar
from typing import Any

import torch

from ..errors import ArgumentError
from ..integration import operator
from ..integration.autograd import autocast, check_outputs, is_bare, needs_gradient, tracked_in
from ..integration.gradients import Saved, keeps_preactivation
from ..integration.tracing import is_intercepted, refuse_tracing, untraced
from ..problem import Problem
from ..runtime.allocation import allocator
from ..runtime.counters import counters, observers
from ..runtime.devices import target_of
from ..targets import CPU, Target
from ..weights import QuantizedWeight, as_tensors
from .aliasing import overlap_guard
from .choice import Choice
from .functions import run_tracked, through_torch, with_traced_function
from .ragged import as_planned
from .request import MAX_PLANS, Key, Request, plain_key, read, summarise

Lookup = Callable[[Key], "Plan"] | None  # in place of the cache of plans
Run = tuple[Key, dict[str, Any], Any]  # a plan's key, its values and its result

journal: ContextVar[list[Run] | None] = ContextVar("journal", default=None)  # of the layer that is being noted
imposed: dict[str, Any] = {}  # settings that `enable` adds to every call that does not name its own solution


class Plan(Choice):
    """What `gemm` would do with some arguments. Call it with arguments that make the same problem, to do it."""

    problem: Problem
    _guard_inputs: Callable[[dict[str, Any]], None] | None = None  # made by the first call that gives an output

    def __call__(self, a: torch.Tensor, b: torch.Tensor, **arguments: Any) -> torch.Tensor:
        arguments = {"a": a, "b": b, "solution": self.request.solution, **arguments}
        return execute(as_planned(arguments) if "offs" in arguments else arguments, self._adopt)

    def _adopt(self, key: Key) -> "Plan":
        """The plan for arguments that make this problem, though they may be on another device or in another shape."""
        plan = plan_for(key, self.target)
        if plan.problem != self.problem:
            raise ArgumentError(f"these arguments make another problem: {_difference(self.problem, plan.problem)}")
        if plan.request.solution != self.request.solution and plan.solution != self.solution:
            raise ArgumentError(f"this plan's solution is {self.solution}, not {plan.solution}")
        return plan

    @functools.cached_property
    def _allocate(self) -> Callable[[], torch.Tensor]:
        return allocator(tuple(self.request.shape), self._dtype, self.request.device)

    @functools.cached_property
    def _allocate_results(self) -> Callable[[dict[str, Any]], Any]:
        """It puts a function's results among the values, and returns them as the function does."""
        shape, signature, device = tuple(self.request.shape), self.request.signature, self.request.device
        assert signature
        allocators = [
            (item.name, allocator(item.sizes(shape), getattr(torch, item.dtype), device)) for item in signature.outputs
        ]

        def allocate(values: dict[str, Any]) -> Any:
            for name, make in allocators:
                values[name] = last = make()
            return last if signature.single else tuple([values[name] for name, _ in allocators])

        return allocate

    def run(self, values: dict[str, Any]) -> torch.Tensor:
        request = self.request
        run = self.runner or self.bind()
        out = values.get("out")
        if out is not None or len(request.outputs) > 1:
            if not self._guard_inputs:
                self._guard_inputs = overlap_guard(values, request.outputs)
            self._guard_inputs(values)
        if request.signature:
            out = self._allocate_results(values)
        else:
            out = values["d"] = self._allocate() if out is None else out
        run(values)
        counters.calls += 1
        for observer in observers:
            observer(request.problem)
        return out


@functools.lru_cache(MAX_PLANS)
def plan_for(key: Key, target: Target | None = None) -> Plan:
    counters.plan_misses += 1
    request = read(key)
    return Plan(request.problem, request, target or default_target(request))


def plan_to_compile(problem: Problem, target: Target) -> Plan:
    """For a problem that comes with no tensors."""
    return Plan(problem, Request(problem, (), torch.device("meta"), None), target)


def default_target(request: Request) -> Target:
    return CPU if request.device.type == "meta" else target_of(request.device)


def shortcut(a: torch.Tensor, b: torch.Tensor) -> torch.Tensor | None:
    """The commonest product, at the least cost to the host; or None if the operands or torch's modes need more."""
    if is_intercepted(a, b) or imposed or not is_bare(a, b) or not (key := plain_key(a, b)):
        return None
    counters.plan_lookups += 1
    return plan_for(key).run({"a": a, "b": b})


def execute(arguments: dict[str, Any], lookup: Lookup = None) -> torch.Tensor:
    """Run `gemm` on its arguments by name, under whatever modes torch is in."""
    return compute(autocast(arguments), lookup)


def compute(arguments: dict[str, Any], lookup: Lookup = None) -> torch.Tensor:
    """The same without autocast."""
    if isinstance(arguments.get("b"), QuantizedWeight):
        arguments = as_tensors(arguments)
    if not is_intercepted(arguments.get("a"), arguments.get("b")):
        return run_eagerly(arguments, lookup)
    if lookup is None and arguments.get("epilogue") is not None:
        return through_torch(arguments, compute)
    if lookup is None and operator.can_express(arguments):
        return operator.call(arguments, compute)
    return untraced(_outside_the_graph)(arguments, lookup)


def run_eagerly(arguments: dict[str, Any], lookup: Lookup = None) -> torch.Tensor:
    if "epilogue" in arguments or "epilogue_args" in arguments:
        arguments = with_traced_function(arguments)
    key, values = summarise(arguments | imposed if imposed and "solution" not in arguments else arguments)
    counters.plan_lookups += 1
    plan = (lookup or plan_for)(key)
    if not needs_gradient(values):
        if lookup or (runs := journal.get()) is None:
            return plan.run(values)
        runs.append((key, values, made := plan.run(values.copy())))
        return made
    check_outputs([values], plan.request.outputs)
    tracked = tracked_in(arguments)
    if plan.request.signature:
        return run_tracked(arguments, tracked, plan.request.shape, compute)
    result: torch.Tensor = _Tracked.apply((plan, values, arguments, list(tracked)), *tracked.values())
    return result


def _outside_the_graph(arguments: dict[str, Any], lookup: Lookup) -> torch.Tensor:
    refuse_tracing()
    return run_eagerly(arguments, lookup)


class _Tracked(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, call: tuple[Plan, dict[str, Any], dict[str, Any], list[str]], *_: object) -> torch.Tensor:
        plan, values, arguments, ctx.names = call
        kept = plan._allocate() if keeps_preactivation(arguments) else None
        ctx.call = Saved(ctx, arguments, ctx.names, kept)
        return plan.run(values) if kept is None else run_eagerly(arguments | {"aux": kept})

    @staticmethod
    def backward(ctx: Any, *gradients: torch.Tensor) -> tuple[torch.Tensor | None, ...]:
        found = ctx.call.gradients(ctx.saved_tensors, gradients[0], compute)
        return None, *(found[name] for name in ctx.names)


def _difference(planned: Problem, given: Problem) -> str:
    if str(planned) != str(given):
        return f"{given}, not {planned}"
    if numbers := set(planned.epilogue.numbers) ^ set(given.epilogue.numbers):
        return (
            f"a factor of exactly 1 is left out of the kernel, and the numbers differ in {', '.join(sorted(numbers))}"
        )
    names = [name for name, operand in planned.operands.items() if operand != given.operands[name]]
    return f"the type, strides or alignment of {', '.join(names)} differ" if names else "a setting or an option differs"


operator.define(run_eagerly, compute)
