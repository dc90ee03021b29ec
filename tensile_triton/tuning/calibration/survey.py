"""What is known of one family so far. It decides the kernels to time next and, in the end, the library's row."""

import itertools
import math
import statistics
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from ...codegen import KernelSpec, lower
from ...layout import Layout
from ...problem import Problem
from ...selection.cost_model.projection import project
from ...selection.cost_model.splits import SPLITS
from ...selection.library.model import Entry, GranularitySelection, Library
from ...solution import Solution
from ...targets import Target
from ..measurement import Measurement
from ..ratings.fitting import kernel_of, samples_by_kernel
from ..ratings.pooling import Pool
from ..ratings.rows import is_contender, shortlist
from ..ratings.speedups import picked_us, ratios_by_class
from ..search.candidates import space
from ..search.compiling import process_count

_ALWAYS, _LIKELIEST, _MOST_CANDIDATES = 2, 8, 16  # by projected time; the rest are by the best that they might be
_NEW_BINARIES = {True: 14, False: 5}  # for the first problem of the first family, and of one that leans on that
_PROBLEMS_PER_COMPILE = 4  # a compiler process makes at least one binary in the time that this many problems take
_MOST_ABSENCES = 2  # a kernel that was never timed, as it spills or does not compile, is offered this often
_OPTIMISM = 0.5  # in log time, for a kernel that was never tried at such an m
_FIRST_FIT, _GROWTH = 4, 1.5  # ratings are refitted whenever the measurements have grown by this factor
_FEWEST_TIMES = 3  # that a kernel needs to join the library, once a family has dozens of problems
_MARGIN = 1.05  # by which new ratings must beat measured ones, as they are judged on their own problems
_FAULTS = ("it is wrong", "it hung", "its process died")


class Verdict(NamedTuple):
    entries: list[Entry]  # none if the shipped ratings were measured, and pick as well
    ratios: dict[int, list[float]]  # torch's time over ours on each problem, by the least m of its class
    gain: float  # of the new ratings' picks over the shipped ones'


