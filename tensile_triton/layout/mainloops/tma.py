"""Hopper's main loop in plain Triton, which loads by TMA."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from ...problem.descriptor import VECTOR, Operand, Storage
from ...problem.epilogue.columns import Columns
from .pointer import Block, MainLoop

_WIDEST_JOINED = 128  # columns of each stream, which is half of the widest WGMMA


class TmaLoop(MainLoop):
    name = "tma"
    portable = False

    def objections(self) -> Iterator[str]:
        outline = self.outline
        if not self.backend.tma:
            yield f"it loads by TMA, which {self.target.name} lacks"
        if self.mma.converts:
            yield f"it loads by TMA, and {self.target.name} must convert these operands first"
        if outline.portable:
            yield "it loads by TMA, which cannot follow a swizzle, a list of problems, or offsets along k"
        for name in "b" if outline.gathers else "ab":
            operand = outline.operands[name]
            if not operand.suits_tma:
                yield f"it loads by TMA, so {name} must be non-empty, with contiguous lines on 16-byte boundaries"
            if operand.contiguous != "k" and (operand.itemsize != 2 or (outline.ragged and name == "a")):
                yield f"it loads by TMA, which needs this {operand.dtype} {name} to be contiguous along k"

    @property
    def fuses(self) -> bool:
        assert self.function
        b = self.problem.operands["b"]
        return bool(self.paired_b) or all(self._is_box(columns, b) for columns in self.function.streams)

    @cached_property
    def paired_b(self) -> Operand | None:
        """Halves and alternate columns are both a strided view of a b that is contiguous along k."""
        function, b = self.function, self.problem.operands["b"]
        if not function or len(function.streams) != 2 or b.contiguous != "k" or self.problem.weight_format:
            return None
        gap = function.streams[1].first
        stride = 2 if gap == 1 else 1
        if function.streams != (Columns.run(function.width, stride), Columns.run(function.width, stride, gap)):
            return None
        sizes = {"k": 0, "n": 0, "stream": 2} | b.sizes | {"n": function.width}
        strides = {"k": 0, "n": 0, "stream": gap * b.strides["n"]} | b.strides | {"n": stride * b.strides["n"]}
        return paired if (paired := replace(b, sizes=sizes, strides=strides)).suits_tma else None

    @property
    def joins_streams(self) -> bool:
        """Whether one load and one WGMMA take both streams. ptxas serialises several in a flattened persistent loop."""
        return bool(self.paired_b) and not self.solution.transposed and self.solution.widths[0].size <= _WIDEST_JOINED

    def _is_box(self, columns: Columns, tensor: Operand) -> bool:
        """Whether a tile's positions are a box of the tensor, which starts on 16 bytes."""
        assert self.function
        starts = [columns.first, *(digit.stride for digit in columns.digits[1:])]
        aligned = tensor.contiguous != "n" or all(start * tensor.itemsize % VECTOR == 0 for start in starts)
        return aligned and columns.is_contiguous(self.function.width, self.solution.block_n)

    def tma_blocks(self, tensor: str) -> list[Block]:
        solution = self.solution
        if tensor == "b" or (tensor == "a" and not self.outline.gathers):
            axis, subtiles = ("m", solution.heights) if tensor == "a" else ("n", solution.widths)
            others = {"k": solution.block_k} | ({"stream": 2} if tensor == "b" and self.joins_streams else {})
            return [{axis: size, **others} for size in dict.fromkeys(item.size for item in subtiles)]
        return [{"m": height, "n": width} for height, width in self.slices] if self._stores_by_tma(tensor) else []

    def _stores_by_tma(self, tensor: str) -> bool:
        return tensor == "d" and self._suits_store(self.outline.operands["d"])

    def _suits_store(self, d: Storage) -> bool:
        """TMA writes whole 16-byte units, so D's rows must end on one. It cannot stop at a ragged group's end."""
        castable = d.itemsize in (2, 4) or d.dtype == "int8" or d.dtype in self.target.fp8_casts
        return castable and not self.outline.ragged and d.contiguous == "n" and d.load_width == VECTOR and d.suits_tma

    @property
    def store(self) -> str:
        return "descriptor" if self._stores_by_tma("d") else "pointer"

    @cached_property
    def overlapped_axes(self) -> str:
        """TMA is slow to fill what lies past an edge, so along these axes the last tile overlaps its neighbour.

        What they share is computed twice, which is safe only if both store the same bits.
        """
        outline, solution = self.outline, self.solution
        atomic = solution.split_k > 1 and not outline.deterministic
        instructions_differ = not solution.consumers and len(solution.heights) * len(solution.widths) > 1
        if solution.stream_k or outline.ragged or atomic or instructions_differ or not outline.idempotent:
            return ""
        if self.function and not self.function.graph.idempotent:
            return ""
        across = not self.function or (self.function.is_plain_run and self.function.width % VECTOR == 0)
        return outline.starts_anywhere if across else outline.starts_anywhere.removesuffix("n")
