"""AMD's main loop for a small m. The waves share out k, so no operand is needed twice and none passes through LDS."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from ..mma import Mma, mma_for
from .cdna import CdnaLoop, Mfma

_MOST_REGISTERS = 200  # of a thread's 256, for accumulators and the steps in flight


class Decoding(NamedTuple):
    mfma: Mfma


class DecodeLoop(CdnaLoop):
    name = "cdna_decode"
    uses_scaled_mfma = False  # Triton has no batched form of it

    @cached_property
    def mma(self) -> Mma:
        """That of a short step, whatever its own is."""
        return mma_for(self.outline, self.target, block_k=0)

    @property
    def dot_k(self) -> int:
        return self.solution.block_k // self.solution.warps

    def objections(self) -> Iterator[str]:
        yield from super().objections()
        if len(self.solution.heights) * len(self.solution.widths) > 1:
            yield "it takes only tiles whose sides are powers of two"
        if self.dot_k < (least := max(self.mfma.k, 4 * self.mfma.k_width)):
            yield f"its waves share out each step, and each needs at least {least} of it"
        if self.registers > _MOST_REGISTERS:
            yield f"it needs {self.registers} registers for the tile and its operands, and may use {_MOST_REGISTERS}"

    @property
    def accumulators(self) -> int:
        """Every wave has partial sums for the whole tile."""
        return super().accumulators * self.solution.warps

    @property
    def registers(self) -> int:
        solution = self.solution
        step = (solution.block_m + self.block_n) * self.dot_k * self.itemsize
        return self.accumulators + solution.stages * step // (4 * self.target.warp_size)

    @property
    def shared_memory(self) -> int:
        """The waves add their partial sums through it."""
        return 4 * self.solution.warps * self.solution.block_m * self.solution.block_n

    @property
    def settings(self) -> Decoding:
        return Decoding(self.mfma)
