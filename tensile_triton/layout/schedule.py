"""Tile scheduling: which program computes which tiles. A wave is the tiles that run at the same time."""

from collections.abc import Iterator
from typing import NamedTuple

from ..backends import backend_of
from ..problem import Problem
from ..sizes import cdiv
from ..solution import Solution
from ..targets import Target

_CHUNK = 8  # tiles
_FEWEST_CHUNKS = 5  # for each compute unit; with fewer, the units have no time to drift apart
_SMALLEST_DRIFTING_TILE = 128 * 128


class StreamK(NamedTuple):
    """A last wave that is partly empty. Its tiles' k-steps, laid end to end, are cut into equal runs."""

    unsplit: int  # the tiles before it, which fill whole waves
    tiles: int
    k_steps: int  # in each tile
    programs: int  # that take a run, which is no longer than a tile and so touches at most two

    @property
    def partial_tiles(self) -> int:
        """The number of partial sums. Runs that end where a tile ends make fewer."""
        return self.programs if self.programs % self.tiles == 0 else self.programs + self.tiles - 1


def band_height(down: int, across: int, solution: Solution, target: Target) -> int:
    """The rows of tiles that the kernel's `locate` walks together, in an output of this many tiles."""
    return 1 if down > across <= backend_of(target).widest_row_walk else solution.group_m


def work_items(problem: Problem, solution: Solution, n: int) -> int:
    """One for each tile of `n` columns, batch entry and split-K slice. For ragged rows it is the likely number."""
    if problem.ragged == "m":  # each group that has rows wastes half a tile
        rows = problem.sizes["m"] + problem.busy_groups * solution.block_m // 2
        return solution.tiles(max(rows, problem.busy_groups * solution.block_m), n)
    return solution.tiles(problem.m, n) * problem.batch * solution.parts


class Schedule:
    def __init__(self, problem: Problem, solution: Solution, target: Target, n: int = 0) -> None:
        """The tiles cover `n` columns, which are the problem's unless a function leaves gaps between them."""
        self.problem, self.solution, self.units, self._n = problem, solution, target.compute_units, n or problem.n
        self.k_steps = cdiv(problem.k, solution.block_k) * problem.passes  # in a whole tile
        self.work_items = work_items(problem, solution, self._n)
        self.stream_k = self._stream_k() if solution.stream_k else None  # also None if there is nothing to share

    def _stream_k(self) -> StreamK | None:
        left = self.work_items % self.units
        programs = min(self.units, left * min(self.solution.split_k, self.k_steps))
        return StreamK(self.work_items - left, left, self.k_steps, programs) if programs > left else None

    @property
    def scheduler(self) -> str:
        """The name of its template in `templates/schedulers`."""
        if self.problem.ragged == "m":
            return "ragged"
        if self.stream_k:
            return "stream_k"
        return "chunked" if self.chunk else "persistent" if self.solution.persistent else "data_parallel"

    @property
    def chunk(self) -> int:
        """The neighbouring tiles that a pingpong program takes before it exits, or 0 if it stays for every wave.

        Compute units get unequal shares of memory bandwidth. Where that is the limit they drift apart, and no longer
        share operands or write side by side. Short-lived programs stay in step, since the GPU starts them in order as
        units fall free. A small tile, or a k-step that TMA has to fill with zeros, holds every unit back alike.
        """
        problem, solution = self.problem, self.solution
        large = solution.block_m * solution.block_n >= _SMALLEST_DRIFTING_TILE
        drifts = problem.short and large and not problem.k % solution.block_k
        long = self.work_items >= _FEWEST_CHUNKS * _CHUNK * self.units
        return _CHUNK if solution.schedule == "pingpong" and not self.stream_k and drifts and long else 0

    @property
    def programs(self) -> int:
        """The size of the grid."""
        problem, solution, items = self.problem, self.solution, self.work_items
        if self.stream_k:
            return self.units if self.stream_k.unsplit else self.stream_k.programs
        if self.chunk:
            return cdiv(items, self.chunk)
        if problem.ragged == "m":  # the most tiles that any offsets can make
            rows = problem.sizes["m"]
            items = solution.tiles(rows + min(rows, problem.batch) * solution.block_m, self._n)
        return min(items, self.units) if solution.persistent else items

    @property
    def busy_units(self) -> int:
        """The compute units that get any work."""
        return min(self.units, self.stream_k.unsplit + self.stream_k.programs if self.stream_k else self.work_items)

    def objections(self) -> Iterator[str]:
        problem, solution = self.problem, self.solution
        if solution.split_k > 1 and problem.batch_invariant:
            yield "it splits k, whose workspace would limit m, and batch_invariant needs one solution for every m"
        if problem.grouped or not problem.strided_batched:
            if solution.split_k > 1:
                yield "it splits k, which takes a second launch, and a group has one"
            if solution.persistent and not problem.ragged:
                yield "it is persistent, and a list of problems has a program for each tile"
        if solution.stream_k and problem.sums_columns:
            yield "it finishes tiles in two kernels, which cannot both sum D's columns for bias_grad"
        if solution.stream_k and self.k_steps * self.units**2 >= 2**31:
            yield "it counts the steps that it shares out in 32 bits, and k is too long for that"
