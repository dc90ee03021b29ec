"""Rebuild the sm90 library from its raw times, with no GPU: python -m bench.library.refit"""

import argparse
import itertools
import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import torch

import tensile_triton as tt
from tensile_triton.problem import Problem
from tensile_triton.resources import LIBRARIES
from tensile_triton.selection.library.model import Entry, GranularitySelection, Library, Rows
from tensile_triton.selection.library.predicates import And
from tensile_triton.tuning.measurement import Measurement, Setup
from tensile_triton.tuning.ratings.fitting import Sample, samples_by_kernel
from tensile_triton.tuning.ratings.rows import entry_for, timed_rows
from tensile_triton.tuning.ratings.speedups import speedups

from . import times
from .ratings import Rated, fitted
from .rows import class_of, kept, rows_for
from .times import TARGET, problem_of
from .workload import GROUPS, drawn

_HOPELESS = 1.6  # times the best; a slower sample would only distort a rating where it does not matter
_CLOSE = 1.04  # a kernel must have come this near to winning a problem of its arithmetic
_FEWEST_SAMPLES = 3  # in a class, for an entry in its rows
_SEEDS = 5  # draws of the workload, for the problems that rows are chosen on
_PROBLEMS_PER_ROW = 200


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--times", type=Path, default=times.SHIPPED)
    parser.add_argument("--output", type=Path, default=LIBRARIES / "sm90.yaml")
    options = parser.parse_args()
    setup, races = times.read(options.times)
    library(setup, [race.measurement for race in races]).save(options.output)


def library(setup: Setup, measurements: Sequence[Measurement]) -> Library:
    entries, problems, rows = rated_entries(measurements), list(_drawn_problems()), []
    for rated_on, predicate in rows_for(list(entries)):
        own = [problem for problem in problems if predicate(problem) and class_of(problem) == rated_on]
        own = random.Random(0).sample(own, min(len(own), _PROBLEMS_PER_ROW))
        if own:
            rows.append((predicate, GranularitySelection(tuple(kept(entries[rated_on], own)))))
            print(f"{len(rows[-1][1].entries)} entries for {len(own)} problems where {predicate}", flush=True)
    root, families = Rows(tuple(rows)), _by(lambda item: item.problem.family, measurements)
    ratios = {family: found for family in sorted(families) if (found := speedups(root, families[family], TARGET))}
    provenance = {name: value for name, value in setup._asdict().items() if name != "target"}
    origin = f"fitted to {len(measurements)} problems on {setup.device}"
    return Library(setup.target, True, origin, root, provenance, speedups=ratios)


def rated_entries(measurements: Sequence[Measurement]) -> dict[str, list[Entry]]:
    """For each class of problems, every kernel that might deserve a place."""
    entries, indices = defaultdict(list), itertools.count()
    for _, found in sorted(_by(lambda item: item.problem.arithmetic, measurements).items()):
        kernels, samples = samples_by_kernel(found, TARGET), defaultdict[Rated, list[Sample]](list)
        for kernel, all_classes in sorted(kernels.items()):
            for sample in (sample for sample in all_classes if sample.timed.us < _HOPELESS * sample.best):
                samples[Rated(class_of(sample.problem), kernel)].append(sample)
        for (name, kernel), rating in fitted(samples).items():
            close = any(sample.timed.us < _CLOSE * sample.best for sample in kernels[kernel])
            if close and len(samples[Rated(name, kernel)]) >= _FEWEST_SAMPLES:
                limits = And(tuple(timed_rows(kernels[kernel], [item.problem for item in found])))
                entries[name].append(replace(entry_for(kernel, rating, limits), index=next(indices)))
    return dict(entries)


def _by(key: Any, measurements: Sequence[Measurement]) -> dict[str, list[Measurement]]:
    groups = defaultdict(list)
    for measurement in measurements:
        groups[key(measurement)].append(measurement)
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
