"""AMD's ping-pong main loop. Each SIMD has two waves, and one multiplies while the other moves data."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from ...problem.descriptor import VECTOR
from .cdna import CdnaLoop, Mfma

_WAVES = 8
_THREADS = 64 * _WAVES
_WORD = 4  # bytes of scales that a thread copies at once
_SHORTEST_STEP = 128  # bytes, which is a cache line
_LONGEST_ROW = 64 * VECTOR  # bytes, which is what a wave copies at once
_MOST_REGISTERS = 208  # of a thread's 256, for accumulators and operands


class Slot(NamedTuple):
    """A buffer in LDS for one k-step of one subtile. Its rows are the operand's contiguous lines."""

    rows: int
    width: int  # in stored elements
    swizzle: tuple[tuple[int, int], ...]  # bits of a row's number, each with what it XORs the row's columns by

    def bases(self, transposed: bool) -> list[list[int]]:
        """The row and column that each bit of an offset stands for, as Gluon's `SharedLinearLayout` takes them."""
        columns = [[0, 1 << bit] for bit in range(self.width.bit_length() - 1)]
        rows = [[1 << bit, dict(self.swizzle).get(1 << bit, 0)] for bit in range(self.rows.bit_length() - 1)]
        return [basis[::-1] if transposed else basis for basis in columns + rows]


class Staggering(NamedTuple):
    mfma: Mfma
    waves: tuple[int, int]  # along m and n
    direct: bool  # loads go straight to LDS
    quartered: bool
    slots: tuple[Slot, ...]  # for the subtiles of a, and then those of b


class StaggeredLoop(CdnaLoop):
    name = "cdna_staggered"
    oldest_triton = (3, 8)  # for `warp_pipeline_stage`

    @property
    def direct(self) -> bool:
        """Only gfx950 loads 16 bytes a lane straight to LDS. On gfx942 one more step waits in registers."""
        return self.target.mx

    @property
    def quartered(self) -> bool:
        """Whether a k-step multiplies the tile a quarter at a time, which needs fewer registers and stages."""
        return self.solution.stages <= 2 and len(self.solution.heights) == len(self.widths) == 2

    def transposes(self, name: str) -> bool:
        return self.direct and self.outline.formats[name].packing == 1

    def objections(self) -> Iterator[str]:
        yield from super().objections()
        solution = self.solution
        if solution.warps != _WAVES:
            yield f"it staggers two waves on each SIMD, and so needs {_WAVES} warps"
        if solution.stages == 1 and not self.quartered:
            yield "with one stage it cuts the tile into quarters, whose sides must be powers of two"
        if min(item.nbytes(solution.block_k) for item in self.outline.formats.values()) < _SHORTEST_STEP:
            yield f"it needs a step of at least {_SHORTEST_STEP} bytes"
        for slot in self.slots:
            if slot.rows * slot.width * self.itemsize < _THREADS * VECTOR or slot.width * self.itemsize > _LONGEST_ROW:
                yield "it needs at least 8 KiB in one step of each subtile, in lines of at most 1 KiB"
        if solution.heights[-1].size < 16 * self.waves[0] or solution.widths[-1].size < 16 * self.waves[1]:
            yield "it needs a 16x16 block of each subtile for each wave"
        if self.registers > _MOST_REGISTERS:
            yield f"it needs {self.registers} registers for the tile and its operands, and may use {_MOST_REGISTERS}"
        yield from self._scale_objections()

    def _scale_objections(self) -> Iterator[str]:
        outline, solution = self.outline, self.solution
        for name, item in outline.formats.items():
            if item.scales_elements:
                scales = outline.operands[f"scale_{name}"]
                if scales.contiguous != "k" or scales.load_width < _WORD:
                    yield f"it loads four scales at a time, so scale_{name} must be contiguous along k, in whole words"
                lines = (solution.heights if name == "a" else solution.widths)[0].size
                if lines * solution.block_k // item.group > _THREADS * _WORD:
                    yield "it copies at most 2 KiB of scales for one step of a subtile"

    @property
    def waves(self) -> tuple[int, int]:
        """The squarer a wave's share of the tile, the less it reads from LDS."""
        tall = self.solution.block_m > self.block_n
        return (4, 2) if tall or self.solution.widths[-1].size < 64 else (2, 4)

    @cached_property
    def slots(self) -> tuple[Slot, ...]:
        sides = {"a": self.solution.heights, "b": self.widths}
        return tuple(self._slot(name, subtile.size) for name in "ab" for subtile in sides[name])

    def _slot(self, name: str, lines: int) -> Slot:
        """Lanes that LDS serves together read the same columns of several rows. The swizzle spreads their banks."""
        depth = self.solution.block_k // self.outline.formats[name].packing
        if self.outline.operands[name].contiguous == "k":
            rows, width, run = lines, depth, VECTOR // self.itemsize
            together = [1, 2, 4, 8] if self.target.mx else [1, 2, 4]
        else:  # a transposing read takes 16 elements of each row
            rows, width, run = depth, lines, 16
            together = [1, 2, 8] if self.itemsize == 2 else [1, 2, 4, 16]
        all_banks = 256 if self.target.mx else 128  # bytes
        colliding = [bit for bit in together if bit * width * self.itemsize >= all_banks]
        return Slot(rows, width, tuple((bit, run << at) for at, bit in enumerate(colliding) if run << at < width))

    @property
    def accumulators(self) -> int:
        """With block scales, only a few MFMAs' products are waiting to be scaled at any time."""
        return self.solution.block_m * self.block_n // _THREADS

    @property
    def registers(self) -> int:
        """For the accumulators, the operands that are being multiplied, and any step on its way to LDS."""
        solution, formats = self.solution, self.outline.formats
        a, b = (formats[name].nbytes(solution.block_k) for name in "ab")
        rows = solution.heights[0].size if self.quartered else solution.block_m
        operands = (rows * a // self.waves[0] + self.block_n * b // self.waves[1]) // (4 * 64)
        staged = 0 if self.direct else (solution.block_m * a + self.block_n * b) // (4 * _THREADS)
        return self.accumulators + operands + staged

    @property
    def shared_memory(self) -> int:
        solution, formats = self.solution, self.outline.formats
        scaled = len(solution.heights) * bool(formats["a"].group) + len(self.widths) * bool(formats["b"].group)
        tiles = sum(slot.rows * slot.width for slot in self.slots) * self.itemsize
        return solution.stages * (tiles + self.direct * scaled * _THREADS * _WORD)

    @property
    def settings(self) -> Staggering:
        return Staggering(self.mfma, self.waves, self.direct, self.quartered, self.slots)
