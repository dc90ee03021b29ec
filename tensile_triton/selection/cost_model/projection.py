"""The time model. It adds the k tail, power, latency and memory traffic to Tensile's granularity score."""

import math
from dataclasses import dataclass

from ...layout import Layout
from ...layout.schedule import work_items
from ...layout.workspace import nbytes
from ...problem import Problem
from ...sizes import cdiv
from ...solution import Solution
from ...targets import Target
from .demand import Demand, demand
from .granularity import Ideals, ideal

OVERLAPS = (1, 12)  # the bounds on `Rating.overlap`

_PASS_US = 0.5  # the latency of one more pass over the partial sums
_KERNEL_US = 2.0  # the latency of one more small kernel
_CONTENTION = 3  # an epilogue takes this many times longer while the other consumer warpgroup multiplies


@dataclass(frozen=True)
class Rating:
    """The speed of one kernel. With `ideals` alone, and no k tail, it ranks solutions as Tensile's score does."""

    ideals: Ideals
    launch: float = 0.0  # fixed µs per call
    tile: float = 0.0  # µs per tile beyond its k-steps, mostly for the store
    instruction: float = 0.0  # µs per tile for each instruction that the epilogue spends on an element
    step: float = 0.0  # the least µs per k-step, which is the latency of its loads
    overhang: float = 0.0  # µs more for each row or column past the edge, which TMA is slow to fill with zeros
    occupancy: int = 1  # programs that fit on a compute unit, and so overlap their latencies
    sustained: float = math.inf  # GFLOPS that the power limit and the L2 cache allow the whole chip
    bandwidth: float = math.inf  # GB/s
    misses: float = 0.0  # the fraction of rereads that miss the cache
    partials: float = math.inf  # GB/s at which partial sums are written and read back
    overlap: float = 4.0  # the limits combine as a p-norm of this order: 1 adds them, and a large one takes the maximum
    cache: float = math.inf  # GB/s at which the L2 cache serves requests


def project(layout: Layout, rating: Rating) -> float:
    """The projected time in µs."""
    time = duration(demand(layout, rating.occupancy), rating, ideal(rating.ideals, layout.problem.k))
    return time + _function_apart_us(layout) if layout.problem.function and not layout.fused else time


def _function_apart_us(layout: Layout) -> float:
    """The GEMM writes v in float32, and a second kernel reads it."""
    return _KERNEL_US + 2e-3 * nbytes(layout.problem.operands["d"]) / layout.target.bandwidth


def floor(problem: Problem, solution: Solution, target: Target, rating: Rating) -> float:
    """A lower bound on the projected time at this split or any smaller one. It is far cheaper to compute."""
    units, order, each = target.compute_units, rating.overlap, cdiv(problem.k, solution.block_k) * problem.passes
    if problem.function:  # its tiles depend on whether it is fused
        tiles = Layout(problem, solution, target).schedule.work_items // solution.parts
    else:
        tiles = work_items(problem, solution, problem.n) // solution.parts
    kiloflops = 2e-3 * solution.block_m * solution.block_n * solution.block_k
    waves = max(1 / solution.split_k, tiles / units) if solution.split_k > 1 else cdiv(tiles, units)
    multiplying = waves * each * kiloflops * units / ideal(rating.ideals, problem.k) + math.ceil(waves) * rating.tile
    sustaining, moving = tiles * each * kiloflops / rating.sustained, 1e-3 * problem.traffic / rating.bandwidth
    limits = math.pow(multiplying**order + sustaining**order + moving**order, 1 / order)
    return 0.999 * (rating.launch + limits) if tiles else 0.0


def duration(asked: Demand, rating: Rating, gflops: float) -> float:
    """The µs that a demand takes at a rating. Fitting calls this with arrays, so it uses only arithmetic."""
    order, hidden = rating.overlap, asked.hidden_epilogue * rating.instruction
    time = rating.launch + hidden + asked.partials / rating.partials + asked.passes * _PASS_US
    for each in (asked.full, asked.last):
        multiplying = each.busiest / gflops + each.tiles * (rating.tile + asked.exposed_epilogue * rating.instruction)
        sustaining = each.kiloflops / rating.sustained  # idle compute units leave their share of power to the rest
        waiting = each.steps * rating.step + each.overhang * rating.overhang
        moving = (each.kilobytes + each.rereads * rating.misses) / rating.bandwidth
        serving = each.requests / rating.cache
        finishing = _CONTENTION * hidden * (each is asked.full)
        limits = multiplying**order, sustaining**order, waiting**order, moving**order, serving**order, finishing**order
        time = time + each.repeats * sum(limits) ** (1 / order)
    return time
