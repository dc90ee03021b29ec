"""The `calibrate` command, which rates this GPU's kernels for all sizes and compares them with torch."""

import contextlib
import itertools
import os
import statistics
import time
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ...errors import ArgumentError, LibraryError
from ...paths import user_path
from ...problem import Problem
from ...resources import VERSION
from ...runtime.devices import default_device, target_of
from ...selection.classes import SPECIAL, class_of
from ...selection.estimated import safe_library
from ...selection.library.model import GranularitySelection, Library, Rows
from ...selection.library.predicates import And, Not, Predicate, equal
from ...selection.registry import calibrated_library_path, libraries_for, shipped_library
from ...selection.vendor import FAMILY_MARGIN
from ...targets import CPU, Target
from ..measurement import Effort, Measurement, Setup
from ..output import Output
from ..ratings.speedups import assured
from ..search.runner import search, setup_of
from .progress import progress_bar
from .survey import Survey, Verdict
from .workload import FEWEST_PROBLEMS, problems_for

_ORIGIN = "calibrated on"
_SEARCHING = 0.94  # of the budget; the rest is for starting up, and for the last fit
_COMPILE_AHEAD = 10  # problems; their candidates are chosen that much sooner, and so with less knowledge


def calibrate(budget: float, output: str | os.PathLike[str] | None = None, fresh: bool = False) -> dict[str, Any]:
    """Go on through the built-in workload for `budget` seconds, write the library, and return a report."""
    if not budget > 0:
        raise ArgumentError(f"budget must be a number of seconds above 0, but is {budget!r}")
    start, device = time.monotonic(), default_device()
    setup, target = setup_of(device), target_of(device)
    store = Output(user_path(output, "output") if output else calibrated_library_path(target.label))
    existing, journal = store.read(target.name)
    if existing and (existing.winners or not existing.origin.startswith(_ORIGIN)):
        raise LibraryError(f"{store.path} was not made by calibrate alone, which would replace it; name another output")
    if existing and existing.is_from_another_gpu(target):
        raise LibraryError(f"{store.path} was {existing.origin}, but this is {setup.device}; name another output")

    surveys, problems = _Surveys(target), problems_for(target)
    earlier = {} if fresh else journal.get(setup, {})
    done = {problem for problem in problems if problem in earlier and earlier[problem].effort > Effort.PARTIAL}
    for problem in filter(done.__contains__, problems):
        surveys.of(problem).add(earlier[problem], resumed=True)
    left, skipped = [problem for problem in problems if problem not in done], {}
    outcomes = search(
        left, device, lambda p: surveys.of(p).candidates(p), Effort.SURVEY, _SEARCHING * budget, _COMPILE_AHEAD
    )
    with progress_bar(f"Calibrating {setup.device}", budget) as announce:
        try:
            with contextlib.closing(outcomes):
                for problem, outcome in outcomes:
                    if isinstance(outcome, str):
                        skipped[str(problem)] = outcome
                    elif outcome.effort > Effort.PARTIAL:
                        store.record(setup, outcome)
                        surveys.of(problem).add(outcome)
                    announce(f"{surveys.measured} problems")
        finally:  # also after Ctrl-C
            announce(f"fitting to {surveys.measured} problems")
            if verdicts := surveys.verdicts():
                store.write(setup, _library(verdicts, setup))
    return {
        "version": 1,
        "tensile_triton": VERSION,
        **setup._asdict(),
        "output": str(store.path) if verdicts else None,
        "seconds": round(time.monotonic() - start),
        "workload": len(problems),
        "measured": surveys.measured,
        "resumed": len(done),
        "checked": sum(len(item.times) for item in surveys.measurements()),
        "families": {family: _summary(verdict) for family, verdict in verdicts.items()},
        "faults": [fault for survey in surveys.by_family.values() for fault in survey.faults()],
        "not_measured": skipped,
    }


class _Surveys:
    """A survey for each family, and for thin and narrow problems. The others lean on the first."""

    def __init__(self, target: Target) -> None:
        self.by_family: dict[str, Survey] = {}
        self._target = target
        self._shipped = libraries_for(target)[-1] if shipped_library(target.family) else safe_library(target)

    def of(self, problem: Problem) -> Survey:
        """On the CPU, every problem has been shrunk until it is narrow."""
        name = problem.family if self._target == CPU else class_of(problem)
        if name not in self.by_family:
            first = next(iter(self.by_family.values()), None)
            self.by_family[name] = Survey(self._target, problem.arithmetic, self._shipped, first)
        return self.by_family[name]

    @property
    def measured(self) -> int:
        return sum(len(survey.measurements) for survey in self.by_family.values())

    def measurements(self) -> Iterator[Measurement]:
        return itertools.chain(*(survey.measurements for survey in self.by_family.values()))

    def verdicts(self) -> dict[str, Verdict]:
        """A family with few problems is left as it was. On the CPU, which is for tests, one is enough."""
        surveys, fewest = self.by_family.items(), 1 if self._target == CPU else FEWEST_PROBLEMS
        return {family: survey.verdict() for family, survey in surveys if len(survey.measurements) >= fewest}


def _library(verdicts: dict[str, Verdict], setup: Setup) -> Library:
    """Once thin or narrow problems have a verdict of their own, their families' rows leave them to it."""
    indices, others = itertools.count(), [Not(holds) for name, holds in SPECIAL.items() if name in verdicts]

    def predicate(name: str) -> Predicate:
        return SPECIAL.get(name) or And((*equal(Family=name).value, *others))

    rows = tuple(
        (predicate(name), GranularitySelection(tuple(replace(entry, index=next(indices)) for entry in entries)))
        for name, (entries, *_) in verdicts.items()
        if entries
    )
    speedups = {
        family: {least: assured(ratios) for least, ratios in verdict.ratios.items()}
        for family, verdict in verdicts.items()
        if verdict.ratios
    }
    return Library(setup.target, True, f"{_ORIGIN} {setup.device}", Rows(rows), speedups=speedups)


def _summary(verdict: Verdict) -> dict[str, Any]:
    classes = [
        {
            "least_m": least,
            "problems": len(ratios),
            "geometric_mean": round(statistics.geometric_mean(ratios), 3),
            "worst": round(min(ratios), 3),
            "rerouted": assured(ratios) >= FAMILY_MARGIN,
        }
        for least, ratios in verdict.ratios.items()
    ]
    return {"kernels": len(verdict.entries), "gain": round(verdict.gain, 3), "classes": classes}
