"""Ratings for kernels that have not been timed.

For gfx942 and gfx950 they rest on evidence: AMD's measured times give the chip's limits, and the cycle model gives the
speed of a main loop. Whatever has no such evidence is estimated from the target's published figures.
"""

from dataclasses import replace
from typing import NamedTuple

from ...backends import backend_of
from ...backends.arithmetic import MXFP4, itemsize_of
from ...dtypes import FP4
from ...layout.mma import mma_for
from ...layout.repacking import copies
from ...layout.workspace import nbytes
from ...problem import Problem
from ...solution import Solution
from ...targets import Target
from .granularity import simd_share
from .limits import Limits, fitted_limits
from .projection import Rating

# Assumptions, not measurements: what a good Triton kernel reaches, and what it pays.
_SHARE_OF_PEAK = 0.6
_SHARE_OF_BANDWIDTH = 0.8
_CACHE_SPEEDUP = 3  # of the caches that feed the tiles, over main memory
_MISSES = 0.3
_LAUNCH_US = 3.0
_NARROW_LOADS = 2  # times as long as wide ones, in a product that is not small
_LOAD_LATENCY_US = 0.7
_MOST_RESIDENTS = 4
_RESIDENT_ACCUMULATORS = 256 * 256  # half of a compute unit's registers
_OVERLAP = 2.0  # the order of the norm that combines a loop's time with fitted limits


class LoopTimes(NamedTuple):
    """A main loop's speed in the cycle model, in microseconds at the target's peak clock."""

    occupancy: int  # workgroups that share a compute unit
    step: float  # for all of them to advance by one k-step
    lone_step: float  # for one workgroup that has the compute unit to itself
    tile: float  # for all their prologues and epilogues


def estimate(solution: Solution, target: Target, arithmetic: str, loop: LoopTimes | None = None) -> Rating:
    limits = fitted_limits(target, arithmetic)
    return (
        within_limits(solution, target, arithmetic, limits, loop) if limits else _assumed(solution, target, arithmetic)
    )


def within_limits(
    solution: Solution, target: Target, arithmetic: str, limits: Limits, loop: LoopTimes | None
) -> Rating:
    """The rating of a loop on a chip with these limits. With no `loop`, it is taken to be an ordinary Triton one."""
    power = limits.power * peak_rate(target, arithmetic)
    rating = replace(
        _assumed(solution, target, arithmetic),
        ideals=((4096, round(_loop_rate(solution, target, arithmetic))),),
        launch=round(limits.launch + _LAUNCH_US * (solution.split_k > 1), 2),
        sustained=round(1 / (1 / power + 1 / _cache_rate(solution, target, arithmetic))),
        bandwidth=round(limits.bandwidth * target.bandwidth, 1),
        overlap=_OVERLAP,
    )
    if loop is None:
        return rating
    step = loop.step / loop.occupancy
    kiloflops = 2e-3 * solution.block_m * solution.block_n * solution.block_k * target.compute_units
    # The time model adds a wait to the multiplies, in a norm. This wait makes up the step of a lone workgroup.
    wait = max(0.0, loop.lone_step**_OVERLAP - (step / simd_share(0, solution.warps)) ** _OVERLAP) ** (1 / _OVERLAP)
    ideals, tile = ((4096, round(kiloflops / step)),), round(loop.tile / loop.occupancy, 3)
    return replace(rating, ideals=ideals, tile=tile, step=round(wait, 3), occupancy=loop.occupancy)


def _loop_rate(solution: Solution, target: Target, arithmetic: str) -> float:
    """The GFLOPS that an ordinary Triton loop is assumed to reach, if its operands arrive in time."""
    subtiled = len(solution.heights + solution.widths) > 2
    return _SHARE_OF_PEAK * (backend_of(target).subtile_efficiency if subtiled else 1) * peak_rate(target, arithmetic)


def _cache_rate(solution: Solution, target: Target, arithmetic: str) -> float:
    """The GFLOPS that the caches can feed. A small tile does less arithmetic for each byte that it loads."""
    area, edges = solution.block_m * solution.block_n, solution.block_m + solution.block_n
    return 2 * area / (edges * itemsize_of(arithmetic)) * _CACHE_SPEEDUP * target.bandwidth


def _assumed(solution: Solution, target: Target, arithmetic: str) -> Rating:
    itemsize = itemsize_of(arithmetic)
    area, edges = solution.block_m * solution.block_n, solution.block_m + solution.block_n
    cache_bandwidth = _CACHE_SPEEDUP * target.bandwidth
    rate = 1 / (1 / _loop_rate(solution, target, arithmetic) + 1 / _cache_rate(solution, target, arithmetic))
    most_residents = backend_of(target).persistent_occupancy if solution.persistent else _MOST_RESIDENTS
    in_flight = max(1, solution.stages - 1)
    by_memory = int(target.shared_memory // (in_flight * edges * solution.block_k * itemsize))
    return Rating(
        ideals=((4096, max(1, round(rate))),),
        launch=_LAUNCH_US * (1 if solution.split_k == 1 else 2),
        tile=round(1e-3 * area * itemsize * target.compute_units / cache_bandwidth, 3),
        instruction=round(2e-3 * area * target.compute_units / (_SHARE_OF_PEAK * target.float_rate), 4),
        step=round(_LOAD_LATENCY_US / in_flight, 3),
        occupancy=max(1, min(most_residents, by_memory, _RESIDENT_ACCUMULATORS // area)),
        bandwidth=round(_SHARE_OF_BANDWIDTH * target.bandwidth, 1),
        misses=_MISSES,
        partials=target.bandwidth / 2,
    )


def rated_as(problem: Problem, target: Target, block_k: int) -> str:
    """The arithmetic whose rates apply. All operands that are widened in the kernel count as "converted"."""
    mma = mma_for(problem.outline, target, block_k)
    if mma.converts and mma.instruction == "dot":
        return "converted"
    return MXFP4 if mma.inputs == (FP4, FP4) else problem.arithmetic


def repacking_us(problem: Problem, target: Target) -> float:
    read = {"b": problem.weight_format.bits / 16} if problem.weight_format else {}  # for each byte that is written
    moved = [(1 + read.get(name, 1)) * nbytes(copy) for name, copy in copies(problem, target).items()]
    return sum(_LAUNCH_US + 1e-3 * size / (_SHARE_OF_BANDWIDTH * target.bandwidth) for size in moved)


def with_narrow_loads(us: float) -> float:
    """A time that was estimated for 16-byte loads, corrected for operands that allow only narrower ones."""
    return us + (_NARROW_LOADS - 1) * max(0.0, us - 3 * _LAUNCH_US)


def peak_rate(target: Target, arithmetic: str) -> float:
    share = {"float32": 1, "float64": 1, "complex64": 1 / 4, "complex128": 1 / 4, "tf32": 0 if target.tf32 else 1}
    if share.get(arithmetic):
        return share[arithmetic] * target.float_rate
    if arithmetic == "tf32" and backend_of(target).tf32_precision == "bf16x3":
        return target.half_rate / 4  # three products, and splitting the operands
    if arithmetic in ("tf32", "converted") or (arithmetic == "mx" and not target.mx):
        return target.half_rate / 2
    if arithmetic == MXFP4:
        return 4 * target.half_rate
    return target.half_rate * (2 if arithmetic != "half" and target.fp8_products else 1)
