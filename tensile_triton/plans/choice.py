"""What all plans share: the ranked solutions, and finding the first that builds."""

import copy
import dataclasses
import functools
import os
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

import torch

from ..backends import backend_of
from ..codegen import lower, render
from ..display import displayed
from ..errors import ArgumentError, ArgumentTypeError, UnsupportedError
from ..layout import objection
from ..layout.mainloops import mainloop_for
from ..paths import save_file, user_path
from ..problem import Group, Problem
from ..runtime.kernel import Builder, Kernel, build, build_unspilled
from ..runtime.permission import NotCachedError
from ..runtime.runner import Runner, runner
from ..selection import Candidate, select
from ..selection.choose import uses_gluon, without_gluon
from ..selection.stand_ins import stand_ins
from ..simulation import MEMORY_LATENCY, Simulation, check_modelled, simulate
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
        self.problem = problem
        self.request = request
        self.target = target
        self.ranking = select(problem, target, request.solution)
        self._chosen = 0
        self.stands_in = False  # the solution runs because a better one is not cached, and may not be compiled
        self.runner: Runner | None = None
        self._dtype = getattr(torch, request.problem.d.dtype)

    @property
    def solution(self) -> Solution:
        return self.choice.solution

    @property
    def reason(self) -> str:
        """Which library entry or score chose the solution."""
        cause = "is not in the cache" if self.stands_in else "spills or does not build"
        return self.ranking.reason + f"; it {cause}, so runner-up {self._chosen} takes over" * bool(self._chosen)

    @property
    def choice(self) -> Candidate:
        """The solution with its granularities and projected time."""
        return self.ranking.candidates[self._chosen]

    @property
    def candidates(self) -> tuple[Candidate, ...]:
        """The runners-up, the best first."""
        return self.ranking.candidates[self._chosen + 1 :]

    @property
    def source(self) -> str:
        """The kernels as a standalone Python file."""
        return render(*(launch.spec for launch in lower(self.problem, self.solution, self.target)))

    def compile(self) -> list[Kernel]:
        """The product's kernel, and then any that run before or after it. This needs no GPU."""
        if self.target == CPU:
            raise UnsupportedError("the CPU interprets kernels; to compile them, plan with a target such as 'gfx942'")
        problem, target = self.problem, self.target
        kernels = self._first_that_builds(lambda s, build: [build(launch.spec) for launch in lower(problem, s, target)])
        return sorted(kernels, key=lambda kernel: kernel.spec.name != "gemm")

    def simulate(self, latency: int = MEMORY_LATENCY) -> Simulation:
        """Run the GEMM kernel in the cycle model of gfx942 and gfx950. `latency` is that of memory, in cycles."""
        check_modelled(self.target)
        self.compile()  # after which no runner-up takes over
        return simulate(self.problem, self.solution, self.target, latency)

    def replace(self: Own, **fields: Any) -> Own:
        """The plan with these fields of its solution changed. An impossible solution raises, and names the limit."""
        other = copy.copy(self)
        request = dataclasses.replace(self.request, solution=self.solution_with(fields))
        Choice.__init__(other, self.problem, request, self.target)
        return other

    def export(self, path: str | os.PathLike[str]) -> None:
        """Write the kernels and a function `run` that launches them, as a file that needs only torch and Triton."""
        file = user_path(path)
        check_exportable(self.problem)
        kernels = self.settle()
        source = standalone(self.request, self.solution, self.target, kernels)
        try:
            save_file(file, source.encode())
        except OSError as error:
            raise ArgumentError(f"cannot write {file}: {error.strerror}") from error

    def __repr__(self) -> str:
        return f"<plan for {self.problem} on {self.target.name}: {self.solution}>"

    @property
    def judged(self) -> Problem:
        """The problem that the candidates are ranked for."""
        return self.problem.typical if isinstance(self.problem, Group) else self.problem

    def settle(self) -> list[Kernel]:
        """The kernels, if the target compiles any. After this, no runner-up will take over."""
        return [] if self.target == CPU else self.compile()

    def solution_with(self, fields: Mapping[str, Any]) -> Solution:
        known = dataclasses.asdict(self.solution)
        if unknown := [name for name in fields if name not in known]:
            raise ArgumentTypeError(f"a solution has no field named {unknown[0]!r}, only {', '.join(known)}")
        solution = dataclasses.replace(self.solution, **fields)
        # AMD's own loops take few tiles, and a caller who names no loop is asking for the tile.
        may_move = mainloop_for(solution).takes_few_tiles and "load" not in fields
        if may_move and objection(solution, self.judged, self.target):
            portable = without_gluon(self.judged, self.target)
            return dataclasses.replace(portable.solution, **fields) if portable else solution
        return solution

    def bind(self) -> Runner:
        device = self.request.device
        bind = functools.partial(runner, self.problem, self.target, device)
        if device.type == "meta":
            self.runner = lambda values: None
        elif (
            device.type == "cpu" and not backend_of(self.target).emulated
        ):  # nothing is built, and Gluon is not interpreted
            self._add_one_without_gluon()
            plain = (item.solution for item in (self.choice, *self.candidates) if not uses_gluon(item.solution))
            self.runner = bind(next(plain, self.solution), build)
        else:
            self.runner = self._first_that_builds(bind)
        return self.runner

    def _first_that_builds(self, attempt: Callable[[Solution, Builder], T]) -> T:
        """Only the compiler knows what a kernel needs. If one spills or does not fit, the next takes over."""
        candidates = self.ranking.candidates
        remaining = range(self._chosen, len(candidates))
        choosy = 0 if self.request.problem.batch_invariant else SPILL_ATTEMPTS  # spills may differ with m
        attempts = [(at, build_unspilled) for at in remaining[:choosy]] + [(at, build) for at in remaining]
        failures: list[UnsupportedError] = []
        for at, builder in attempts:
            try:
                result = attempt(candidates[at].solution, builder)
            except UnsupportedError as error:
                if isinstance(error, NotCachedError) and not choosy:  # another kernel would give other bits
                    raise NotCachedError.of(f"{self.problem} on {self.target.name}") from None
                failures.append(error)
            else:
                self._chosen = at
                self.stands_in |= any(isinstance(error, NotCachedError) for error in failures)
                return result
        uncached = any(isinstance(error, NotCachedError) for error in failures)
        if self._add_one_without_gluon() or (uncached and self._add_stand_ins()):
            return self._first_that_builds(attempt)
        raise NotCachedError.of(f"{self.problem} on {self.target.name}") if uncached else failures[0]

    def _add_stand_ins(self) -> bool:
        """Whether other solutions can run the problem too, and are now among the candidates."""
        known = {item.solution for item in self.ranking.candidates}
        others = [] if self.request.solution else stand_ins(self.judged, self.target)
        others = [item for item in others if item.solution not in known]
        self.ranking = dataclasses.replace(self.ranking, candidates=(*self.ranking.candidates, *others))
        return bool(others)

    def _add_one_without_gluon(self) -> bool:
        """Whether the candidates lacked one, and now have it."""
        candidates = self.ranking.candidates
        if self.request.solution or not all(uses_gluon(item.solution) for item in candidates):
            return False
        if plain := without_gluon(self.judged, self.target):
            self.ranking = dataclasses.replace(self.ranking, candidates=(*candidates, plain))
        return plain is not None
