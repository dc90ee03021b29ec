"""A tile's parts, as the source names them. Sides that are not powers of two make a grid of panels."""

from typing import NamedTuple

from ..dtypes import DTYPES
from ..solution import panels
from .expressions import address, shifted, widened
from .spec import Box, KernelSpec, TensorSpec

_ORIGINS = {"m": "row", "n": "col", "k": "start"}  # the variable that holds a tile's first index along each axis


class Side(NamedTuple):
    """One panel's share of the rows or the columns."""

    suffix: str  # of its variables; empty if it is the only one
    offset: int
    size: int
    extent: str  # the size, by name if it has one


class Accumulator(NamedTuple):
    height: Side
    width: Side
    transposed: bool = False

    @property
    def suffix(self) -> str:
        return self.height.suffix + self.width.suffix

    @property
    def name(self) -> str:
        return f"acc{self.suffix}"

    @property
    def shape(self) -> str:
        return f"({', '.join(self._ordered(self.height.extent, self.width.extent))})"

    @property
    def factors(self) -> list[str]:
        return self._ordered(f"a_tile{self.height.suffix}", f"b_tile{self.width.suffix}")

    def _ordered(self, of_rows: str, of_columns: str) -> list[str]:
        return [of_columns, of_rows] if self.transposed else [of_rows, of_columns]


class Block:
    """What each step loads of `a` or `b` for one panel. `axes` are its two, in the order that the product wants."""

    def __init__(self, spec: KernelSpec, tensor: TensorSpec, side: Side, axes: str) -> None:
        self._spec, self.tensor, self.side, self.axes = spec, tensor, side, axes
        self.free = axes.replace("k", "")
        self.first_index = shifted(_ORIGINS[self.free], side.offset)
        # Its variables: the rows or columns, the first step's addresses, the buffers in Gluon, and the loaded values.
        self.indices = f"{_ORIGINS[self.free]}s{side.suffix}"
        self.first, self.ring, self.tile = (f"{tensor.name}_{role}{side.suffix}" for role in ("first", "ring", "tile"))

    @property
    def first_address(self) -> str:
        return address(self.tensor, **{axis: self._vector(axis) for axis in self.axes})

    @property
    def box(self) -> Box:
        return self.tensor.box(**{self.free: self.side.size}, k=self._spec.solution.block_k)

    @property
    def descriptor(self) -> str:
        return self.tensor.descriptor(self.box)

    @property
    def coordinates(self) -> str:
        origins = {self.free: self.first_index, "k": _ORIGINS["k"]}
        return f"[{', '.join(origins.get(axis, axis) for axis in reversed(self.tensor.axes))}]"

    @property
    def load(self) -> str:
        if self.tensor.boxes:
            rows, columns = self.box[-2:]
            return self._oriented(f"{self.descriptor}.load({self.coordinates})", f"{rows}, {columns}", ".T")
        mask = f"{self._vector(self.free)} < {self.free}"
        if self._spec.ragged_k:
            mask = f"({mask}) & ({self._vector('k')} < k - start)"
        offset = "start" if self.tensor.contiguous == "k" else f"start * {self.tensor.name}_k"
        policy = ', cache_modifier=".cg"' * (self._spec.solution.streamed and self.tensor.name == "b")
        loaded = f"tl.load({self.first} + {offset}, {mask}, 0.0{policy})"
        return f"{widened(self.tensor, loaded)}.to(tl.bfloat16)" if self.tensor.as_bits else loaded

    @property
    def buffer(self) -> str:
        """In Gluon: this step's slot in the ring that the producer fills."""
        return self._oriented(f"{self.ring}.index(slot)", str(self.box[-2:]), ".permute((1, 0))")

    def _oriented(self, block: str, shape: str, transpose: str) -> str:
        """TMA delivers a block with its batch axes, and with the contiguous axis last."""
        matrix = f"{block}.reshape({shape})" if len(self.box) > 2 else block
        return matrix + transpose if self.tensor.contiguous == self.axes[0] else matrix

    def _vector(self, axis: str) -> str:
        return ("ks" if axis == "k" else self.indices) + ("[:, None]" if axis == self.axes[0] else "[None, :]")


class Tiling:
    def __init__(self, spec: KernelSpec) -> None:
        self._spec = spec
        solution, named = spec.solution, spec.name == "gemm"
        self.heights = _sides(solution.block_m, "BLOCK_M" if named else None)
        self.widths = _sides(solution.block_n, "BLOCK_N" if named else None)
        self.accumulators = [Accumulator(i, j, solution.transposed) for i in self.heights for j in self.widths]
        self.all_work = " * ".join(["tiles", *spec.outer_sizes])
        self.itemsize = DTYPES[spec.tensors[0].dtype].itemsize

    @property
    def blocks(self) -> list[Block]:
        a, b = self._spec.tensors[:2]
        factors = [(a, self.heights, "mk"), (b, self.widths, "kn")]
        if self._spec.solution.transposed:
            factors = [(b, self.widths, "nk"), (a, self.heights, "km")]
        return [Block(self._spec, tensor, side, axes) for tensor, sides, axes in factors for side in sides]


def _sides(block: int, name: str | None) -> list[Side]:
    if len(found := panels(block)) == 1:
        return [Side("", 0, block, name or str(block))]
    return [Side(str(at), offset, size, str(size)) for at, (offset, size) in enumerate(found)]
