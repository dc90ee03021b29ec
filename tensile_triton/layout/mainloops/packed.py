"""The main loop for a packed weight, which it unpacks in registers."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from ...dtypes import FP4
from ...problem import Outline, Problem, WeightFormat
from ...problem.epilogue.function import Function
from ...problem.formats import ROW_PADDING
from ...sizes import cdiv
from ...solution import Solution
from ...targets import Target
from ..mma import Mma
from .pointer import Block, MainLoop
from .warp_specialized import WarpSpecializedLoop

_SHORTEST_STEP = 32  # one run of 4-bit values
_LANE_WORDS = 16  # of a row, which four lanes fetch with one wide load each


class Unpacking(NamedTuple):
    """The settings of `templates/helpers/unpacking.jinja`."""

    format: WeightFormat
    dtype: str  # the type that the weights are unpacked to
    piece: int  # the values along k that are loaded, unpacked and multiplied at once
    promotes: bool  # a group's scale multiplies its dot, in float32, rather than its weights
    by_lane: bool = (
        False  # each lane of an MFMA loads its own quarter of a piece, so that weights never pass through LDS
    )
    pieces_per_load: int = 1  # short pieces are loaded together, so as to read whole sectors


class PackedLoop(MainLoop):
    name = "packed"

    def __init__(
        self, problem: Problem | Outline, solution: Solution, target: Target, function: Function | None = None
    ) -> None:
        super().__init__(problem, solution, target, function)
        self.portable = solution.load != "tma"

    @property
    def fuses(self) -> bool:
        """Each stream must leave 16 rows of the weight for every warp, or warps would unpack the same rows."""
        return super().fuses and (not self.solution.transposed or self.solution.block_n >= 16 * self.solution.warps)

    @cached_property
    def settings(self) -> Unpacking:
        """fp4 times its scale is exact in 16 bits. Other weights would be rounded, so each group's dot is scaled.

        In a tall tile that would cost more than rounding the weights, as the unpacked copy of `repack` does too.
        """
        weights, dtype = self.outline.weight_format, self.outline.operands["a"].dtype
        assert weights
        rounds = self.solution.block_m > weights.exact_rows and dtype in self.backend.paired_types
        promotes = weights.group > 0 and weights.element != FP4 and not rounds
        piece = min(self.solution.block_k, weights.group if promotes else ROW_PADDING)
        if self.target.mfma and self.solution.transposed:
            return Unpacking(weights, dtype, min(piece, _LANE_WORDS * weights.values_per_word), promotes, by_lane=True)
        return Unpacking(
            weights, dtype, piece, promotes, pieces_per_load=min(self.solution.block_k, ROW_PADDING) // piece
        )

    @cached_property
    def mma(self) -> Mma:
        dtype, tf32 = self.settings.dtype, self.outline.tf32 and self.target.tf32
        return Mma("dot", (dtype, dtype), "float32", "float32", tf32, converts=True, promotes=self.settings.promotes)

    def objections(self) -> Iterator[str]:
        solution, a = self.solution, self.outline.operands["a"]
        if solution.load not in ("pointer", "tma"):
            yield f"its {solution.load} loop cannot unpack weights, and so needs repack=True"
        if solution.block_k < _SHORTEST_STEP:
            yield f"a step of {solution.block_k} is shorter than the {_SHORTEST_STEP} weights that are packed together"
        if solution.load == "tma" and not self.backend.tma:
            yield f"it loads by TMA, which {self.target.name} lacks"
        if solution.load == "tma" and not (a.suits_tma and a.contiguous == "k" and a.itemsize == 2):
            yield "it loads a by TMA, which needs a 16-bit type and contiguous rows on 16-byte boundaries"

    def tma_blocks(self, tensor: str) -> list[Block]:
        heights = dict.fromkeys(item.size for item in self.solution.heights)
        by_tma = tensor == "a" and self.solution.load == "tma" and not self.outline.gathers
        return [{"m": height, "k": self.settings.piece} for height in heights] if by_tma else []

    @property
    def shared_memory(self) -> int:
        solution, weights = self.solution, self.settings.format
        line = self.outline.formats["a"].nbytes(solution.block_m) + self.streams * solution.block_n * weights.bits // 8
        buffers = solution.stages if self.backend.copies_to_shared else max(1, solution.stages - 1)
        return buffers * solution.block_k * line


class SpecializedPackedLoop(PackedLoop, WarpSpecializedLoop):  # type: ignore[misc]
    """Hopper's tandem kernel with packed words in its ring. One consumer unpacks while the other multiplies."""

    name = WarpSpecializedLoop.name
    prefetches_weights = False

    def objections(self) -> Iterator[str]:
        yield from super().objections()
        solution = self.solution
        if (solution.schedule, solution.transposed) != ("tandem", True) or self.settings.promotes:
            yield "to unpack weights, consumers need a transposed tandem tile that is taller than half a group"
        if self.settings.format.fragments != self.backend.fragments:
            yield "its consumers unpack in WGMMA's order, and the weight was packed on another kind of device"
        if solution.block_k not in (64, ROW_PADDING):
            yield "its consumers unpack a whole k-step at once, which must be 64 or 128 long"
        if (
            self.outline.ragged
            or not (self.function or self._stores_by_tma("d"))
            or not self.outline.operands["b"].suits_tma
        ):
            yield "it stores by TMA, which needs one output whose rows start and end on 16-byte boundaries"
        if self.outline.sums_columns or self.outline.takes_amax:
            yield "it has no registers to spare for amax or bias_grad"

    def tma_blocks(self, tensor: str) -> list[Block]:
        blocks = WarpSpecializedLoop.tma_blocks(self, tensor)
        words = {"k": self.solution.block_k // self.settings.format.values_per_word}
        return [block | words for block in blocks] if tensor == "b" else blocks

    @property
    def shared_memory(self) -> int:
        solution, weights = self.solution, self.settings.format
        scales = (
            4 * self.streams * solution.block_n * cdiv(solution.block_k, weights.scale_span) if weights.group else 0
        )
        return super().shared_memory + solution.stages * scales + self.staging_bytes
