"""The work and memory traffic that a solution puts on the GPU, wave by wave. A `Rating` turns these into a time."""

import math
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
    together, each = units * (1 if last else occupancy), cdiv(schedule.k_steps, solution.parts)
    repeats, left = (last.unsplit // units, last.programs) if last else divmod(max(0, work_items - 1), together)
    left, run = (left, cdiv(last.tiles * last.k_steps, last.programs)) if last else (left + bool(work_items), each)
    all_steps = max(1, repeats * together * each + left * run)
    step = 2e-3 * solution.block_m * solution.block_n * solution.block_k
    chip_step = step * units / simd_share(work_items / units, solution.warps)
    overhang, traffic = _overhang(layout), 1e-3 * problem.traffic

    def wave_of(repeats: int, programs: int, length: int, in_step: float, scattered: bool = False) -> Wave:
        tiles, count = cdiv(programs, units), programs * length
        share = count / all_steps if length else 1 / (repeats + 1)
        rereads = _rereads(layout, in_step, count, share) if repeats else 0.0
        work = tiles * length * chip_step, count * step, tiles * length * overhang
        requests = 1e-3 * count * _step_bytes(layout, min(in_step, _NEIGHBOURS))
        kilobytes = traffic * share + rereads * scattered
        return Wave(repeats, tiles, length, *work, kilobytes, rereads * (not scattered), requests)

    # Stream-K shares that do not end with a tile all start at different k, so they share nothing in the cache.
    scattered = bool(last and last.programs % last.tiles)
    in_step = 1 if scattered else last.tiles if last else left / solution.parts
    parts = last.programs / last.tiles if last else solution.parts
    sums = (
        last.partial_tiles * solution.block_m * solution.block_n
        if last
        else parts * problem.batch * problem.m * problem.n
    )
    instructions, overlapped = _instructions(layout), solution.schedule == "pingpong"
    return Demand(
        wave_of(repeats, together, each, together / solution.parts),
        wave_of(1, left, run, in_step, scattered),
        4e-3 * sums if parts > 1 else 0.0,
        math.ceil(parts / _PARTIALS_PER_PASS[bool(last)]) - 1,
        instructions * (parts == 1 or bool(last)) * (not overlapped),
        instructions * overlapped,
    )


def _rereads(layout: Layout, in_step: float, count: int, share: float) -> float:
    """The kilobytes of operands that a wave reads again, if `in_step` tiles run together for `count` k-steps in all."""
    problem = layout.problem
    operands = (problem.m + problem.n) * problem.k * problem.passes * problem.operands["a"].itemsize
    read = count * _step_bytes(layout, in_step)
    return 1e-3 * max(0.0, read - operands * problem.batch * share) * min(1.0, operands / _L2_BYTES)


def _step_bytes(layout: Layout, together: float) -> float:
    """A tile's share of the distinct bytes that this many neighbours read in a k-step, in the patch that they cover."""
    problem, solution = layout.problem, layout.solution
    if not (together and problem.m and problem.n):
        return 0.0
    down, across = cdiv(problem.m, solution.block_m), cdiv(problem.n, solution.block_n)
    rows = min(down, max(band_height(down, across, solution, layout.target), together / across), together)
    columns = min(across, together / rows)
    lines = min(rows * solution.block_m, problem.m) + min(columns * solution.block_n, problem.n)
    return lines / (rows * columns) * solution.block_k * problem.operands["a"].itemsize


def _overhang(layout: Layout) -> int:
    """The rows and columns past an edge that TMA has to fill with zeros."""
    problem, solution = layout.problem, layout.solution
    if solution.load != "tma":
        return 0
    m, n = problem.m, problem.n
    overlapped = layout.mainloop.overlapped_axes if m % solution.block_m or n % solution.block_n else ""
    rows = 0 if problem.ragged or ("m" in overlapped and m >= solution.block_m) else -m % solution.block_m
    return rows + (0 if "n" in overlapped and n >= solution.block_n else -n % solution.block_n)


def _instructions(layout: Layout) -> float:
    problem, function = layout.problem, layout.fused and layout.fused.function
    steps = problem.graph.cost + _LOAD_COST * (len(problem.inputs_of_product & problem.operands.keys()) - 2)
    if not function:
        return steps
    width = min(layout.mainloop.slice_width, layout.mainloop.solution.widths[0].size)
    return steps + (function.graph.cost + function.row_totals * _ROW_TOTAL_COST / width) / function.spread
