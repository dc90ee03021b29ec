"""A tile's parts, as the source names them. Sides that are not powers of two make a grid of panels."""

from functools import cached_property
from typing import NamedTuple

from ..dtypes import COMPLEX, DTYPES, FP4
from ..solution import Panel
from .blocks import Block, Side
from .conversions import cast
from .expressions import call, unravelled
from .spec import KernelSpec, size_name

_MX_FORMATS = {"float8_e4m3fn": '"e4m3"', "float8_e5m2": '"e5m2"', FP4: '"e2m1"'}


class Accumulator(NamedTuple):
    height: Side
    width: Side
    dtype: str
    transposed: bool = False

    @property
    def suffix(self) -> str:
        return self.height.suffix + self.width.suffix

    @property
    def name(self) -> str:
        return f"acc{self.suffix}"

    @property
    def sides(self) -> tuple[Side, Side]:
        """In the order that it is held."""
        return (self.width, self.height) if self.transposed else (self.height, self.width)

    @property
    def zeros(self) -> str:
        """The arguments of `zeros` that start it."""
        sides = [side.extent for side in self.sides]
        return f"({', '.join([*sides, *['2'] * (self.dtype in COMPLEX)])}), tl.{DTYPES[self.dtype].triton}"

    @property
    def value(self) -> str:
        """With its rows first."""
        turn = ".permute(1, 0, 2)" if self.dtype in COMPLEX else ".T"
        return self.name + turn * self.transposed


class Tiling:
    def __init__(self, spec: KernelSpec) -> None:
        self._spec = spec
        solution = spec.solution
        self.heights = _sides(solution.heights, {solution.block_m: "BLOCK_M"} if spec.product else {})
        self.widths = _sides(solution.widths, {solution.block_n: "BLOCK_N"} if spec.product else {})
        self.accumulators = [
            Accumulator(i, j, spec.accumulator, solution.transposed) for i in self.heights for j in self.widths
        ]
        # The epilogue slices each sum across its lines, which are D's rows unless it slices those.
        self.lines, self.across = (self.widths, self.heights) if solution.slices_rows else (self.heights, self.widths)
        self.all_work = " * ".join(["tiles", *spec.outer_sizes])
        self.itemsize = DTYPES[spec.tensors[0].dtype].itemsize
        self.packings = {DTYPES[tensor.dtype].packing for tensor in spec.tensors[:2]}

    @cached_property
    def blocks(self) -> list[Block]:
        a, b = self._spec.tensors[:2]
        factors = [(a, self.heights, "mk"), (b, self.widths, "kn")]
        if self._spec.solution.transposed:
            factors = [(b, self.widths, "nk"), (a, self.heights, "km")]
        return [Block(self._spec, tensor, side, axes) for tensor, sides, axes in factors for side in sides]

    @property
    def steps(self) -> str:
        """How many the loop along k takes."""
        assert self._spec.product
        k = "k - first" if self._spec.product.ragged == "k" else "k"
        return " * ".join([f"tl.cdiv({k}, BLOCK_K)", *map(size_name, self._spec.product.sum_axes)])

    @property
    def position(self) -> dict[str, str]:
        """Where the step numbered `step` lies."""
        assert self._spec.product
        axes = self._spec.product.sum_axes
        start = "step % tl.cdiv(k, BLOCK_K) * BLOCK_K" if axes else "step * BLOCK_K"
        first = "first + " if self._spec.product.ragged == "k" else ""
        return {"start": first + start} | unravelled("step // tl.cdiv(k, BLOCK_K)", axes)

    def factors(self, acc: Accumulator) -> list[Block]:
        return [block for block in self.blocks if block.side == (acc.height if block.free == "m" else acc.width)]

    @property
    def scale_parameters(self) -> list[str]:
        """Those of the scales that multiply each step's product."""
        scales = {self._spec.tensor(f"scale_{block.tensor.name}") for block in self.blocks if block.scales_sum}
        return [tensor.name for tensor in scales] + [stride.name for tensor in scales for stride in tensor.strides]

    def update(self, acc: Accumulator) -> str:
        """The statement that adds one step's product."""
        assert self._spec.product
        how, options, factors = self._spec.product.method, self._spec.product.dot_options, self.factors(acc)
        tiles = [block.tile for block in factors]
        if how.instruction == "dot_scaled":
            operands = [item for block in factors for item in (block.tile, block.scale, _MX_FORMATS[block.dtype])]
            return f"{acc.name} = {call('tl.dot_scaled', [*operands, acc.name])}"
        if how.instruction == "complex_dot":
            return f"{acc.name} = {call('complex_dot', [*tiles, acc.name])}"
        if how.promotes:
            scales = " * ".join(block.scale for block in factors if block.scales_sum)
            return (
                f"{acc.name} += {cast(call('tl.dot', [*tiles, *options]), how.product, how.accumulator)} * ({scales})"
            )
        return f"{acc.name} = {call('tl.dot', [*tiles, acc.name, *options])}"


def _sides(panels: list[Panel], names: dict[int, str]) -> list[Side]:
    if len(panels) == 1:
        return [Side("", *panels[0], names.get(panels[0].size, str(panels[0].size)))]
    return [Side(str(at), offset, size, str(size)) for at, (offset, size) in enumerate(panels)]
