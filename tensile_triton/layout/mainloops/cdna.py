"""What AMD's two Gluon main loops have in common: 16-byte buffer loads that feed 16x16 MFMAs on gfx942 and gfx950."""

from collections.abc import Iterator
from typing import NamedTuple

from ...dtypes import DTYPES, FP4, FP8
from ...problem.descriptor import VECTOR
from ...resources import EVERY_TRITON, Release, triton_release
from ...solution import Subtile
from .pointer import MainLoop

_VERSIONS = {"gfx942": 3, "gfx950": 4}


class Mfma(NamedTuple):
    version: int  # of CDNA
    k: int  # of one instruction
    k_width: int  # stored elements in the 16 bytes that a lane holds of an operand
    scaled: bool  # it is gfx950's instruction for fp8 and fp4, which can take MX scales


class CdnaLoop(MainLoop):
    language = "gluon"
    portable = False
    takes_few_tiles = True
    oldest_triton: Release = EVERY_TRITON
    uses_scaled_mfma = True

    @property
    def itemsize(self) -> int:
        return DTYPES[self.mma.inputs[0]].itemsize

    @property
    def widths(self) -> list[Subtile]:
        """The subtiles of b, for every stream of an epilogue function."""
        return self.solution.widths * self.streams

    @property
    def block_n(self) -> int:
        return self.solution.block_n * self.streams

    @property
    def fuses(self) -> bool:
        """A stream gathers whole lines from anywhere in b, by 32-bit offsets."""
        assert self.function
        b = self.problem.operands["b"]
        gathers = b.contiguous == "k" and b.span() < 2**31
        fits = not any(self.objections()) and self.shared_memory <= self.target.shared_memory
        return fits and (gathers or not self.function.moves_columns(self.problem.n))

    @property
    def mfma(self) -> Mfma:
        narrow_floats = self.mma.inputs[0] in (*FP8, FP4)
        scaled = self.target.mx and narrow_floats and self.uses_scaled_mfma
        k = 128 if scaled else (64 if self.target.mx and not narrow_floats else 32) // self.itemsize
        return Mfma(_VERSIONS[self.target.name], k, VECTOR // self.itemsize, scaled)

    def objections(self) -> Iterator[str]:
        outline, solution, mma = self.outline, self.solution, self.mma
        if self.target.name not in _VERSIONS:
            yield f"its main loop is written for {' and '.join(_VERSIONS)}"
        if triton_release() < self.oldest_triton:
            yield f"its main loop needs Triton {'.'.join(map(str, self.oldest_triton))} or later"
        if mma.converts or self.itemsize > 2 or mma.product == "float16":
            yield "it multiplies only types of up to 16 bits that the MFMA takes as they are stored, into 32 bits"
        if solution.transposed or solution.mfma != 16 or solution.slice_n:
            yield "it takes only untransposed, unsliced tiles of 16x16 MFMAs"
        if outline.gathers:
            yield "it cannot gather the rows of a"
        if outline.batch_invariant:
            yield "it adds in its own order, and batch_invariant needs a main loop that can take every m"
        if outline.sums_several_axes or outline.listed:
            yield "it takes neither a list of problems nor a sum over several axes"
        if any(item.scales_dot and item.scale_type != "float32" for item in outline.formats.values()):
            yield "it multiplies only by block scales that are float32"
        for name in "ab":
            yield from self._operand_objections(name)

    def _operand_objections(self, name: str) -> Iterator[str]:
        outline, operand = self.outline, self.outline.operands[name]
        if operand.load_width < VECTOR or name in outline.ends_between_loads or operand.empty:
            yield f"it loads 16 bytes at a time, so {name} must be non-empty, with lines that start and end on 16 bytes"
        if operand.contiguous == outline.ragged:
            yield f"it loads 16 bytes at a time, and a group could start anywhere along the lines of {name}"
        if not operand.lines_are_near:
            yield f"it addresses a tile with 32 bits, so the lines of {name} must be at most 1 MiB apart"
        if name in outline.long_scales:
            yield f"it addresses scale_{name} with 32 bits, so that must be under 2 GiB"
        if operand.contiguous != "k" and not self.transposes(name):
            yield f"it needs this {name} to be contiguous along k"

    def transposes(self, name: str) -> bool:
        """Whether it can take this operand with m or n contiguous."""
        return False
