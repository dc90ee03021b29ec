"""A library's row of rated kernels for one family of problems, from measurements."""

import math
import statistics
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ..problem import Problem
from ..selection.estimate import SPLITS
from ..selection.library import Entry
from ..selection.predicates import And, Comparison, Not, Predicate
from ..selection.projection import Rating
from ..selection.properties import Property
from ..selection.tree import GranularitySelection
from ..solution import Solution
from ..targets import Target
from .fitting import Sample, Vector, first_guess, fit, kernel_of, samples_by_kernel, slowed
from .measurement import Measurement

MOST_ENTRIES = 21  # in a row, each one binary; this bounds how often a new m can compile
_FEWEST_PROBLEMS = 6  # that a kernel must have been timed on, to be rated from nothing
_PULL_TO_A_GUESS = 0.02
_PULL_TO_A_RATING = 0.15
_A_MISS = 1.03  # times the best
_REACH = 2  # the factor, in each size, by which a refit holds beyond the problems that were timed
_MOST_NEIGHBOURHOODS = 64  # selection tests each; with so many problems, a refit holds between them as well
_UNTIMED = 2.0  # the regret of picking a kernel for a problem that it was not timed on


def fitted_row(measurements: Sequence[Measurement], target: Target) -> list[Entry]:
    """The few kernels that between them win nearly everywhere, rated from their times alone."""
    samples = samples_by_kernel(measurements, target)
    fewest = min(_FEWEST_PROBLEMS, len(measurements) // 2)
    samples = {kernel: found for kernel, found in samples.items() if len({s.problem for s in found}) >= fewest}
    ratings = {k: fit(first_guess(k, found, target), found, _PULL_TO_A_GUESS) for k, found in samples.items()}
    layouts = {measurement.problem.layout for measurement in measurements}
    return [
        _entry(kernel, ratings[kernel], _limits(kernel, samples[kernel], layouts)) for kernel in _keep(samples, ratings)
    ]


def refitted_row(measurements: Sequence[Measurement], existing: Sequence[Entry], target: Target) -> list[Entry]:
    """The existing entries with their ratings moved towards the times, and any new kernel that won a problem."""
    samples = samples_by_kernel(measurements, target)
    timed = [(entry, samples.get(kernel_of(entry.solutions[-1]), [])) for entry in existing]
    # What the whole device gains or loses is taken out first, or the kernels that were not timed would seem better.
    errors = [sample.timed.us / sample.projected(entry.rating) for entry, found in timed for sample in found]
    factor = statistics.median(errors or [1])
    entries = []
    for entry, found in timed:
        rating = slowed(entry.rating, factor)
        entries.append(replace(entry, rating=fit(rating, found, _PULL_TO_A_RATING) if found else rating))

    known = {kernel_of(solution) for entry in existing for solution in entry.solutions}
    for kernel in sorted({kernel_of(measurement.after.solution) for measurement in measurements} - known):
        found = samples[kernel]
        guess = first_guess(kernel, found, target)
        guess = slowed(guess, statistics.median(sample.timed.us / sample.projected(guess) for sample in found))
        rating = fit(guess, found, _PULL_TO_A_RATING)
        entries.append(_entry(kernel, rating, _near([sample.problem for sample in found])))
    return entries


def misjudged(measurement: Measurement, entries: Sequence[Entry], target: Target) -> bool:
    """Whether these entries miss the best. Where they find it, a refit fits noise, and nearby sizes lose."""
    times = {timed.solution: timed.us for timed in measurement.times}
    answer = GranularitySelection(tuple(entries)).rank(measurement.problem, target)
    picks = [times[item.solution] for item in answer.candidates if item.solution in times] if answer else []
    return not picks or picks[0] > _A_MISS * times[measurement.after.solution]


def neighbourhoods(problems: Sequence[Problem]) -> list[And]:
    """The sizes for which a refit to these problems holds. Those that differ only a little in m share one."""
    groups: list[list[Problem]] = []
    for problem in sorted(problems, key=lambda problem: (_all_but_m(problem), problem.m)):
        if not groups or _all_but_m(problem) != _all_but_m(last := groups[-1][-1]) or problem.m > _REACH**2 * last.m:
            groups.append([])
        groups[-1].append(problem)
    return list(map(_near, groups)) if len(groups) <= _MOST_NEIGHBOURHOODS else [_near(problems)]


def _all_but_m(problem: Problem) -> tuple[int, int, int]:
    return problem.n, problem.k, problem.batch


def _near(problems: Sequence[Problem]) -> And:
    """Whether each size is within reach of the range that these problems span."""
    terms = []
    for name in ("FreeSizeA", "FreeSizeB", "BatchSize", "BoundSize"):
        size = Property(name, 0)
        sizes = [int(size(problem) or 1) for problem in problems]
        terms.append(Comparison("GreaterThan", size, math.ceil(min(sizes) / _REACH) - 1))
        terms.append(Comparison("LessThan", size, max(sizes) * _REACH + 1))
    return And(tuple(terms))


def _entry(kernel: Solution, rating: Rating, predicate: Predicate) -> Entry:
    """Its index is given when it joins a library."""
    return Entry(0, replace(kernel, split_k=1), rating, SPLITS if kernel.split_k > 1 else (1,), predicate)


def _keep(samples: dict[Solution, list[Sample]], ratings: dict[Solution, Rating]) -> list[Solution]:
    """Add, one at a time, the kernel that most improves what the model would pick; then try exchanging each."""
    kernels = list(samples)
    problems = dict.fromkeys(sample.problem for found in samples.values() for sample in found)
    columns = {problem: at for at, problem in enumerate(problems)}
    projected = np.full((len(kernels), len(columns)), np.inf)
    regret = np.full(projected.shape, _UNTIMED)  # the logarithm of time over the best
    for row, kernel in enumerate(kernels):
        for sample in samples[kernel]:
            time, at = sample.projected(ratings[kernel]), columns[sample.problem]
            if time < projected[row, at]:
                projected[row, at], regret[row, at] = time, np.log(sample.timed.us / sample.best)

    def cost(rows: list[int]) -> float:
        """One bad miss matters more than several slight ones, hence the square."""
        regrets: Vector = regret[rows][projected[rows].argmin(0), np.arange(len(columns))]
        return float(np.sum(regrets + 4 * regrets**2))

    def with_best(rows: list[int]) -> list[int]:
        others = [row for row in range(len(kernels)) if row not in rows]
        return min([rows] * bool(rows) + [[*rows, row] for row in others], key=cost, default=rows)

    kept: list[int] = []
    for _ in range(MOST_ENTRIES):
        kept = with_best(kept)
    for row in list(kept):
        kept = with_best([other for other in kept if other != row])
    return sorted(kernels[row] for row in kept)


def _limits(kernel: Solution, samples: list[Sample], layouts: set[str]) -> Predicate:
    """A kernel is not offered in a layout that it was never timed in, as it spills there; nor for a much larger m."""
    spills_in = layouts - {sample.problem.layout for sample in samples}
    limits: list[Predicate] = [Not(Comparison("Equal", Property("Layout"), layout)) for layout in sorted(spills_in)]
    if max(sample.problem.m for sample in samples) < 256:
        limits.append(Comparison("LessThan", Property("FreeSizeB", 0), 8 * kernel.block_m))
    return And(tuple(limits))
