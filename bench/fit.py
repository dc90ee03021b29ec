"""Turn a sweep's times into the sm90 library: python -m bench.fit TIMES.jsonl..."""

import argparse
import json
import statistics
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tensile_triton import Solution
from tensile_triton.problem import Problem
from tensile_triton.resources import LIBRARIES
from tensile_triton.selection.estimate import SPLITS, estimate
from tensile_triton.selection.files import write_library
from tensile_triton.selection.granularity import Granularities, granularities
from tensile_triton.selection.library import Entry, GranularitySelection, Library, Rows
from tensile_triton.selection.predicates import And, Comparison, Not, Predicate
from tensile_triton.selection.projection import Rating, project
from tensile_triton.selection.properties import Property
from tensile_triton.targets import TARGETS

from .shapes import Shape
from .workload import ROWS

Vector = NDArray[np.float64]

TARGET = TARGETS["sm90"]
_MOST_ENTRIES = 21  # in a row, each one binary; this bounds how often a new m can compile
_FEWEST_SHAPES = 6  # that an entry must have been timed on
_PULL = 0.02  # of each figure towards its estimate, which decides those that the times leave open
_FITTED = ("launch", "tile", "step", "overhang", "sustained", "bandwidth", "partials")


class Sample(NamedTuple):
    shape: int
    problem: Problem
    solution: Solution
    used: Granularities
    residents: int
    time: float
    best: float  # of all the solutions, on this shape


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("times", nargs="+", type=Path)
    parser.add_argument("--output", type=Path, default=LIBRARIES / "sm90.yaml")
    options = parser.parse_args()
    records = [json.loads(line) for path in options.times for line in path.read_text().splitlines()]

    samples: dict[str, dict[Solution, list[Sample]]] = {name: defaultdict(list) for name in ROWS}
    for number, record in enumerate(records):
        problem = Shape(**record["shape"]).problem
        row = next(name for name, row in ROWS.items() if row.predicate(problem))
        times = {Solution(*fields): figures for fields, *figures in record["times"]}
        best = min(time for _, _, time in times.values())
        for solution, (registers, shared, time) in times.items():
            used, residents = granularities(problem, solution, TARGET), _residents(solution, registers, shared)
            samples[row][_kernel(solution)].append(Sample(number, problem, solution, used, residents, time, best))

    rows, count = [], 0
    for name, kernels in samples.items():
        timed = {kernel: found for kernel, found in kernels.items() if len({s.shape for s in found}) >= _FEWEST_SHAPES}
        ratings = {kernel: _fit(kernel, found) for kernel, found in timed.items()}
        kept, efficiency = _keep(timed, ratings)
        entries = [
            Entry(
                count + at,
                replace(kernel, split_k=1),
                ratings[kernel],
                splits=SPLITS if kernel.split_k > 1 else (1,),
                predicate=_limits(kernel, timed[kernel], set(ROWS[name].layouts)),
            )
            for at, kernel in enumerate(kept)
        ]
        rows.append((ROWS[name].predicate, GranularitySelection(tuple(entries))))
        count += len(entries)
        print(f"{name}: {len(kept)} of {len(kernels)} kernels reach {efficiency:.3f} of the best on the fitted shapes")
    origin = f"fitted to {len(records)} generated shapes on {records[0]['device']}"
    write_library(Library(TARGET.name, True, origin, Rows(tuple(rows))), options.output)


def _kernel(solution: Solution) -> Solution:
    """One binary serves every split above 1."""
    return replace(solution, split_k=min(solution.split_k, 2))


