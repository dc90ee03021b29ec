"""What all plans share: the ranked solutions, and finding the first that builds."""

import copy
import dataclasses
import functools
import os
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

import torch

from ..codegen import lower, render
from ..display import displayed
from ..errors import ArgumentError, ArgumentTypeError, UnsupportedError
from ..paths import save_file, user_path
from ..problem import Group, Problem
from ..runtime.kernel import Builder, Kernel, build, build_unspilled
from ..runtime.runner import Runner, runner
from ..selection import Candidate, select
from ..selection.choose import without_gluon
from ..solution import Solution
from ..targets import CPU, Target
from .exporting import check_exportable, standalone
from .request import Request

SPILL_ATTEMPTS = 3  # candidates to compile in search of one that does not spill, before spills are put up with

T = TypeVar("T")
Own = TypeVar("Own", bound="Choice")


@displayed
class Choice:
    """A solution for a problem or a group, and the kernels that it makes."""

    def __init__(self, problem: Problem | Group, request: Request, target: Target) -> None:
        self._problem = problem
        self._request = request
        self._target = target
        self._ranking = select(problem, target, request.solution)
        self._chosen = 0
        self._runner: Runner | None = None
        self._dtype = getattr(torch, request.problem.d.dtype)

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
        return render(*(step.spec for step in lower(self._problem, self.solution, self._target)))

    def compile(self) -> list[Kernel]:
        """The product's kernel, and then any that run before or after it. This needs no GPU."""
        if self._target == CPU:
            raise UnsupportedError("the CPU interprets kernels; to compile them, plan with a target such as 'gfx942'")
        problem, target = self._problem, self._target
        kernels = self._first_that_builds(lambda s, build: [build(step.spec) for step in lower(problem, s, target)])
        return sorted(kernels, key=lambda kernel: kernel.spec.name != "gemm")

    def replace(self: Own, **fields: Any) -> Own:
        """The plan with these fields of its solution changed. An impossible solution raises, and names the limit."""
        other = copy.copy(self)
        request = dataclasses.replace(self._request, solution=self._solution_with(fields))
        Choice.__init__(other, self._problem, request, self._target)
        return other

    def export(self, path: str | os.PathLike[str]) -> None:
        """Write the kernels and a function `run` that launches them, as a file that needs only torch and Triton."""
        file = user_path(path)
        check_exportable(self._problem)
        kernels = self._settle()
        source = standalone(self._request, self.solution, self._target, kernels)
        try:
            save_file(file, source.encode())
        except OSError as error:
            raise ArgumentError(f"cannot write {file}: {error.strerror}") from error

    def __repr__(self) -> str:
        return f"<plan for {self._problem} on {self._target.name}: {self.solution}>"

    @property
    def _judged(self) -> Problem:
        """The problem that the candidates are ranked for."""
        return self._problem.typical if isinstance(self._problem, Group) else self._problem

    def _settle(self) -> list[Kernel]:
        """The kernels, if the target compiles any. After this, no runner-up will take over."""
        return [] if self._target == CPU else self.compile()

    def _solution_with(self, fields: Mapping[str, Any]) -> Solution:
        known = dataclasses.asdict(self.solution)
        if unknown := [name for name in fields if name not in known]:
            raise ArgumentTypeError(f"a solution has no field named {unknown[0]!r}, only {', '.join(known)}")
        return dataclasses.replace(self.solution, **fields)

    def _bind(self) -> Runner:
        device = self._request.device
        bind = functools.partial(runner, self._problem, self._target, device)
        if device.type == "meta":
            self._runner = lambda values: None
        elif device.type == "cpu" and self._target.backend != "hip":  # nothing is built, and Gluon is not interpreted
            self._add_one_without_gluon()
            plain = (item.solution for item in (self.choice, *self.candidates) if not item.solution.consumers)
            self._runner = bind(next(plain, self.solution), build)
        else:
            self._runner = self._first_that_builds(bind)
        return self._runner

    def _first_that_builds(self, attempt: Callable[[Solution, Builder], T]) -> T:
        """Only the compiler knows what a kernel needs. If one spills or does not fit, the next takes over."""
        candidates = self._ranking.candidates
        remaining = range(self._chosen, len(candidates))
        choosy = 0 if self._request.problem.batch_invariant else SPILL_ATTEMPTS  # spills may differ with m
        attempts = [(at, build_unspilled) for at in remaining[:choosy]] + [(at, build) for at in remaining]
        failures = []
        for at, builder in attempts:
            try:
                result = attempt(candidates[at].solution, builder)
            except UnsupportedError as error:
                failures.append(error)
            else:
                self._chosen = at
                return result
        if self._add_one_without_gluon():
            return self._first_that_builds(attempt)
        raise failures[0]

    def _add_one_without_gluon(self) -> bool:
        """Whether the candidates lacked one, and now have it."""
        candidates = self._ranking.candidates
        if self._request.solution or not all(item.solution.consumers for item in candidates):
            return False
        if plain := without_gluon(self._judged, self._target):
            self._ranking = dataclasses.replace(self._ranking, candidates=(*candidates, plain))
        return plain is not None
