"""The work and memory traffic that a solution puts on the GPU, wave by wave. A `Rating` turns these into a time."""

import math
from collections.abc import Callable
from typing import NamedTuple

from ...layout import Layout
from ...layout.schedule import band_height
from ...sizes import cdiv
from .granularity import simd_share

_L2_BYTES = 50e6  # bytes of L2 cache; the more of the operands fit in it, the less rereading them costs
_NEIGHBOURS = 16  # programs whose reads of one line reach the L2 cache as one, as on Hopper within a GPC
# The partial sums that the second kernel loads at once: for split-K (False) and for Stream-K (True).
_PARTIALS_PER_PASS = {False: 16, True: 4}

_ROW_TOTAL_COST = 1200  # instructions for each row of a slice: the lanes meet, and one stores a partial result
_LOAD_COST = 2  # instructions per element for each tensor that the main loop reads besides a and b


class Wave(NamedTuple):
    """One wave of tiles: the programs that run at the same time."""

    repeats: int
    tiles: int  # tiles on the busiest compute unit
    steps: int  # k-steps per program
    busiest: float  # kiloflops of the whole GPU, if every compute unit did as much as the busiest
    kiloflops: float  # kiloflops of the wave, padding included
    overhang: int  # rows and columns past an edge, summed over the busiest compute unit's k-steps
    kilobytes: float  # this wave's share of the compulsory memory traffic
    rereads: float  # kilobytes read again, since the tiles that share an operand do not all run together
    requests: float  # kilobytes that the L2 cache serves, once neighbours' reads of the same lines are merged


class Demand(NamedTuple):
    full: Wave
    last: Wave
    partials: float  # kilobytes of split-K or Stream-K partial sums in the workspace
    passes: float  # sequential passes that the reduction needs after its first
    exposed_epilogue: float  # instructions per element that the main loop has to wait for
    hidden_epilogue: float  # instructions per element that overlap the other consumer's WGMMAs


def demand(layout: Layout, occupancy: int) -> Demand:
    """The demand of a resolved solution. `occupancy` is the number of programs that fit on a compute unit."""
    problem, solution, schedule = layout.problem, layout.solution, layout.schedule
    units, work_items, last = schedule.units, schedule.work_items, schedule.stream_k
    each, parts = cdiv(schedule.k_steps, solution.parts), float(solution.parts)
    if last:
        together, repeats, left = units, last.unsplit // units, last.programs
        run, parts = cdiv(last.tiles * last.k_steps, left), left / last.tiles
        # Shares that do not end with a tile all start at different k, so they share nothing in the cache.
        scattered = left % last.tiles > 0
        in_step, sums = 1.0 if scattered else last.tiles, last.partial_tiles * solution.block_m * solution.block_n
    else:
        together, run, scattered = units * occupancy, each, False
        repeats = (work_items - 1) // together if work_items else 0
        left = work_items - repeats * together
        in_step, sums = left / parts, solution.parts * problem.batch * problem.m * problem.n
    all_steps = repeats * together * each + left * run or 1
    step = 2e-3 * solution.block_m * solution.block_n * solution.block_k
    chip_step = step * units / simd_share(work_items / units, solution.warps)
    overhang, traffic, step_bytes = _overhang(layout), 1e-3 * problem.traffic, _step_bytes(layout)
    operands = (problem.m + problem.n) * problem.k * problem.passes * problem.operands["a"].itemsize
    uncached = 1.0 if operands > _L2_BYTES else operands / _L2_BYTES

    def wave_of(repeats: int, programs: int, length: int, in_step: float, scattered: bool) -> Wave:
        """`in_step` tiles run together, and so share what they read."""
        tiles, count = cdiv(programs, units), programs * length
        share = count / all_steps if length else 1 / (repeats + 1)
        merged = step_bytes(_NEIGHBOURS if in_step > _NEIGHBOURS else in_step)
        read = count * (step_bytes(in_step) if in_step > _NEIGHBOURS else merged) if repeats else 0.0
        surplus = read - operands * problem.batch * share
        rereads = 1e-3 * surplus * uncached if surplus > 0 else 0.0
        kilobytes, rereads = (traffic * share + rereads, 0.0) if scattered else (traffic * share, rereads)
        busiest, past_edge, requests = tiles * length * chip_step, tiles * length * overhang, 1e-3 * count * merged
        return Wave(repeats, tiles, length, busiest, count * step, past_edge, kilobytes, rereads, requests)

    instructions, overlapped = _instructions(layout), solution.schedule == "pingpong"
    return Demand(
        wave_of(repeats, together, each, together / solution.parts, False),
        wave_of(1, left, run, in_step, scattered),
        4e-3 * sums if parts > 1 else 0.0,
        math.ceil(parts / _PARTIALS_PER_PASS[bool(last)]) - 1,
        instructions * (parts == 1 or bool(last)) * (not overlapped),
        instructions * overlapped,
    )


def _step_bytes(layout: Layout) -> Callable[[float], float]:
    """A tile's share of the distinct bytes that some neighbours read in a k-step, as a function of their number."""
    problem, solution = layout.problem, layout.solution
    m, n, block_m, block_n = problem.m, problem.n, solution.block_m, solution.block_n
    down, across, itemsize = cdiv(m, block_m), cdiv(n, block_n), problem.operands["a"].itemsize
    band = band_height(down, across, solution, layout.target)

    def in_patch(together: float) -> float:
        if not (together and m and n):
            return 0.0
        rows = min(down, max(band, together / across), together)
        columns = min(across, together / rows)
        lines = min(rows * block_m, m) + min(columns * block_n, n)
        return lines / (rows * columns) * solution.block_k * itemsize

    return in_patch


def _overhang(layout: Layout) -> int:
    """The rows and columns past an edge that TMA has to fill with zeros."""
    problem, solution = layout.problem, layout.solution
    if solution.load != "tma":
        return 0
    m, n = problem.m, problem.n
    overlapped = layout.shared_loop.overlapped_axes if m % solution.block_m or n % solution.block_n else ""
    rows = 0 if problem.ragged or ("m" in overlapped and m >= solution.block_m) else -m % solution.block_m
    return rows + (0 if "n" in overlapped and n >= solution.block_n else -n % solution.block_n)


def _instructions(layout: Layout) -> float:
    problem, function = layout.problem, layout.fused and layout.fused.function
    steps = problem.graph.cost + _LOAD_COST * problem.side_loads
    if not function:
        return steps
    width = min(layout.mainloop.slice_width, layout.mainloop.solution.widths[0].size)
    return steps + (function.graph.cost + function.row_totals * _ROW_TOTAL_COST / width) / function.spread