def _residents(solution: Solution, registers: int, shared: int) -> int:
    """Hopper's SM has 65,536 registers, and keeps 1 KiB of shared memory for each program."""
    by_memory = (TARGET.shared_memory + 1024) // (shared + 1024)
    return 1 if solution.persistent else min(by_memory, 65536 // (registers * solution.warps * TARGET.warp_size))


def _fit(kernel: Solution, samples: list[Sample]) -> Rating:
    """Least squares on the logarithm of time. A shape counts for more the nearer this kernel comes to winning it."""
    start = estimate(kernel, TARGET, samples[0].problem.arithmetic)
    ((k, rate),) = start.ideals
    residents = statistics.mode(sample.residents for sample in samples)
    start = replace(start, sustained=2 * rate, overhang=0.002 * (kernel.load == "tma"), residents=residents)

    def rating(logarithms: Vector, digits: int = 17) -> Rating:
        factors = np.exp(logarithms).tolist()
        scaled = zip([rate, *(getattr(start, name) for name in _FITTED)], factors, strict=True)
        ideal, *rest = (float(f"{value * factor:.{digits}g}") for value, factor in scaled)
        return replace(start, ideals=((k, ideal),), **dict(zip(_FITTED, rest, strict=True)))  # type: ignore[arg-type]

    weights = np.array([(sample.best / sample.time) ** 2 for sample in samples])

    def residuals(logarithms: Vector) -> Vector:
        trial = rating(logarithms)
        ratios = [project(sample.problem, sample.solution, trial, sample.used) / sample.time for sample in samples]
        return np.concatenate([weights * np.log(ratios), _PULL * logarithms])

    return rating(_least_squares(residuals, np.zeros(1 + len(_FITTED))), digits=4)


def _least_squares(residuals: Callable[[Vector], Vector], x: Vector) -> Vector:
    """Levenberg and Marquardt's method."""
    damping, error = 0.1, residuals(x)
    for _ in range(30):
        jacobian = np.stack([(residuals(x + step) - error) / 1e-5 for step in 1e-5 * np.eye(len(x))], axis=1)
        trial = x - np.linalg.solve(jacobian.T @ jacobian + damping * np.eye(len(x)), jacobian.T @ error).clip(-1, 1)
        if (trial_error := residuals(trial)) @ trial_error < error @ error:
            x, error, damping = trial, trial_error, damping / 3
        else:
            damping *= 5
    return x


def _keep(timed: dict[Solution, list[Sample]], ratings: dict[Solution, Rating]) -> tuple[list[Solution], float]:
    """Add, one at a time, the kernel that most improves what the model would pick; then try exchanging each."""
    kernels = list(timed)
    columns = {shape: at for at, shape in enumerate({sample.shape for found in timed.values() for sample in found})}
    projected = np.full((len(kernels), len(columns)), np.inf)
    regret = np.full(projected.shape, 2.0)  # the logarithm of time over the best; large where nothing was timed
    for row, kernel in enumerate(kernels):
        for sample in timed[kernel]:
            time, at = project(sample.problem, sample.solution, ratings[kernel], sample.used), columns[sample.shape]
            if time < projected[row, at]:
                projected[row, at], regret[row, at] = time, np.log(sample.time / sample.best)

    def regrets(rows: list[int]) -> Vector:
        return np.asarray(regret[rows][projected[rows].argmin(0), np.arange(len(columns))])

    def with_best(rows: list[int]) -> list[int]:
        """One bad miss matters more than several slight ones, hence the square."""
        trials = [rows] * bool(rows) + [[*rows, row] for row in range(len(kernels)) if row not in rows]
        return min(trials, key=lambda trial: float(np.sum(regrets(trial) + 4 * regrets(trial) ** 2)))

    kept: list[int] = []
    for _ in range(_MOST_ENTRIES):
        kept = with_best(kept)
    for row in list(kept):
        kept = with_best([other for other in kept if other != row])
    return sorted(kernels[row] for row in kept), float(np.exp(-regrets(kept).mean()))


def _limits(kernel: Solution, samples: list[Sample], layouts: set[str]) -> Predicate:
    """A kernel is not offered in a layout that it was never timed in, as it spills there; nor for a much larger m."""
    spills_in = layouts - {sample.problem.layout for sample in samples}
    limits: list[Predicate] = [Not(Comparison("Equal", Property("Layout"), layout)) for layout in sorted(spills_in)]
    if max(sample.problem.m for sample in samples) < 256:
        limits.append(Comparison("LessThan", Property("FreeSizeB", 0), 8 * kernel.block_m))
    return And(tuple(limits))


if __name__ == "__main__":
    main()
