"""A tile's parts, as the source names them. Sides that are not powers of two make a grid of subtiles."""

from collections import defaultdict
from functools import cached_property
from typing import NamedTuple

from ..dtypes import COMPLEX, DTYPES
from ..sizes import cdiv, rounded_up
from ..solution import Subtile
from .expressions import unravelled
from .operands import OperandTile, Side
from .spec import KernelSpec, size_name

_WIDEST_WGMMA = 256


class Accumulator(NamedTuple):
    height: Side
    width: Side
    dtype: str
    transposed: bool = False

    @property
    def name(self) -> str:
        return f"acc{self.height.suffix}{self.width.suffix}"

    @property
    def layout(self) -> str:
        """In Gluon, the variable that holds its layout."""
        return self.name.replace("acc", "layout")

    @property
    def sides(self) -> tuple[Side, Side]:
        """In the order that it is held."""
        return (self.width, self.height) if self.transposed else (self.height, self.width)

    @property
    def shape(self) -> str:
        return f"({', '.join([*(side.extent for side in self.sides), *['2'] * (self.dtype in COMPLEX)])})"

    @property
    def element(self) -> str:
        return f"tl.{DTYPES[self.dtype].triton}"

    @property
    def value(self) -> str:
        """The accumulator with D's rows first."""
        turn = ".permute(1, 0, 2)" if self.dtype in COMPLEX else ".T"
        return self.name + turn * self.transposed


class Tile:
    def __init__(self, spec: KernelSpec) -> None:
        assert spec.epilogue
        self._spec, solution = spec, spec.solution
        self._sum_axes = spec.mainloop.sum_axes if spec.mainloop else ()
        self._ragged_k = bool(spec.scheduler and spec.scheduler.ragged == "k")
        self.heights = _sides(solution.heights, {solution.block_m: "BLOCK_M"} if spec.mainloop else {})
        self.widths = _sides(solution.widths, {solution.block_n: "BLOCK_N"} if spec.mainloop else {})
        self.streams = len(spec.function.streams) if spec.function else 1
        self.positions = self.widths  # which differ if a function has several streams
        self.joined = bool(spec.mainloop) and spec.tensor("b").joins_streams  # an accumulator holds both
        if self.joined:
            self.widths = [side._replace(size=2 * side.size, extent=f"2 * {side.extent}") for side in self.widths]
        elif self.streams > 1:
            self.widths = [self.stream_of(side, at) for at in range(self.streams) for side in self.widths]
        self.accumulators = [
            Accumulator(i, j, spec.epilogue.accumulator, solution.transposed) for i in self.heights for j in self.widths
        ]
        # The epilogue slices each accumulator across its lines, which are D's rows unless it slices those.
        self.lines, self.across = (self.widths, self.heights) if solution.slices_rows else (self.heights, self.widths)
        self.all_work = " * ".join(["tiles", *map(size_name, spec.outer_axes)])
        self.itemsize = DTYPES[spec.tensors[0].dtype].itemsize
        self.packings = {DTYPES[tensor.dtype].packing for tensor in spec.tensors[:2]}

    @staticmethod
    def stream_of(side: Side, stream: int) -> Side:
        return side._replace(suffix=f"{side.suffix}_s{stream}", stream=stream)

    @cached_property
    def operands(self) -> list[OperandTile]:
        """The subtiles of the dot's first operand, and then those of its second."""
        a, b = self._spec.tensors[:2]
        order = [(a, self.heights, "mk"), (b, self.widths, "kn")]
        if self._spec.solution.transposed:
            order = [(b, self.widths, "nk"), (a, self.heights, "km")]
        return [OperandTile(self._spec, tensor, side, axes) for tensor, sides, axes in order for side in sides]

    def operands_of(self, acc: Accumulator) -> list[OperandTile]:
        return [x for x in self.operands if x.side == (acc.height if x.free == "m" else acc.width)]

    @cached_property
    def wgmmas(self) -> list[list[Accumulator]]:
        """The accumulators of each of a k-step's WGMMAs. A merged row that is too wide for one is cut in the middle."""
        solution = self._spec.solution
        if not solution.merges:
            return [[acc] for acc in self.accumulators]
        lines = sum(side.size for side in self.across)
        span = rounded_up(cdiv(lines, cdiv(lines, _WIDEST_WGMMA)), solution.unit)
        groups = defaultdict(list)
        for acc in self.accumulators:
            groups[acc.sides[0], acc.sides[1].offset // span].append(acc)
        return list(groups.values())

    def dot_scales(self, acc: Accumulator) -> str:
        """The product of the block scales that multiply one k-step's dot."""
        return " * ".join(x.scale for x in self.operands_of(acc) if x.format.scales_dot)

    @property
    def k_steps(self) -> str:
        """The number of k-steps in a whole tile."""
        k = "k - first" if self._ragged_k else "k"
        return " * ".join([f"tl.cdiv({k}, BLOCK_K)", *map(size_name, self._sum_axes)])

    @property
    def k_position(self) -> dict[str, str]:
        """The index along k, and along any further summed axes, of the k-step numbered `step`."""
        start = "step % tl.cdiv(k, BLOCK_K) * BLOCK_K" if self._sum_axes else "step * BLOCK_K"
        others = unravelled("step // tl.cdiv(k, BLOCK_K)", self._sum_axes)
        return {"start": "first + " * self._ragged_k + start} | others


def _sides(subtiles: list[Subtile], names: dict[int, str]) -> list[Side]:
    if len(subtiles) == 1:
        return [Side("", *subtiles[0], names.get(subtiles[0].size, str(subtiles[0].size)))]
    return [Side(str(at), offset, size, str(size)) for at, (offset, size) in enumerate(subtiles)]
