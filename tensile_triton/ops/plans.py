"""A plan, which is a problem with its chosen solution and its kernels; and the cache of them."""

import functools
from collections.abc import Callable
from typing import Any, TypeVar

import torch

from ..codegen import lower, render
from ..errors import ArgumentError, UnsupportedError
from ..problem import Problem
from ..runtime.counters import counters, observers
from ..runtime.devices import target_of
from ..runtime.kernel import Builder, Kernel, build, build_unspilled
from ..runtime.runner import Runner, runner
from ..selection import Candidate, select
from ..solution import Solution
from ..targets import CPU, Target
from .aliasing import keep_inputs_apart
from .autograd import Tracked, autocast, needs_gradient, without_gradient
from .request import Key, Request, read, summarise
from .tracing import refuse_tracing

MAX_PLANS = 4096
_SPILL_ATTEMPTS = 3  # candidates to compile in search of one that does not spill, before spills are put up with

T = TypeVar("T")


class Plan:
    """What `gemm` would do with some arguments. Call it with arguments that make the same problem, to do it."""

    def __init__(self, request: Request, target: Target) -> None:
        self._request = request
        self._target = target
        self._ranking = select(request.problem, target, request.solution)
        self._chosen = 0
        self._runner: Runner | None = None
        self._dtype = getattr(torch, request.problem.d.dtype)

    @property
    def problem(self) -> Problem:
        return self._request.problem

    @property
    def solution(self) -> Solution:
        return self.choice.solution

    @property
    def reason(self) -> str:
        """Which library entry or score chose the solution."""
        passed_over = f"; it spills or does not build, so runner-up {self._chosen} takes over" if self._chosen else ""
        return self._ranking.reason + passed_over

    @property
    def choice(self) -> Candidate:
        """The solution with its granularities and projected time."""
        return self._ranking.candidates[self._chosen]

    @property
    def candidates(self) -> tuple[Candidate, ...]:
        """The runners-up, the best first."""
        return self._ranking.candidates[self._chosen + 1 :]

    @property
    def source(self) -> str:
        """The kernels as a standalone Python file."""
        return render(*(step.spec for step in lower(self.problem, self.solution, self._target)))

    def compile(self) -> list[Kernel]:
        """The kernels in the order that they run. This needs no GPU."""
        if self._target == CPU:
            raise UnsupportedError("the CPU interprets kernels; to compile them, plan with a target such as 'gfx942'")
        problem, target = self.problem, self._target
        return self._first_that_builds(lambda s, build: [build(step.spec) for step in lower(problem, s, target)])

    def __call__(self, a: torch.Tensor, b: torch.Tensor, **arguments: Any) -> torch.Tensor:
        return execute({"a": a, "b": b, "solution": self._request.solution, **arguments}, self._adopt)

    def __repr__(self) -> str:
        return f"<plan for {self.problem} on {self._target.name}: {self.solution}>"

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
        if out is not None or "aux" in values or "amax" in values:
            keep_inputs_apart(values)
        if out is None:
            out = torch.empty(request.shape, dtype=self._dtype, device=request.device)
        values["d"] = out
        run(values)
        counters.calls += 1
        for observer in observers:
            observer(request.problem)
        return out

    def _bind(self) -> Runner:
        device = self._request.device
        bind = functools.partial(runner, self.problem, self._target, device)
        if device.type == "meta":
            self._runner = lambda values: None
        elif device.type == "cpu" and self._target.backend != "hip":  # nothing is built, and Gluon is not interpreted
            plain = (item.solution for item in (self.choice, *self.candidates) if not item.solution.consumers)
            self._runner = bind(next(plain, self.solution), build)
        else:
            self._runner = self._first_that_builds(bind)
        return self._runner

    def _first_that_builds(self, attempt: Callable[[Solution, Builder], T]) -> T:
        """Only the compiler knows what a kernel needs. If one spills or does not fit, the next takes over."""
        candidates = self._ranking.candidates
        remaining = range(self._chosen, len(candidates))
        attempts = [(at, build_unspilled) for at in remaining[:_SPILL_ATTEMPTS]] + [(at, build) for at in remaining]
        failures = []
        for at, builder in attempts:
            try:
                result = attempt(candidates[at].solution, builder)
            except UnsupportedError as error:
                failures.append(error)
            else:
                self._chosen = at
                return result
        raise failures[0]


@functools.lru_cache(MAX_PLANS)
def plan_for(key: Key, target: Target | None = None) -> Plan:
    counters.plan_misses += 1
    request = read(key)
    return Plan(request, target or (CPU if request.device.type == "meta" else target_of(request.device)))


def execute(
    arguments: dict[str, Any], lookup: Callable[[Key], Plan] = plan_for, tracked: Tracked = without_gradient
) -> torch.Tensor:
    """Run `gemm` on its arguments by name. `tracked` runs it instead if one of them requires a gradient."""
    # Under torch.compile, break the graph here rather than let it trace a launch.
    run = torch.compiler.disable(_execute) if torch.compiler.is_dynamo_compiling() else _execute
    result: torch.Tensor = run(arguments, lookup, tracked)
    return result


def _execute(arguments: dict[str, Any], lookup: Callable[[Key], Plan], tracked: Tracked) -> torch.Tensor:
    refuse_tracing()
    key, values = summarise(autocast(arguments))
    counters.plan_lookups += 1
    plan = lookup(key)
    return tracked(plan._run, values) if needs_gradient(values) else plan._run(values)


def _difference(planned: Problem, given: Problem) -> str:
    if str(planned) != str(given):
        return f"{given}, not {planned}"
    if numbers := set(planned.epilogue.numbers) ^ set(given.epilogue.numbers):
        return (
            f"a factor of exactly 1 is left out of the kernel, and the numbers differ in {', '.join(sorted(numbers))}"
        )
    names = [name for name, operand in planned.operands.items() if operand != given.operands[name]]
    return (
        f"the type, strides or alignment of {', '.join(names)} differ" if names else "precision or fast_accum differs"
    )
