"""The time model: Tensile's granularity score, plus what it leaves out, which is memory, latency and reducing."""

import math
from dataclasses import dataclass

from ..eligibility import workspace
from ..problem import Problem
from ..solution import Solution
from .granularity import Granularities, Ideals, ideal

_SHARPNESS = 4  # limits overlap imperfectly, so they combine as a norm of this order rather than as a maximum


@dataclass(frozen=True)
class Rating:
    """How fast one kernel is. With `ideals` alone, it ranks solutions exactly as Tensile's score does."""

    ideals: Ideals
    launch: float = 0.0  # µs, once
    tile: float = 0.0  # µs that a tile takes beyond its steps, mostly in the epilogue
    step: float = 0.0  # µs that a step takes at the least, waiting for its loads
    residents: int = 1  # programs that fit on a compute unit, and so wait at the same time
    bandwidth: float = math.inf  # GB/s
    partials: float = math.inf  # GB/s at which split-K's sums are written and read back


def project(problem: Problem, solution: Solution, rating: Rating, used: Granularities) -> float:
    """Microseconds."""
    m, n, k, batch = problem.m, problem.n, problem.k, problem.batch
    rounds = math.ceil(used.tiles_per_unit)
    steps = math.ceil(k / (solution.block_k * solution.split_k))
    depth = steps * solution.block_k * solution.split_k if rating.step else k

    score = ideal(rating.ideals, k) * used.total
    multiplying = 2e-3 * m * n * depth * batch / score + rounds * rating.tile
    waiting = math.ceil(rounds / rating.residents) * steps * rating.step
    moving = 1e-3 * problem.traffic / rating.bandwidth
    overlapped: float = (multiplying**_SHARPNESS + waiting**_SHARPNESS + moving**_SHARPNESS) ** (1 / _SHARPNESS)
    return rating.launch + overlapped + 1e-3 * workspace(solution, problem) / rating.partials
