"""One subtile of an operand in the main loop: its variables, its addresses, and its conversion for the dot."""

import math
from typing import NamedTuple

from ..dtypes import COMPLEX, DTYPES, FP4, FP8
from ..problem.descriptor import SWIZZLE_ROWS, VECTOR
from ..problem.model import GATHER
from ..sizes import cdiv
from .conversions import cast, load, narrowed, widened
from .expressions import address, column_index, column_mask, end, shifted
from .spec import Box, KernelSpec, TensorSpec

_ORIGINS = {"m": "row", "n": "col", "k": "start"}  # the variable that holds a tile's first index along each axis
_MX_NAMES = {"float8_e4m3fn": "e4m3", "float8_e5m2": "e5m2", FP4: "e2m1"}


class Side(NamedTuple):
    """One subtile's share of the tile's rows or columns."""

    suffix: str  # of its variables; empty if it is the only one
    offset: int
    size: int
    extent: str  # the size, by name if it has one
    stream: int = 0  # of an epilogue function


class OperandTile:
    """Of `a` or `b`. `axes` are its two, in the order that the dot takes them."""

    def __init__(self, spec: KernelSpec, tensor: TensorSpec, side: Side, axes: str) -> None:
        assert spec.mainloop
        self._spec, self._loop, self.tensor, self.side, self.axes = spec, spec.mainloop, tensor, side, axes
        which = "ab".index(tensor.name)
        self._factor, self.format = spec.mainloop.factors[which], spec.mainloop.formats[which]
        self._per_word = self._factor.weight_format.values_per_word if self._factor.weight_format else 1
        self.dtype = spec.mainloop.mma.inputs[which]
        self.mx_name = _MX_NAMES.get(self.dtype)
        self.streamed = spec.solution.streamed and tensor.name == "b"
        self.free = axes.replace("k", "")
        self.shares = spec.solution.shares if self.free == axes[0] else 1  # the consumers that each have their own
        self._block: int = getattr(spec.solution, f"block_{self.free}") // self.shares
        # Its variables: the rows or columns, the first k-step's pointers, the loaded values, and their buffers.
        self.indices = f"{_ORIGINS[self.free]}s{side.suffix}"
        roles = (f"{tensor.name}_{role}{side.suffix}" for role in ("first", "tile", "scale", "ring", "scale_ring"))
        self.first, self.tile, self.scale, self.ring, self.scale_ring = roles
        # Merged subtiles have one ring between them, in which a k-step takes several adjacent buffers.
        self.merged = spec.solution.merges and self.free == axes[1]
        self.ring = f"{tensor.name}_ring" if self.merged else self.ring
        # Unpacking and scaling work along the last axis, so such a tile is loaded with k there and turned afterwards.
        self._scaled_by_dot = spec.mainloop.mma.instruction == "dot_scaled"
        reshaped = (self.format.packing > 1 or self.format.scales_elements) and not self._scaled_by_dot
        self._order = f"{self.free}k" if reshaped else axes
        function = spec.function if tensor.name == "b" and "stream" not in tensor.axes else None
        self._columns = function.streams[side.stream] if function and function.moves_columns else None
        self.gathered = tensor.name == "a" and GATHER in spec.signature
        self.lines = f"sources{side.suffix}" if self.gathered else self.indices  # its own rows or columns, in memory
        self._ks = "ks" if self.format.packing == 1 else "pairs"

    def origin(self, share: int = 0) -> str:
        return shifted(_ORIGINS[self.free], self.side.offset + share * self._block)

    def _column_at(self, positions: str) -> str:
        """A function's stream has its own columns at a tile's positions."""
        if not self._columns:
            return positions
        return column_index(self._columns, positions if " + " not in positions else f"({positions})")

    def line_at(self, positions: str) -> str:
        """The index of the operand's row or column at each position, as one factor of an address."""
        return f"({self._column_at(positions)})" if self._columns else positions

    def has_line_at(self, positions: str) -> str:
        return column_mask(self._columns, positions) if self._columns else f"{positions} < {self.free}"

    # Loading through pointers.

    @property
    def find_lines(self) -> str:
        """The statements that set `indices` and `lines`. A wrong gathered row is clamped, so it reads nothing else."""
        statements = [f"{self.indices} = {self.origin()} + tl.arange(0, {self.side.extent})"]
        if self.gathered:
            pointers, lines = address(self._spec.tensor(GATHER), without=["n"], m=self.indices), self.lines
            statements.append(f"{lines} = tl.load({pointers}, {self.indices} < m, 0)")
            wrapped = f"tl.where({lines} < 0, {lines} + rows_of_a, {lines})"
            statements.append(f"{lines} = tl.maximum(tl.minimum({wrapped}, rows_of_a - 1), 0).to(rows_of_a.dtype)")
        return "\n".join(statements)

    @property
    def first_pointers(self) -> str:
        free, ks = self._column_at(self._along(self.free, self.lines)), self._along("k", self._ks)
        free = f"({free})" if self._columns else free
        if self._factor.swizzled:  # the rows of a band take turns, 16 bytes at a time
            lanes, stride = VECTOR // DTYPES[self.tensor.dtype].itemsize, f"{self.tensor.name}_{self.free}"
            base = address(self.tensor, without=(self.free, "k"))
            band = f"{free} // {SWIZZLE_ROWS} * {SWIZZLE_ROWS}"
            run = f"({ks} // {lanes} * {SWIZZLE_ROWS} + {free} % {SWIZZLE_ROWS})"
            return f"{base} + {band} * {stride} + {run} * {lanes} + {ks} % {lanes}"
        return address(self.tensor, without=self._loop.sum_axes, **{self.free: free, "k": ks})

    @property
    def pointers(self) -> str:
        """Of the k-step that begins at `start`."""
        packed = "start" if self.format.packing == 1 else "start // 2"
        others = [axis for axis in self.tensor.axes if axis not in ("k", *self._loop.sum_axes)]
        return address(
            self.tensor, self.first, others, k=f"{SWIZZLE_ROWS} * start" if self._factor.swizzled else packed
        )

    @property
    def mask(self) -> str:
        free = self._along(self.free, self.indices)
        inside = column_mask(self._columns, free) if self._columns else f"{free} < {end(self.tensor, self.free)}"
        left = f"{end(self.tensor, 'k')} - start" if self.format.packing == 1 else "(k - start) // 2"
        return f"({inside}) & ({self._along('k', self._ks)} < {left})" if self._loop.masks_k else inside

    # Loading by TMA.

    @property
    def box(self) -> Box:
        streams = 1 + self.tensor.joins_streams
        depth = self._spec.solution.block_k // self._per_word
        return self.tensor.box(**{self.free: self.side.size // streams}, stream=streams, k=depth)

    @property
    def descriptor(self) -> str:
        return self.tensor.descriptor(self.box)

    def coordinates(self, share: int = 0) -> str:
        start = _ORIGINS["k"] + f" // {self._per_word}" * (self._per_word > 1)
        origins = {self.free: self._column_at(self.origin(share)), "k": start, "stream": str(self.side.stream)}
        return f"[{', '.join(origins.get(axis, axis) for axis in reversed(self.tensor.axes))}]"

    @property
    def as_matrix(self) -> str:
        """The calls that make a buffer an operand. TMA delivers it with its batch axes and the contiguous axis last."""
        turn, shape = ".permute((1, 0))" if self._spec.language == "gluon" else ".T", self.buffer_shape
        flat = f".reshape({math.prod(shape[:-1]), shape[-1]})" * (len(shape) > 2)
        return flat + self._own_lines(0) + turn * (self.tensor.contiguous == self.axes[0])

    # Gluon's rings of buffers.

    @property
    def buffers_per_step(self) -> int:
        """In tandem the two consumers' halves of the first operand lie side by side."""
        return cdiv(self._block, self._spec.solution.unit) if self.merged else self.shares

    @property
    def buffer_shape(self) -> Box:
        return (*self.box[:-2], self._spec.solution.unit, self.box[-1]) if self.merged else self.box

    def buffer(self, share: int | str) -> str:
        """Its buffer for the k-step in `slot`."""
        count, at = self.buffers_per_step, self.side.offset // self._spec.solution.unit if self.merged else share
        return f"{self.ring}.index({f'{count} * slot + {at}' if count > 1 else 'slot'})"

    def destination(self, share: int) -> str:
        return self.buffer(share) + self._own_lines(len(self.box) - 2)

    def _own_lines(self, axis: int) -> str:
        unit = self._spec.solution.unit
        part = self.merged and self.side.size < unit
        return f".slice({self.side.offset % unit}, {self.side.size}, {axis})" * part

    # Block scales.

    @property
    def scale_count(self) -> int:
        """The scales of one dot: 1 if the subtile lies within one block wherever its tile is, or one for each line."""
        return 1 if self.side.size <= self.format.group_width and self._block % self.side.size == 0 else self.side.size

    def scale_pointers(self, indices: str) -> str:
        width = self.format.group_width
        across = indices if width == 1 else f"{indices} // {width}"
        return address(self._scale_tensor, **{self.free: across, "k": f"start // {self.format.group}"})

    @property
    def loaded_scales(self) -> str:
        return self._element_scales if self.format.scales_elements else self._dot_scales

    @property
    def _scale_tensor(self) -> TensorSpec:
        return self._spec.tensor(f"scale_{self.tensor.name}")

    @property
    def _dot_scales(self) -> str:
        single = self.scale_count == 1
        indices = self.indices if not single else f"({self.origin()})" if self.side.offset else self.origin()
        loaded = load(self._scale_tensor, self.scale_pointers(indices), f"{indices} < {self.free}")
        scales = widened(self._scale_tensor, loaded, self._loop.mma.accumulator)
        return scales if single else self._along(self.free, scales, self.axes)

    @property
    def _element_scales(self) -> str:
        """With the free axis first, whichever operand they belong to."""
        scales, group = self._scale_tensor, self.format.group
        free, groups = f"{self.indices}[:, None]", f"(start // {group} + tl.arange(0, BLOCK_K // {group}))[None, :]"
        mask = f"({free} < {self.free}) & ({groups} * {group} < k)" if self._loop.masks_k else f"{free} < {self.free}"
        loaded = load(scales, address(scales, **{self.free: free, "k": groups}), mask)
        return loaded if self._scaled_by_dot else widened(scales, loaded)

    # Converting.

    @property
    def converted(self) -> str:
        """The loaded `tile` in the type and the orientation that the dot takes."""
        return (self._in_dot_type(self.tile) if self._loop.mma.converts else self.tile) + ".T" * (
            self._order != self.axes
        )

    def _in_dot_type(self, value: str) -> str:
        factor, tensor = self._factor, self.tensor
        if self.dtype in COMPLEX:
            value = widened(tensor, value, self.dtype)
            return self._made_opaque(f"conjugate({value})" if factor.conjugated else value)
        found = "float32" if tensor.as_bits else tensor.dtype
        value = widened(tensor, value, found)
        exact = "float64" if found == "float64" else "float32"
        if factor.quantised:
            value, found = f"({cast(value, found, exact)} * {self._quantising_scale(exact)})", exact
        if factor.compute_type:
            value, found = self._rounded(value, found, factor.compute_type)
        if self.format.scales_elements:
            value, found = f"scaled({cast(value, found, exact)}, {self.scale})", exact
        if found != self.dtype == "bfloat16" and not self._spec.backend.rounds_bfloat16:  # the value fits
            return f'{cast(value, found, "float32")}.to(tl.bfloat16, fp_downcast_rounding="rtz")'
        return self._made_opaque(self._rounded(value, found, self.dtype)[0] if found != self.dtype else value)

    def _made_opaque(self, value: str) -> str:
        """A sum of one term hides the narrower type that a float64 operand came from."""
        narrower = DTYPES[self.tensor.dtype].triton != "float64" or self._factor.takes_scale
        if narrower and DTYPES[self.dtype].triton == "float64" and self._spec.backend.needs_opaque_float64:
            return f"tl.sum(tl.expand_dims({value}, 0), 0)"
        return value

    def _rounded(self, value: str, found: str, dtype: str) -> tuple[str, str]:
        """The nearest value of a type, and the type that then holds it."""
        if dtype not in FP8 or dtype in self._spec.target.fp8_casts:
            widest = "float64" if found == "float64" else "float32"
            value, found = (cast(value, found, widest), widest) if dtype == "int8" else (value, found)
            return narrowed(value, found, dtype, as_bits=False), dtype
        bits = narrowed(value, found, dtype, as_bits=True)
        if dtype == self.dtype:
            return f"{bits}.to(tl.{DTYPES[dtype].triton}, bitcast=True)", dtype
        return f"from_{dtype}({bits})", "float32"

    def _quantising_scale(self, dtype: str) -> str:
        name = f"scale_{self.tensor.name}"
        return name if name in self._spec.numbers else widened(self._scale_tensor, f"tl.load({name})", dtype)

    def _along(self, axis: str, vector: str, order: str | None = None) -> str:
        return vector + ("[:, None]" if axis == (order or self._order)[0] else "[None, :]")
