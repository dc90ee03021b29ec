"""Hopper's main loop in Gluon: a producer warp issues TMA loads, and one or two consumer warpgroups issue WGMMA."""

from collections.abc import Iterator
from dataclasses import replace

from ...problem import Outline, Problem
from ...problem.epilogue.function import Function
from ...problem.formats import LONG_BLOCK
from ...solution import Solution
from ...targets import Target
from .tma import TmaLoop

_MAX_ACCUMULATORS_WITH_AMAX = 192  # of the 240 registers that a consumer has
_SPARE_REGISTERS = 192  # of a consumer's, for its accumulators and one operand
_NARROW = 64  # columns
_SWIZZLE_BYTES = 128
_BARRIER_BYTES = 1024  # with what else the kernel keeps beside its buffers


class WarpSpecializedLoop(TmaLoop):
    name = "sm90_warp_specialized"
    language = "gluon"
    prefetches_weights = True

    def __init__(
        self, problem: Problem | Outline, solution: Solution, target: Target, function: Function | None = None
    ) -> None:
        super().__init__(problem, solution, target, function)
        if solution.merged and not self._can_merge():
            self.solution = replace(solution, merged=False)

    def _can_merge(self) -> bool:
        """Subtiles that are adjacent in shared memory are one operand only if each line is a single swizzled row."""
        outline, solution = self.outline, self.solution
        second = outline.operands["a" if solution.transposed else "b"]
        in_rows = second.contiguous == "k" and solution.block_k * second.itemsize <= _SWIZZLE_BYTES
        pipelined = outline.arithmetic in ("half", "fp8_fast") and not outline.weight_format
        return in_rows and pipelined and (solution.transposed or not self.function)

    @property
    def shared_memory(self) -> int:
        solution = self.solution
        unused = -(solution.block_m if solution.transposed else solution.block_n) % solution.unit * solution.merged
        return super().shared_memory + solution.stages * unused * solution.block_k * self.outline.operands["a"].itemsize

    def objections(self) -> Iterator[str]:
        yield from super().objections()
        outline, solution = self.outline, self.solution
        if outline.ragged or not (self.function or self._stores_by_tma("d")):
            yield "it stores by TMA, which needs one output whose rows start and end on 16-byte boundaries"
        if {item.scale_type for item in outline.formats.values()} - {None, "float32"}:
            yield "it multiplies only by block scales that are float32"
        if outline.arithmetic not in ("half", "int8", "fp8_fast", "fp8", "fp8_block"):
            yield "it multiplies only 8- and 16-bit types"
        if outline.arithmetic == "fp8" and solution.block_k > LONG_BLOCK:
            yield f"it moves 8-bit sums to float32 after each step, which must be at most {LONG_BLOCK} long"
        if solution.transposed and outline.sums_columns:
            yield "it stores a few rows at a time, and so cannot sum D's columns for bias_grad"
        if outline.takes_amax and self.accumulators > _MAX_ACCUMULATORS_WITH_AMAX:
            yield f"its {self.accumulators} accumulators a thread leave no registers for amax"

    @property
    def fuses(self) -> bool:
        """Slices of rows would cut across its bands and groups."""
        assert self.function
        reduces = self.function.totals or self.function.group > 1
        return super().fuses and not (reduces and self.solution.slices_rows)

    @property
    def joins_streams(self) -> bool:
        """A narrow WGMMA spends longer reading its first operand than multiplying. A wide one is better left alone."""
        return super().joins_streams and self.solution.widths[0].size <= _NARROW

    def _stores_by_tma(self, tensor: str) -> bool:
        """A function's outputs share staging buffers, so any that differ from the widest go through pointers."""
        if not self.function:
            return super()._stores_by_tma(tensor)
        stores = [node.columns for node in self.function.stores if node.name == tensor and node.columns]
        if not stores or (output := self.problem.operands[tensor]).dtype != self.output.dtype:
            return False
        whole_tiles = self.function.width % self.solution.block_n == 0  # or else TMA must stop at the tensor's edge
        fit = all(self._is_box(item, output) and (whole_tiles or item.last + 1 == output.sizes["n"]) for item in stores)
        return fit and self._suits_store(output.storage)

    @property
    def store(self) -> str:
        return "staged"

    @property
    def staging_buffers(self) -> int:
        """Given room for two, one fills while the other is stored."""
        scales = 4 * self.solution.stages * (self.solution.block_m + self.solution.block_n) * self.mma.promotes
        spare = self.target.shared_memory - self.shared_memory - scales - _BARRIER_BYTES
        return 2 if spare >= self.staging_bytes else 1

    @property
    def settings(self) -> str:
        """The macro that writes a consumer's loop along k."""
        if self.mma.promotes or self.outline.arithmetic == "fp8":
            return "promoted"
        return "from_registers" if self.outline.arithmetic == "half" and self._reuses_first_operand() else "pipelined"

    def _reuses_first_operand(self) -> bool:
        """Each k-step must then end before the next starts. That pays only in tandem, with three subtiles or more."""
        solution = self.solution
        widths = (
            replace(solution, block_n=2 * solution.block_n).widths
            if self.joins_streams
            else solution.widths * self.streams
        )
        first, second = (solution.heights, widths)[:: -1 if solution.transposed else 1]
        registers = len(first) * (sum(subtile.size for subtile in second) // 2 + solution.block_k // 4)
        several = len(second) > 1 and len(first) * len(second) > 2
        return solution.shares > 1 and several and not solution.merged and registers <= _SPARE_REGISTERS
