"""What a solution asks of the chip, round by round. How long that takes is for a rating to say."""

import math
from typing import NamedTuple

from ..problem import Problem
from ..rounds import flush_axes, steps, tail, work
from ..solution import Solution
from ..targets import Target
from .granularity import simd_share

_CACHE = 50e6  # bytes; the more of the operands fit, the less it matters how often they are read
_IN_FLIGHT = {False: 16, True: 4}  # the parts that split-K's second kernel loads at once, and that Stream-K's does

# Instructions for each element of D. The activations that are not listed take an exponential.
_FOR_A_TENSOR = 2
_FOR_AN_ACTIVATION = {None: 0, "abs": 1, "relu": 2, "leaky_relu": 3, "clipped_relu": 4, "clamp": 4, "gelu": 14}
_FOR_AN_EXPONENTIAL = 10


class Round(NamedTuple):
    """The programs that run at the same time."""

    repeats: int
    tiles: int  # on the busiest unit
    steps: int  # along k, for each program
    busiest: float  # kiloflops, if every unit did as much as the busiest
    kiloflops: float  # padding included
    overhang: int  # rows and columns past an edge, in all the busiest unit's steps
    kilobytes: float  # its share of what must move
    rereads: float  # kilobytes more, since tiles that share an operand do not all run together


class Demand(NamedTuple):
    full: Round
    last: Round
    partials: float  # kilobytes of sums that are set aside
    passes: float  # that adding them takes, one after another
    in_line: float  # the epilogue's instructions for each element, if the multiplies wait for them
    beside: float  # or if another team multiplies meanwhile


def demand(problem: Problem, solution: Solution, target: Target, residents: int) -> Demand:
    """`residents` programs fit on a compute unit."""
    units, pieces, last = target.compute_units, work(solution, problem), tail(solution, problem, target)
    together, each = units * (1 if last else residents), -(-steps(solution, problem) // solution.parts)
    repeats, left = (last.unsplit // units, last.sharers) if last else divmod(max(0, pieces - 1), together)
    left, run = (left, -(-last.tiles * last.steps // last.sharers)) if last else (left + bool(pieces), each)
    all_steps = max(1, repeats * together * each + left * run)
    step = 2e-3 * solution.block_m * solution.block_n * solution.block_k
    chip_step = step * units / simd_share(pieces / units, solution.warps)
    overhang, traffic = _overhang(problem, solution), 1e-3 * problem.traffic

    def round_of(repeats: int, programs: int, length: int, in_step: float, scattered: bool = False) -> Round:
        tiles, count = -(-programs // units), programs * length
        share = count / all_steps if length else 1 / (repeats + 1)
        rereads = _rereads(problem, solution, in_step, count, share) if repeats else 0.0
        work = tiles * length * chip_step, count * step, tiles * length * overhang
        return Round(repeats, tiles, length, *work, traffic * share + rereads * scattered, rereads * (not scattered))

    # Runs that do not end with a tile all start at different places along k, so the cache has nothing for them.
    scattered = bool(last and last.sharers % last.tiles)
    in_step = 1 if scattered else last.tiles if last else left / solution.parts
    parts = last.sharers / last.tiles if last else solution.parts
    sums = last.pieces * solution.block_m * solution.block_n if last else parts * problem.batch * problem.m * problem.n
    instructions, overlapped = _instructions(problem), solution.schedule == "pingpong"
    return Demand(
        round_of(repeats, together, each, together / solution.parts),
        round_of(1, left, run, in_step, scattered),
        4e-3 * sums if parts > 1 else 0.0,
        math.ceil(parts / _IN_FLIGHT[bool(last)]) - 1,
        instructions * (parts == 1 or bool(last)) * (not overlapped),
        instructions * overlapped,
    )


def _rereads(problem: Problem, solution: Solution, in_step: float, count: int, share: float) -> float:
    """`in_step` tiles move along k together, in a patch that `locate` shapes, for `count` steps in all."""
    if not (count and problem.m and problem.n):
        return 0.0
    down, across = -(-problem.m // solution.block_m), -(-problem.n // solution.block_n)
    rows = min(down, max(solution.group_m, in_step / across), in_step)
    columns = min(across, in_step / rows)
    lines = min(rows * solution.block_m, problem.m) + min(columns * solution.block_n, problem.n)
    itemsize = problem.operands["a"].itemsize
    operands = (problem.m + problem.n) * problem.k * problem.passes * itemsize
    read = lines / (rows * columns) * solution.block_k * itemsize * count
    return 1e-3 * max(0.0, read - operands * problem.batch * share) * min(1.0, operands / _CACHE)


def _overhang(problem: Problem, solution: Solution) -> int:
    if solution.load != "tma":
        return 0
    flush, m, n = flush_axes(solution, problem), problem.m, problem.n
    rows = 0 if problem.ragged or ("m" in flush and m >= solution.block_m) else -m % solution.block_m
    return rows + (0 if "n" in flush and n >= solution.block_n else -n % solution.block_n)


def _instructions(problem: Problem) -> int:
    tensors = len(problem.operands) - 3
    activation = _FOR_AN_ACTIVATION.get(problem.epilogue.activation, _FOR_AN_EXPONENTIAL)
    return _FOR_A_TENSOR * tensors + activation * (1 + problem.epilogue.gradient)
