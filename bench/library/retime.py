"""Time solutions on freshly drawn shapes, for the sm90 library: python -m bench.library.retime [GROUP...] [--seconds N]

The times are added to the file that `python -m bench.library.refit` reads. Unlike `tune`, this runs kernels in its
own process and holds no final race, which makes it faster.
"""

import argparse
import functools
import gc
import multiprocessing
import os
import random
import secrets
import statistics
import time
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

import torch

from tensile_triton import Error, Solution
from tensile_triton.codegen import KernelSpec, lower
from tensile_triton.measure.timing import shuffled
from tensile_triton.problem import Problem
from tensile_triton.runtime.bridge.launcher import preparing
from tensile_triton.runtime.kernel import build_unspilled
from tensile_triton.selection.registry import libraries_for
from tensile_triton.tuning.calibration.shapes import Row
from tensile_triton.tuning.measurement import Timed
from tensile_triton.tuning.search.candidates import candidates
from tensile_triton.tuning.search.compiling import Resources
from tensile_triton.tuning.search.contest import occupancy
from tensile_triton.tuning.search.runner import setup_of
from tensile_triton.tuning.search.trial import Trial

from . import times
from .times import TARGET, Race, problem_of
from .workload import GROUPS, drawn

Offer = Callable[[Problem], list[Solution]]

_CUTOFF = 1.25  # a solution whose first sample is this many times the best gets no more
_ROUNDS = 3


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", default=list(GROUPS), help=f"some of: {', '.join(GROUPS)}")
    parser.add_argument("--seconds", type=float, default=600)
    parser.add_argument("--times", type=Path, default=times.SHIPPED)
    options, setup = parser.parse_args(), setup_of(torch.device("cuda", 0))
    earlier_setup, races = times.read(options.times) if options.times.exists() else (setup, [])
    if earlier_setup != setup:
        parser.error(f"{options.times} has times from {earlier_setup}, but this is {setup}; name another file")
    rows, end = list(drawn(options.groups, secrets.randbelow(10**6))), time.monotonic() + options.seconds
    random.shuffle(rows)
    try:
        for race in timed(rows, _likeliest):
            races.append(race)
            if time.monotonic() > end:
                break
    finally:
        times.write(options.times, setup, races)


def _likeliest(problem: Problem) -> list[Solution]:
    return candidates(problem, TARGET, libraries_for(TARGET))


def timed(rows: Iterable[Row], offer: Offer) -> Iterator[Race]:
    """Other processes choose and compile each row's solutions, ahead of this one."""
    with multiprocessing.get_context("spawn").Pool(max(1, len(os.sched_getaffinity(0)) - 2), os.nice, (10,)) as pool:
        for row, occupancies in pool.imap(functools.partial(_compiled, offer), rows):
            if (race := _race(row, occupancies)).times:
                yield race


def _compiled(offer: Offer, row: Row) -> tuple[Row, dict[Solution, int]]:
    """The solutions that build without spills, with their occupancy. A random order keeps processes off one kernel."""
    solutions, found = offer(problem := problem_of(row)), {}
    for solution in random.sample(solutions, len(solutions)):
        kernels = [_resources(launch.spec) for launch in lower(problem, solution, TARGET)]
        if all(kernels):
            found[solution] = occupancy(solution, max(filter(None, kernels), key=lambda item: item[1]), TARGET)
    return row, found


@functools.cache
def _resources(spec: KernelSpec) -> Resources | None:
    try:
        with preparing([spec]):
            kernel = build_unspilled(spec)
    except Error:
        return None
    return Resources(kernel.registers, kernel.shared_memory)


def _race(row: Row, occupancies: dict[Solution, int]) -> Race:
    gc.collect()  # destroying an old CUDA graph during a later capture would break that capture
    gc.freeze()
    trial, samples = Trial(problem_of(row), torch.device("cuda", 0)), dict[Solution | None, list[float]]()
    for solution in (None, *occupancies):
        try:
            if us := trial.time(solution):
                samples[solution] = [us]
        except Error as error:
            print(f"{row}, {solution}: {error}", flush=True)
    best = min((samples[solution][0] for solution in occupancies if solution in samples), default=0)
    hopeful = [solution for solution, (us,) in samples.items() if not solution or us < _CUTOFF * best]
    for order in shuffled(hopeful, _ROUNDS):
        for solution in order:
            samples[solution] += filter(None, [trial.time(solution)])
    medians = {solution: float(f"{statistics.median(found[-_ROUNDS:]):.4g}") for solution, found in samples.items()}
    return Race(row, medians.get(None), tuple(Timed(key, us, occupancies[key]) for key, us in medians.items() if key))


if __name__ == "__main__":
    main()
