"""Building a library's row of rated kernels for one family of problems from measurements."""

import math
import statistics
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from ...problem import Problem
from ...selection.cost_model.projection import Rating
from ...selection.cost_model.splits import SPLITS
from ...selection.library.model import Entry
from ...selection.library.predicates import And, Comparison, Not, Predicate
from ...selection.library.properties import Property
from ...selection.library.tree import GranularitySelection
from ...selection.vendor import REACH
from ...solution import Solution
from ...targets import Target
from ..measurement import Measurement
from .fitting import Sample, first_guess, fit, fit_together, kernel_of, samples_by_kernel, slowed
from .shortlist import Shortlist

_FEWEST_PROBLEMS = 6  # a kernel that was timed on fewer problems gets no rating of its own
_FEW_ROWS = 8  # values of m up to this behave alike
_PULL_TO_A_GUESS = 0.03
_PULL_TO_A_RATING = 0.15
_MISS_RATIO = 1.03  # a pick that takes this many times the best time is a miss
_MOST_NEIGHBOURHOODS = 64  # selection tests each one; with more, a refit applies across the whole range


def fitted_row(measurements: Sequence[Measurement], target: Target) -> list[Entry]:
    """The few kernels that between them win nearly everywhere, rated from their times alone."""
    samples = samples_by_kernel(measurements, target)
    fewest = min(_FEWEST_PROBLEMS, len(measurements) // 2)
    samples = {kernel: found for kernel, found in samples.items() if is_contender(found, fewest)}
    return shortlist(fit_together(samples, _PULL_TO_A_GUESS), measurements, target).best_row()


def shortlist(ratings: Mapping[Solution, Rating], measurements: Sequence[Measurement], target: Target) -> Shortlist:
    """These rated kernels, each limited to the kind of problem that it was timed on."""
    samples, problems = samples_by_kernel(measurements, target), [measurement.problem for measurement in measurements]
    entries = {
        kernel: entry_for(kernel, rating, _limits(samples[kernel], problems)) for kernel, rating in ratings.items()
    }
    return Shortlist(entries, measurements, target)


def refitted_row(measurements: Sequence[Measurement], existing: Sequence[Entry], target: Target) -> list[Entry]:
    """The existing entries with their ratings moved towards the times, and any new kernel that won a problem."""
    samples = samples_by_kernel(measurements, target)
    timed = [(entry, samples.get(kernel_of(entry.solutions[-1]), [])) for entry in existing]
    # The device's overall speed is factored out first, or the kernels that were not timed would seem better.
    errors = [sample.timed.us / sample.projected(entry.rating) for entry, found in timed for sample in found]
    factor = statistics.median(errors or [1])
    entries = []
    for entry, found in timed:
        rating = slowed(entry.rating, factor)
        entries.append(replace(entry, rating=fit(rating, found, _PULL_TO_A_RATING) if found else rating))

    known = {kernel_of(solution) for entry in existing for solution in entry.solutions}
    for kernel in sorted({kernel_of(measurement.after.solution) for measurement in measurements} - known):
        found = samples[kernel]
        guess = first_guess(kernel, found)
        guess = slowed(guess, statistics.median(sample.timed.us / sample.projected(guess) for sample in found))
        rating = fit(guess, found, _PULL_TO_A_RATING)
        entries.append(entry_for(kernel, rating, _size_range([sample.problem for sample in found])))
    return entries


def misjudged(measurement: Measurement, entries: Sequence[Entry], target: Target) -> bool:
    """Whether these entries miss the fastest solution. If they find it, a refit would only fit noise."""
    times = {timed.solution: timed.us for timed in measurement.times}
    answer = GranularitySelection(tuple(entries)).rank(measurement.problem, target)
    picks = [times[item.solution] for item in answer.candidates if item.solution in times] if answer else []
    return not picks or picks[0] > _MISS_RATIO * times[measurement.after.solution]


def neighbourhoods(problems: Sequence[Problem]) -> list[And]:
    """Predicates for the sizes where a refit to these problems applies. Problems with a similar m share one."""
    groups: list[list[Problem]] = []
    for problem in sorted(problems, key=lambda problem: (_all_but_m(problem), problem.m)):
        if not groups or _all_but_m(problem) != _all_but_m(last := groups[-1][-1]) or problem.m > REACH**2 * last.m:
            groups.append([])
        groups[-1].append(problem)
    return list(map(_size_range, groups)) if len(groups) <= _MOST_NEIGHBOURHOODS else [_size_range(problems)]


def _all_but_m(problem: Problem) -> tuple[int, int, int]:
    return problem.n, problem.k, problem.batch


def _size_range(problems: Sequence[Problem]) -> And:
    """A predicate that each size is within a factor of `REACH` of the range that these problems span."""
    terms = []
    for name in ("FreeSizeA", "FreeSizeB", "BatchSize", "BoundSize"):
        size = Property(name, 0)
        sizes = [int(size(problem) or 1) for problem in problems]
        terms.append(Comparison("GreaterThan", size, math.ceil(min(sizes) / REACH) - 1))
        terms.append(Comparison("LessThan", size, max(sizes) * REACH + 1))
    return And(tuple(terms))


def entry_for(kernel: Solution, rating: Rating, predicate: Predicate) -> Entry:
    """An entry for a kernel. It gets its index when it joins a library."""
    return Entry(0, replace(kernel, split_k=1), rating, SPLITS if kernel.split_k > 1 else (1,), predicate)


def is_contender(samples: list[Sample], fewest: int) -> bool:
    close = any(sample.timed.us < _MISS_RATIO * sample.best for sample in samples)
    return close and len({sample.problem for sample in samples}) >= fewest


def _limits(samples: list[Sample], problems: list[Problem]) -> Predicate:
    """A predicate that offers a kernel only near the m that it was timed at, and in no layout where it spilled."""
    spills_in = {problem.layout for problem in problems} - {sample.problem.layout for sample in samples}
    layouts = [Not(Comparison("Equal", Property("Layout"), layout)) for layout in sorted(spills_in)]
    return And((*layouts, *timed_rows(samples, problems)))


def timed_rows(samples: Sequence[Sample], problems: Sequence[Problem]) -> Iterator[Predicate]:
    """The bounds on m, if the samples do not span those of the problems."""
    timed, rows = [sample.problem.m for sample in samples], Property("FreeSizeB", 0)
    if (least := min(timed) // REACH) > max(_FEW_ROWS, min(problem.m for problem in problems)):
        yield Comparison("GreaterThan", rows, least)
    if (most := REACH * max(timed)) < max(problem.m for problem in problems) / REACH:
        yield Comparison("LessThan", rows, most)
