"""How a problem's tiles are dealt to the compute units: in rounds, of which Stream-K shares out the last."""

from typing import NamedTuple

from .problem import Problem
from .problem.descriptor import VECTOR
from .solution import Solution
from .targets import Target

_STINT = 8  # tiles
_FEWEST_STINTS = 5  # for each unit; with fewer, they have no time to drift
_SMALLEST_DRIFTING_TILE = 128 * 128


class Tail(NamedTuple):
    """A last round that is partly empty. Its tiles' steps, laid end to end, are cut into equal runs."""

    unsplit: int  # the tiles before it, which fill whole rounds
    tiles: int
    steps: int  # along k, in each tile
    sharers: int  # the programs that take a run, which is no longer than a tile and so touches at most two

    @property
    def pieces(self) -> int:
        """Each part of a tile that one program sums. Runs that end with a tile make fewer."""
        return self.sharers if self.sharers % self.tiles == 0 else self.sharers + self.tiles - 1


def work(solution: Solution, problem: Problem) -> int:
    """The pieces to compute: one for each tile, batch entry and part of k. For ragged rows, as many as are likely."""
    if problem.ragged == "m":  # each group wastes half a tile
        rows = problem.sizes["m"] + problem.batch * solution.block_m // 2
        return solution.tiles(max(rows, min(problem.batch, problem.sizes["m"]) * solution.block_m), problem.n)
    return solution.tiles(problem.m, problem.n) * problem.batch * solution.parts


def steps(solution: Solution, problem: Problem) -> int:
    """Along k, in a whole tile."""
    return -(-problem.k // solution.block_k) * problem.passes


def tail(solution: Solution, problem: Problem, target: Target) -> Tail | None:
    """None without Stream-K, or if there is nothing for it to share."""
    if not solution.stream_k:
        return None
    tiles, each = work(solution, problem), steps(solution, problem)
    left = tiles % target.compute_units
    sharers = min(target.compute_units, left * min(solution.split_k, each))
    return Tail(tiles - left, left, each, sharers) if sharers > left else None


def stint(solution: Solution, problem: Problem, target: Target) -> int:
    """The neighbouring tiles that a pingpong program takes before it ends, or 0 if it stays for every round.

    Units get unequal shares of memory's bandwidth. Where that is the limit they drift apart, and no longer share
    operands or write side by side. Short programs stay in step, since the GPU starts them in order as units fall free.
    A small tile, or a step that TMA has to fill with zeros, holds every unit back alike.
    """
    large = solution.block_m * solution.block_n >= _SMALLEST_DRIFTING_TILE
    drifts = problem.short and large and not problem.k % solution.block_k
    long = work(solution, problem) >= _FEWEST_STINTS * _STINT * target.compute_units
    return _STINT if solution.schedule == "pingpong" and not solution.stream_k and drifts and long else 0


def busy_units(solution: Solution, problem: Problem, target: Target) -> int:
    """The compute units that get any work."""
    last = tail(solution, problem, target)
    return min(target.compute_units, last.unsplit + last.sharers if last else work(solution, problem))


def flush_axes(solution: Solution, problem: Problem) -> str:
    """TMA is slow to fill what lies past an edge, so along these axes the last tile moves back to end at the edge.

    What it then shares with its neighbour is computed twice, which is safe only if both store the same bits.
    """
    adds_in_place = problem.c or problem.sums_columns or (solution.split_k > 1 and not problem.deterministic)
    panels_differ = not solution.consumers and len(solution.heights) * len(solution.widths) > 1  # in their instruction
    if solution.load != "tma" or solution.stream_k or problem.ragged or adds_in_place or panels_differ:
        return ""
    return "m" * _starts_anywhere(problem, "a", "m") + "n" * _starts_anywhere(problem, "b", "n")


def _starts_anywhere(problem: Problem, name: str, axis: str) -> bool:
    operand = problem.operands[name]
    aligned = operand.contiguous != axis or problem.sizes[axis] * operand.itemsize % VECTOR == 0
    return aligned and not problem.factors[name].block
