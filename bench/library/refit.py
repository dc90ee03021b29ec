"""Rebuild the sm90 library from its raw times, with no GPU: python -m bench.library.refit"""

import argparse
import math
import random
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import torch

import tensile_triton as tt
from tensile_triton.problem import Problem
from tensile_triton.resources import LIBRARIES
from tensile_triton.selection.classes import class_of
from tensile_triton.selection.library.files import read_library
from tensile_triton.selection.library.model import Candidate, Entry, GranularitySelection, Library, Rows
from tensile_triton.selection.library.predicates import And, Predicate, equal
from tensile_triton.tuning.measurement import Measurement, Setup
from tensile_triton.tuning.ratings.fitting import Sample, samples_by_kernel, slowed
from tensile_triton.tuning.ratings.rows import entry_for, timed_rows
from tensile_triton.tuning.ratings.speedups import speedups

from . import times
from .ratings import Rated, fitted
from .rows import kept, rows_for
from .times import TARGET, problem_of
from .workload import GROUPS, drawn

_SHIPPED = LIBRARIES / "sm90.yaml"
# These have too few times. On held-out problems, their rows from an earlier fit pick better than new ones would.
_KEPT = ("float32 NT", "float32 other", "tf32 other", "half portable")
_CLOSE = 1.05  # a kernel must have come this near to winning some problem
_PROBLEMS_PER_SAMPLE = 150  # an entry needs one sample in its class, and one more for each time this many problems
_DOUBT = 0.12  # by which a rating with no evidence is slowed, or rows would keep whichever kernels it flatters
_SEEDS = 5  # draws of the workload, for the problems that rows are chosen on
_PROBLEMS_PER_ROW = 200


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--times", type=Path, default=times.SHIPPED)
    parser.add_argument("--output", type=Path, default=_SHIPPED)
    options = parser.parse_args()
    setup, races = times.read(options.times)
    refitted(read_library(_SHIPPED), setup, [race.measurement for race in races]).save(options.output)


def refitted(old: Library, setup: Setup, measurements: Sequence[Measurement]) -> Library:
    families = _by(lambda problem: problem.family, measurements)
    families = {name: found for name, found in sorted(families.items()) if name not in _KEPT}
    rows = list(_chosen_rows(rated_entries([item for found in families.values() for item in found])))
    assert isinstance(old.root, Rows)
    for predicate in (equal(Family=name) for name in _KEPT):
        rows.append((predicate, [old.entries[leaf.index] for leaf in dict(old.root.rows)[predicate].leaves()]))
    distinct = dict.fromkeys(entry for _, entries in rows for entry in entries)
    numbered = {entry: replace(entry, index=at) for at, entry in enumerate(distinct)}
    root = Rows(tuple((test, GranularitySelection(tuple(numbered[item] for item in row))) for test, row in rows))
    ratios = {name: old.speedups[name] for name in _KEPT} | {
        name: found for name in families if (found := speedups(root, _with_pick(root, families[name]), TARGET))
    }
    provenance = {name: value for name, value in setup._asdict().items() if name != "target"}
    origin = f"fitted to {len(measurements)} problems on {setup.device}"
    return Library(setup.target, True, origin, root, provenance, speedups=ratios)


def rated_entries(measurements: Sequence[Measurement]) -> dict[str, list[Entry]]:
    """For each class of problems, every kernel that might deserve a place. Types of one size are fitted together."""
    entries, classes = defaultdict(list), _by(class_of, measurements)
    for found in _by(lambda problem: str(problem.operands["a"].itemsize), measurements).values():
        kernels, samples = samples_by_kernel(found, TARGET), defaultdict[Rated, list[Sample]](list)
        for kernel, in_all_classes in sorted(kernels.items()):
            for sample in in_all_classes:
                samples[Rated(class_of(sample.problem), kernel)].append(sample)
        for (name, kernel), rating in fitted(samples).items():
            close = any(sample.timed.us < _CLOSE * sample.best for sample in kernels[kernel])
            if close and len(samples[Rated(name, kernel)]) > len(classes[name]) // _PROBLEMS_PER_SAMPLE:
                limits = And(tuple(timed_rows(kernels[kernel], [item.problem for item in classes[name]])))
                evidence = sum((sample.best / sample.timed.us) ** 4 for sample in samples[Rated(name, kernel)])
                entries[name].append(entry_for(kernel, slowed(rating, 1 + _DOUBT / math.sqrt(1 + evidence)), limits))
    return dict(entries)


def _chosen_rows(entries: dict[str, list[Entry]]) -> Iterator[tuple[Predicate, list[Entry]]]:
    problems = list(_drawn_problems())
    for rated_on, predicate in rows_for(list(entries)):
        if own := [problem for problem in problems if predicate(problem) and class_of(problem) == rated_on]:
            own = random.Random(0).sample(own, min(len(own), _PROBLEMS_PER_ROW))
            yield predicate, (row := kept(entries[rated_on], own))
            print(f"{len(row)} entries for {len(own)} problems where {predicate}", flush=True)


def _with_pick(root: Rows[Candidate], measurements: Sequence[Measurement]) -> list[Measurement]:
    """Those in which the library's first choice was timed."""
    picks = (
        answer.candidates[0].solution if (answer := root.rank(item.problem, TARGET)) else None for item in measurements
    )
    return [
        item for item, pick in zip(measurements, picks, strict=True) if pick in {timed.solution for timed in item.times}
    ]


def _by(key: Callable[[Problem], str], measurements: Sequence[Measurement]) -> dict[str, list[Measurement]]:
    groups = defaultdict(list)
    for measurement in measurements:
        groups[key(measurement.problem)].append(measurement)
    return groups


def _drawn_problems() -> Iterator[Problem]:
    """They need no times, so there can be many. Some get an epilogue, or a gate as in an MLP."""
    for at, row in enumerate(row for seed in range(_SEEDS) for row in drawn(GROUPS, seed)):
        yield (problem := problem_of(row))
        if problem.family.startswith(("half NT", "half NN", "half TN")) and problem.batch == 1 and at % 8 == 0:
            gated = problem.layout == "NT" and problem.n % 64 == 0 and at % 16
            yield _gated(problem) if gated else problem_of(row | {"bias": "true", "activation": "gelu_tanh"})


def _gated(problem: Problem) -> Problem:
    a, weight = (torch.empty(rows, problem.k, dtype=torch.bfloat16, device="meta") for rows in (problem.m, problem.n))
    gated: Problem = tt.plan(a, weight.T, TARGET.name, epilogue=_swiglu).problem
    return gated


def _swiglu(v: Any) -> Any:
    gate, up = v.chunk(2, -1)
    return (torch.nn.functional.silu(gate) * up).bfloat16()


if __name__ == "__main__":
    main()
