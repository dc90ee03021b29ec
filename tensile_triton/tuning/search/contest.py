"""The search on one problem: a short race among all candidates, and a longer final against the current pick."""

import contextlib
import math
import statistics
import time
from collections.abc import Collection, Sequence
from concurrent import futures

from ...backends import backend_of
from ...errors import UnsupportedError
from ...measure.timing import shuffled
from ...plans.choice import SPILL_ATTEMPTS
from ...problem import Problem
from ...selection import select
from ...solution import Solution
from ...targets import Target
from ..measurement import Effort, Measurement, Timed
from .compiling import Compiler, Resources
from .timer import CandidateError, OutOfTimeError, Timer

# Each race's number of timing rounds, and the seconds after which `_FEWEST_ROUNDS` are enough.
_FIRST_RACE, _FINAL = (5, 1.0), (25, 2.0)
_SURVEY = (5, 0.15), (7, 0.1)  # the same two races, where no winner is kept
_FEWEST_ROUNDS = 3
_CUTOFF = 1.5  # a candidate whose first sample is this many times the best does not race
_FINALISTS = 2
_MARGIN = 0.99  # a winner must take less than this fraction of the current pick's time

Contender = Solution | None  # None is torch


class Contest:
    def __init__(self, problem: Problem, target: Target, timer: Timer, compiler: Compiler) -> None:
        self._problem, self._target, self._timer, self._compiler = problem, target, timer, compiler
        self._times: dict[Contender, float] = {}  # the first sample of each contender that has not failed
        self._occupancies: dict[Solution, int] = {}
        self._failures: dict[str, str] = {}
        self._ranking = select(problem, target).candidates
        self._projected_us = select(problem, target, self._ranking[0].solution).candidates[0].projected_us

    def current_pick(self) -> Solution:
        """The solution that a plan would run now, which is the first that does not spill. It waits for the compiler."""
        picks = [
            candidate.solution for candidate in self._ranking[: 1 if self._problem.batch_invariant else SPILL_ATTEMPTS]
        ]
        return next((pick for pick in picks if isinstance(self._outcome(pick), Resources)), picks[0])

    def run(self, candidates: Sequence[Solution], effort: Effort) -> Measurement:
        """Race the candidates for as long as the budget lasts. The current pick stays unless it loses the final."""
        current = self.current_pick()
        first: dict[Contender, float] = {}
        final: dict[Contender, float] = {}
        complete = False
        first_race, final_race = _SURVEY if effort == Effort.SURVEY else (_FIRST_RACE, _FINAL)
        with contextlib.suppress(OutOfTimeError):
            self._enter(current)
            self._enter(None)
            entered_all = self._enter_while_time_lasts([solution for solution in candidates if solution != current])
            cutoff = math.inf if effort == Effort.EXHAUSTIVE else _CUTOFF * min(self._ours().values(), default=0)
            hopeful = [solution for solution, us in self._ours().items() if us <= cutoff or solution == current]
            if entered_all and len(hopeful) > 1:
                first = self._race(hopeful, *first_race)
            best = sorted(self._ours(), key=(self._times | first).__getitem__)[:_FINALISTS]
            final = self._race({current, None, *best} & self._times.keys(), *final_race)
            complete = entered_all and bool(final)
        return self._verdict(current, self._times | first, final, effort if complete else Effort.PARTIAL)

    def _verdict(
        self, current: Solution, first: dict[Contender, float], final: dict[Contender, float], effort: Effort
    ) -> Measurement:
        def timed(solution: Solution, times: dict[Contender, float]) -> Timed:
            return Timed(solution, round(times[solution], 3), self._occupancies[solution])

        right, latest = self._ours(), first | final
        if not right:
            raise UnsupportedError(f"{current}: {self._failures[str(current)]}") if self._failures else OutOfTimeError
        before = timed(current, latest) if current in right else None
        finalists = [solution for solution in right if solution in final]
        winner = timed(min(finalists or right, key=latest.__getitem__), latest)
        after = before if before and not (finalists and winner.us < _MARGIN * before.us) else winner
        vendor_us = round(latest[None], 3) if None in self._times else None
        times = tuple(timed(solution, first) for solution in right)
        return Measurement(self._problem, effort, before, after, vendor_us, times, self._failures)

    def _ours(self) -> dict[Solution, float]:
        return {solution: us for solution, us in self._times.items() if solution}

    def _enter_while_time_lasts(self, solutions: list[Solution]) -> bool:
        """Time each solution once, and return whether all had a turn. Budget is kept back for a short final."""
        reserve = 0.3 + 1e-6 * 4 * _FEWEST_ROUNDS * min(self._ours().values(), default=0)
        for solution in solutions:
            try:
                outcome = self._outcome(solution, reserve)
            except OutOfTimeError:
                return False
            if self._timer.seconds_left < reserve:
                return False
            if isinstance(outcome, Resources):
                self._enter(solution)
        return True

    def _enter(self, contender: Contender) -> None:
        if contender:
            outcome = self._outcome(contender)
            self._occupancies[contender] = occupancy(contender, outcome, self._target)
        if us := self._sample(contender):
            self._times[contender] = us

    def _outcome(self, solution: Solution, reserve: float = 0) -> Resources | str:
        seconds = self._timer.seconds_left - reserve
        try:
            return self._compiler.outcome(self._problem, solution, seconds if seconds < math.inf else None)
        except futures.TimeoutError:
            raise OutOfTimeError from None

    def _sample(self, contender: Contender) -> float | None:
        try:
            return self._timer.time(self._problem, contender, self._projected_us)
        except CandidateError as error:
            self._failures[str(contender or "torch")] = str(error)
            self._times.pop(contender, None)
            return None

    def _race(self, contenders: Collection[Contender], rounds: int, seconds: float) -> dict[Contender, float]:
        """Each contender's median time, or nothing if the budget allowed too few rounds."""
        samples: dict[Contender, list[float]] = {contender: [] for contender in contenders}
        done, end = 0, time.monotonic() + seconds
        with contextlib.suppress(OutOfTimeError):
            for order in shuffled(contenders, rounds):
                for contender in order:
                    if contender in self._times and (us := self._sample(contender)):
                        samples[contender].append(us)
                done += 1
                if done >= _FEWEST_ROUNDS and time.monotonic() > end:
                    break
        standing = samples.keys() & self._times.keys() if done >= _FEWEST_ROUNDS else set()
        return {contender: statistics.median(samples[contender]) for contender in standing}


def occupancy(solution: Solution, outcome: Resources | str, target: Target) -> int:
    if solution.persistent or isinstance(outcome, str) or not outcome.registers:
        return 1
    registers, kept = backend_of(target).registers_per_unit, backend_of(target).reserved_shared_memory
    by_memory = (target.shared_memory + kept) // max(1, outcome.shared_memory + kept)
    return max(1, min(by_memory, registers // (outcome.registers * solution.warps * target.warp_size)))