class Survey:
    def __init__(self, target: Target, arithmetic: str, shipped: Library, relative: "Survey | None") -> None:
        self.measurements: list[Measurement] = []
        self._target, self._shipped = target, shipped
        self._pool: Pool = Pool(target, arithmetic, relative._pool if relative else None)
        self._fitted = self._offers = 0
        self._allowance = _NEW_BINARIES[relative is None]
        self._binaries: set[tuple[KernelSpec, ...]] = set()
        self._tries: Counter[tuple[Solution, int]] = Counter()
        self._offered: dict[Problem, list[Solution]] = {}
        self._absences: Counter[Solution] = Counter()
        self._timed: set[Solution] = set()

    def add(self, measurement: Measurement, resumed: bool = False) -> None:
        self.measurements.append(measurement)
        self._timed.update(kernel_of(timed.solution) for timed in measurement.times)
        self._absences.update(set(map(kernel_of, self._offered.pop(measurement.problem, ()))) - self._timed)
        if resumed:
            self._offers += 1
            self._tries.update(_trial(timed.solution, measurement.problem) for timed in measurement.times)
            self._binaries.update(self._specs(measurement.problem, timed.solution) for timed in measurement.times)

    def candidates(self, problem: Problem) -> list[Solution]:
        """The shipped pick, the likeliest winners, and those of which too little is known."""
        if len(self.measurements) >= max(_FIRST_FIT, _GROWTH * self._fitted):
            self.fit()
        shipped = self._shipped.rank(problem, self._target)
        offered = [item.solution for item in shipped.candidates] if shipped else []
        times = {
            solution: project(Layout(problem, solution, self._target), self._pool.rating(kernel_of(solution)))
            for solution in (*offered, *space(problem, self._target, repacking=False))
            if not self._is_hopeless(kernel_of(solution))
        }

        def at_best(solution: Solution) -> float:
            return math.log(times[solution]) - _OPTIMISM / math.sqrt(1 + self._tries[_trial(solution, problem)])

        ranked = sorted(times, key=times.__getitem__)
        best_splits = {kernel_of(solution): solution for solution in reversed(ranked)}
        unsure = sorted(set(best_splits.values()) - set(ranked[:_LIKELIEST]), key=at_best)
        wanted = itertools.chain(*itertools.zip_longest(ranked[_ALWAYS:_LIKELIEST], unsure[: 3 * _MOST_CANDIDATES]))
        chosen = self._affordable(problem, [*offered[:1], *ranked[:_ALWAYS]], filter(None, wanted))
        self._tries.update(_trial(solution, problem) for solution in chosen)
        self._offered[problem] = chosen
        return chosen

    def _is_hopeless(self, kernel: Solution) -> bool:
        """A kernel that spills is never timed, so nothing would correct the estimate that keeps it in the lead."""
        return self._absences[kernel] >= _MOST_ABSENCES and kernel not in self._timed

    def _affordable(self, problem: Problem, needed: list[Solution], wanted: Iterable[Solution]) -> list[Solution]:
        """Compiling takes far longer than timing, so each problem adds fewer binaries, down to the cores' pace."""
        self._offers += 1
        chosen = dict.fromkeys(needed)
        self._binaries.update(self._specs(problem, solution) for solution in needed)
        new = max(self._allowance / math.sqrt(self._offers), process_count() / _PROBLEMS_PER_COMPILE)
        most = len(self._binaries) + math.ceil(new)
        for solution in wanted:
            if len(chosen) == _MOST_CANDIDATES:
                break
            if (specs := self._specs(problem, solution)) in self._binaries or len(self._binaries) < most:
                self._binaries.add(specs)
                chosen[solution] = None
        return list(chosen)

    def _specs(self, problem: Problem, solution: Solution) -> tuple[KernelSpec, ...]:
        return tuple(launch.spec for launch in lower(problem, solution, self._target))

    def fit(self) -> None:
        if self._fitted < len(self.measurements) and (samples := samples_by_kernel(self.measurements, self._target)):
            self._pool.fit(samples)
        self._fitted = len(self.measurements)

    def faults(self) -> list[dict[str, str]]:
        """The solutions that gave a wrong result, hung or crashed."""
        return [
            {"problem": str(measurement.problem), "solution": name, "cause": cause}
            for measurement in self.measurements
            for name, cause in measurement.failures.items()
            if name != "torch" and cause.startswith(_FAULTS)
        ]

    def verdict(self) -> Verdict:
        self.fit()
        found, target, faulty = self.measurements, self._target, {fault["solution"] for fault in self.faults()}
        ratings = {
            kernel: self._pool.rating(kernel)
            for kernel, samples in samples_by_kernel(found, target).items()
            if is_contender(samples, min(_FEWEST_TIMES, 1 + len(found) // 20))
            and faulty.isdisjoint(str(replace(kernel, split_k=count)) for count in (1, *SPLITS))
        }
        kernels = shortlist(ratings, found, target)
        entries = [replace(entry, index=at) for at, entry in enumerate(kernels.best_row())]
        row, shipped = GranularitySelection(tuple(entries)), self._shipped.root
        pairs = [(picked_us(shipped, item, target), picked_us(row, item, target)) for item in found]
        gain = statistics.geometric_mean([old / new for old, new in pairs if old and new] or [1])
        if faulty or gain > _MARGIN or not (self._shipped.measured and any(old for old, _ in pairs)):
            picks = [us or old or new for us, (old, new) in zip(kernels.held_out_us(), pairs, strict=True)]
            return Verdict(entries, ratios_by_class(found, picks), gain)
        return Verdict([], ratios_by_class(found, [old for old, _ in pairs]), 1.0)


def _trial(solution: Solution, problem: Problem) -> tuple[Solution, int]:
    """A kernel, and the power of 8 that m is near."""
    return kernel_of(solution), problem.m.bit_length() // 3
