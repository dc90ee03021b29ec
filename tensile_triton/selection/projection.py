"""The time model: Tensile's granularity score, and what that leaves out: the k tail, power, latency and memory."""

import math
from dataclasses import dataclass

from ..problem import Problem
from ..solution import Solution
from .granularity import Granularities, Ideals, score

_SHARPNESS = 4  # the limits overlap imperfectly, so they combine as a norm of this order and not as a maximum


@dataclass(frozen=True)
class Rating:
    """How fast one kernel is. With `ideals` alone, and no k tail, it ranks solutions as Tensile's score does."""

    ideals: Ideals
    launch: float = 0.0  # µs, once
    tile: float = 0.0  # µs that a tile takes beyond its steps, mostly in the epilogue
    step: float = 0.0  # µs that a step takes at the least, waiting for its loads
    overhang: float = 0.0  # µs more for each row or column past the edge, which TMA is slow to fill with zeros
    residents: int = 1  # programs that fit on a compute unit, and so wait at the same time
    sustained: float = math.inf  # GFLOPS that the power limit and the L2 cache allow the whole chip
    bandwidth: float = math.inf  # GB/s
    partials: float = math.inf  # GB/s at which split-K's sums are written and read back


def project(problem: Problem, solution: Solution, rating: Rating, used: Granularities) -> float:
    """Microseconds."""
    rounds = math.ceil(used.tiles_per_unit)
    steps = math.ceil(math.ceil(problem.k / solution.block_k) * problem.passes / solution.split_k)
    kiloflops = 2e-3 * problem.batch * problem.m * problem.n * steps * solution.block_k * solution.split_k

    multiplying = kiloflops / score(rating.ideals, problem.k, used) + rounds * rating.tile
    sustaining = kiloflops / (rating.sustained * used.tile_m * used.tile_n)  # idle units leave their share to the rest
    waiting = math.ceil(rounds / rating.residents) * steps * rating.step
    overhang = (0 if problem.ragged else -problem.m % solution.block_m) + -problem.n % solution.block_n
    waiting += rounds * steps * overhang * rating.overhang
    moving = 1e-3 * problem.traffic / rating.bandwidth
    norm = multiplying**_SHARPNESS + sustaining**_SHARPNESS + waiting**_SHARPNESS + moving**_SHARPNESS
    partials = 4 * solution.split_k * problem.batch * problem.m * problem.n if solution.split_k > 1 else 0
    return rating.launch + math.pow(norm, 1 / _SHARPNESS) + 1e-3 * partials / rating.partials
