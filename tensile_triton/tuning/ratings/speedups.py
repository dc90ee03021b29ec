"""A fitted row's speedups over torch, which decide what `enable` reroutes."""

import bisect
import math
import statistics
from collections.abc import Sequence

from ...selection.library.model import Candidate
from ...selection.library.tree import Node
from ...selection.vendor import is_typical
from ...targets import Target
from ..measurement import Measurement

_LEAST_ROWS = (1, 17, 65, 257, 1025, 4097)  # the least m of each class of problems
_FEWEST_PROBLEMS = 4  # a class with fewer problems than this joins the one below
_BAD_LOSS = 0.93


def speedups(row: Node[Candidate], measurements: Sequence[Measurement], target: Target) -> dict[int, float]:
    """The geometric mean of torch's time over that of the row's pick, by the least m of each class."""
    classes = ratios_by_class(measurements, [picked_us(row, measurement, target) for measurement in measurements])
    return {least: round(statistics.geometric_mean(found), 2) for least, found in classes.items()}


def assured(ratios: Sequence[float]) -> float:
    """A speedup that a small sample can vouch for.

    It is the mean less its standard error, and at most 1 if over a tenth of the sample lost badly.
    """
    logarithms = sorted(map(math.log, ratios))
    mean = math.exp(statistics.mean(logarithms) - statistics.pstdev(logarithms) / math.sqrt(len(ratios)))
    sound = len(ratios) >= _FEWEST_PROBLEMS and logarithms[len(ratios) // 10] >= math.log(_BAD_LOSS)
    return round(mean if sound else min(mean, 1.0), 2)


def ratios_by_class(measurements: Sequence[Measurement], picks: Sequence[float | None]) -> dict[int, list[float]]:
    """torch's time over ours, given the µs of each measurement's pick."""
    ratios: dict[int, list[float]] = {least: [] for least in _LEAST_ROWS}
    for measurement, pick in zip(measurements, picks, strict=True):
        if is_typical(measurement.problem) and (ratio := _ratio(measurement, pick)):
            ratios[_LEAST_ROWS[bisect.bisect(_LEAST_ROWS, measurement.problem.m) - 1]].append(ratio)
    for least, lower in zip(_LEAST_ROWS[:0:-1], _LEAST_ROWS[-2::-1], strict=True):
        if len(ratios[least]) < _FEWEST_PROBLEMS:
            ratios[lower] += ratios.pop(least)
    return {least: found for least, found in ratios.items() if found}


def picked_us(row: Node[Candidate], measurement: Measurement, target: Target) -> float | None:
    """The time of the row's first choice among the solutions that were timed."""
    times = {timed.solution: timed.us for timed in measurement.times}
    answer = row.rank(measurement.problem, target)
    return (
        next((times[item.solution] for item in answer.candidates if item.solution in times), None) if answer else None
    )


def _ratio(measurement: Measurement, pick: float | None) -> float | None:
    """torch ran only in the final race, so it is compared with the pick via the winner."""
    best = measurement.after
    if not (pick and measurement.vendor_us):
        return None
    first = next((timed.us for timed in measurement.times if timed.solution == best.solution), best.us)
    return measurement.vendor_us / best.us * first / pick
