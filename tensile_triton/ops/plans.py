"""A plan, which is a problem with its chosen solution and its kernels; and the cache of them."""

import functools
from collections.abc import Callable
from typing import Any

import torch

from ..errors import ArgumentError
from ..problem import Problem
from ..runtime.counters import counters, observers
from ..runtime.devices import target_of
from ..targets import CPU, Target
from .aliasing import keep_inputs_apart
from .autograd import Tracked, autocast, needs_gradient, without_gradient
from .choice import Choice
from .request import MAX_PLANS, Key, Request, read, summarise
from .tracing import refuse_tracing, untraced


class Plan(Choice):
    """What `gemm` would do with some arguments. Call it with arguments that make the same problem, to do it."""

    @property
    def problem(self) -> Problem:
        return self._request.problem

    def __call__(self, a: torch.Tensor, b: torch.Tensor, **arguments: Any) -> torch.Tensor:
        return execute({"a": a, "b": b, "solution": self._request.solution, **arguments}, self._adopt)

    def _adopt(self, key: Key) -> "Plan":
        """The plan for arguments that make this problem, though they may be on another device or in another shape."""
        plan = plan_for(key, self._target)
        if plan.problem != self.problem:
            raise ArgumentError(f"these arguments make another problem: {_difference(self.problem, plan.problem)}")
        if plan._request.solution not in (self._request.solution, self.solution):
            raise ArgumentError(f"this plan's solution is {self.solution}, not {plan.solution}")
        return plan

    def _run(self, values: dict[str, Any]) -> torch.Tensor:
        request = self._request
        run = self._runner or self._bind()
        out = values.get("out")
        if out is not None or len(request.outputs) > 1:
            keep_inputs_apart([values], request.outputs)
        if out is None:
            out = torch.empty(request.shape, dtype=self._dtype, device=request.device)
        values["d"] = out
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


def default_target(request: Request) -> Target:
    return CPU if request.device.type == "meta" else target_of(request.device)


def execute(
    arguments: dict[str, Any], lookup: Callable[[Key], Plan] = plan_for, tracked: Tracked = without_gradient
) -> torch.Tensor:
    """Run `gemm` on its arguments by name. `tracked` runs it instead if one of them requires a gradient."""
    return untraced(_execute)(arguments, lookup, tracked)


def _execute(arguments: dict[str, Any], lookup: Callable[[Key], Plan], tracked: Tracked) -> torch.Tensor:
    refuse_tracing()
    key, values = summarise(autocast(arguments))
    counters.plan_lookups += 1
    plan = lookup(key)
    return tracked(plan._run, values, plan._request.outputs) if needs_gradient(values) else plan._run(values)


def _difference(planned: Problem, given: Problem) -> str:
    if str(planned) != str(given):
        return f"{given}, not {planned}"
    if numbers := set(planned.epilogue.numbers) ^ set(given.epilogue.numbers):
        return (
            f"a factor of exactly 1 is left out of the kernel, and the numbers differ in {', '.join(sorted(numbers))}"
        )
    names = [name for name, operand in planned.operands.items() if operand != given.operands[name]]
    return f"the type, strides or alignment of {', '.join(names)} differ" if names else "a setting or an option differs"
