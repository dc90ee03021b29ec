"""The solutions to time on a problem: what the libraries offer, and the likeliest of the target's whole space."""

from collections.abc import Iterable
from dataclasses import replace

from ...backends import backend_of
from ...layout import objection
from ...layout.repacking import repacked
from ...layout.schedule import Schedule
from ...problem import Problem
from ...selection import select
from ...selection.cost_model.splits import SPLITS, likely_splits
from ...selection.estimated import safe_library
from ...selection.library.model import Library
from ...selection.packed import may_round, packed_tiles
from ...solution import Solution
from ...targets import CPU, Target

_FROM_A_LIBRARY = 10
_FROM_THE_SPACE = 20


def candidates(
    problem: Problem, target: Target, libraries: Iterable[Library], exhaustive: bool = False
) -> list[Solution]:
    """The solutions to time, likeliest first. Ratings and untimed estimates cannot be compared, so each has a quota."""
    if problem.batch_invariant or problem.metric != "device_efficiency":
        return []  # the caller asked for something other than the least time on these sizes
    ranked = select(problem, target).candidates[:_FROM_A_LIBRARY]
    # Repacking solutions come from selection, since no library offers them.
    offered = [candidate.solution for candidate in ranked if candidate.solution.repack]
    for library in libraries:
        if (winner := library.winner(problem)) and not objection(winner.solution, problem, target):
            offered.append(winner.solution)
        offered += [candidate.solution for candidate in library.offers(problem, target)[:_FROM_A_LIBRARY]]
    rest = [solution for solution in space(problem, target) if solution not in offered]
    rest.sort(key=lambda solution: select(problem, target, solution).candidates[0].projected_us)
    return list(dict.fromkeys([*offered, *(rest if exhaustive else rest[:_FROM_THE_SPACE])]))


def space(problem: Problem, target: Target, repacking: bool = True) -> list[Solution]:
    """The solutions that are eligible and not hopeless, each at its likeliest splits; and the same after repacking."""
    found: list[Solution] = []
    for solution in _kernels(problem, target):
        tiles = Schedule(problem, solution, target).work_items
        too_small = tiles > 3000 and solution.block_m * solution.block_n < 128 * 64 and solution.block_m < problem.m
        if not too_small and solution.block_m < 4 * max(problem.m, 17) and 8 * solution.block_m > min(problem.m, 256):
            counts = SPLITS if solution.persistent else _splits(solution, tiles, problem.k, target)
            variants = [replace(solution, split_k=count) for count in (1, *counts)]
            found += likely_splits(variants, problem, target) if solution.persistent else variants
    if repacking and target != CPU and may_round(problem) and (packed := repacked(problem, target)) is not problem:
        found += [solution.repacking for solution in space(packed, target)]
    return [solution for solution in dict.fromkeys(found) if not objection(solution, problem, target)]


def _kernels(problem: Problem, target: Target) -> list[Solution]:
    if problem.weight_format:
        return packed_tiles(problem, target)
    safe = [replace(candidate.solution, split_k=1) for candidate in safe_library(target).offers(problem, target)]
    return backend_of(target).search_space(problem, safe, lambda solution: not objection(solution, problem, target))


def _splits(solution: Solution, tiles: int, k: int, target: Target) -> list[int]:
    """The three splits that come closest to filling the GPU once or twice.

    Pointer kernels, which share a compute unit well, also get the largest likely split.
    """
    fills = {count: tiles * count / target.compute_units for count in SPLITS if 2 * count * solution.block_k <= k}
    likely = [count for count, fill in fills.items() if 0.2 <= fill <= 4]
    nearest = sorted(likely, key=lambda count: min(abs(fills[count] - 0.9), abs(fills[count] / 2 - 0.9)))[:3]
    return nearest + likely[-1:] * (solution.load == "pointer" and not solution.transposed)
