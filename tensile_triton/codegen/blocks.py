"""What each step of the loop along k loads of an operand, and how that becomes a factor of the product."""

from typing import NamedTuple

from ..dtypes import COMPLEX, DTYPES, FP8
from ..problem.descriptor import SWIZZLE_ROWS, VECTOR
from ..problem.model import LONG_BLOCK, MX_BLOCKS
from .conversions import cast, load, narrowed, widened
from .expressions import address, end, shifted
from .spec import Box, KernelSpec, TensorSpec

_ORIGINS = {"m": "row", "n": "col", "k": "start"}  # the variable that holds a tile's first index along each axis


class Side(NamedTuple):
    """One panel's share of the rows or the columns."""

    suffix: str  # of its variables; empty if it is the only one
    offset: int
    size: int
    extent: str  # the size, by name if it has one


class Block:
    """Of `a` or `b`, for one panel. `axes` are its two, in the order that the product wants."""

    def __init__(self, spec: KernelSpec, tensor: TensorSpec, side: Side, axes: str) -> None:
        assert spec.product
        self._spec, self._product, self.tensor, self.side, self.axes = spec, spec.product, tensor, side, axes
        which = "ab".index(tensor.name)
        self._factor, self.dtype = spec.product.factors[which], spec.product.method.inputs[which]
        self._packing = DTYPES[tensor.dtype].packing
        self._scaled_by_instruction = spec.product.method.instruction == "dot_scaled"
        self.free = axes.replace("k", "")
        self._block: int = getattr(spec.solution, f"block_{self.free}")
        self.line = _ORIGINS[self.free]
        self.first_index = self.origin(0)
        # Its variables: the rows or columns, the first step's addresses, the buffers in Gluon, and the loaded values.
        self.indices = f"{self.line}s{side.suffix}"
        roles = ("first", "ring", "tile", "scale")
        self.first, self.ring, self.tile, self.scale = (f"{tensor.name}_{role}{side.suffix}" for role in roles)
        self.scales = f"{tensor.name}_scales{side.suffix}"  # in Gluon, a ring for them too
        # Unpacking and scaling work along the last axis, so such a block is loaded with k there and turned afterwards.
        reshaped = (self._packing > 1 or self._factor.block in MX_BLOCKS) and not self._scaled_by_instruction
        self._order = f"{self.free}k" if reshaped else axes

    @property
    def scales_sum(self) -> bool:
        return self._factor.block == LONG_BLOCK

    @property
    def first_address(self) -> str:
        free, ks = self._along(self.free, self.indices), self._along("k", self._ks)
        if self._factor.swizzled:  # the rows of a band take turns, 16 bytes at a time
            lanes, stride = VECTOR // DTYPES[self.tensor.dtype].itemsize, f"{self.tensor.name}_{self.free}"
            base = address(self.tensor, without=(self.free, "k"))
            band = f"{free} // {SWIZZLE_ROWS} * {SWIZZLE_ROWS}"
            run = f"({ks} // {lanes} * {SWIZZLE_ROWS} + {free} % {SWIZZLE_ROWS})"
            return f"{base} + {band} * {stride} + {run} * {lanes} + {ks} % {lanes}"
        return address(self.tensor, without=self._product.sum_axes, **{self.free: free, "k": ks})

    @property
    def box(self) -> Box:
        return self.tensor.box(**{self.free: self.side.size}, k=self._spec.solution.block_k)

    @property
    def descriptor(self) -> str:
        return self.tensor.descriptor(self.box)

    @property
    def shares(self) -> int:
        """The teams that each have such a block of their own."""
        return self._spec.solution.shares if self.free == self.axes[0] else 1

    def origin(self, share: int) -> str:
        return shifted(self.line, self.side.offset + share * self._block // self.shares)

    def coordinates(self, share: int = 0) -> str:
        origins = {self.free: self.origin(share), "k": _ORIGINS["k"]}
        return f"[{', '.join(origins.get(axis, axis) for axis in reversed(self.tensor.axes))}]"

    def slot(self, share: int | str, ring: str = "") -> str:
        """In Gluon: this step's place in a ring that the producer fills."""
        return f"{ring or self.ring}.index({'slot' if self.shares == 1 else f'{self.shares} * slot + {share}'})"

    @property
    def buffer(self) -> str:
        return self._oriented(self.slot("ME"), str(self.box[-2:]), ".permute((1, 0))")

    @property
    def statements(self) -> list[str]:
        """Those that leave this step's values in `tile`, and their scales in `scale`."""
        lines = [f"{self.scale} = {self._mx_scales}"] if self._factor.block in MX_BLOCKS else []
        if self.scales_sum:
            lines.append(f"{self.scale} = {self._sum_scales}")
        if self.tensor.boxes:
            rows, columns = self.box[-2:]
            loaded = self._oriented(f"{self.descriptor}.load({self.coordinates()})", f"{rows}, {columns}", ".T")
            return [*lines, f"{self.tile} = {loaded}"]
        turn = ".T" * (self._order != self.axes)
        if self._factor.quantised or (self._factor.block in MX_BLOCKS and not self._scaled_by_instruction):
            return [*lines, f"{self.tile} = {self._load}", f"{self.tile} = {self._converted(self.tile)}{turn}"]
        return [*lines, f"{self.tile} = {self._converted(self._load)}{turn}"]

    @property
    def scale_count(self) -> int:
        """Of a step's product: 1 if the panel lies within one block wherever its tile is, or else one for each line."""
        block = self._block // self.shares
        return 1 if self.side.size <= self._factor.block_width and block % self.side.size == 0 else self.side.size

    def scale_pointers(self, indices: str) -> str:
        width = self._factor.block_width
        across = indices if width == 1 else f"{indices} // {width}"
        return address(self._scale_tensor, **{self.free: across, "k": f"start // {LONG_BLOCK}"})

    @property
    def _scale_tensor(self) -> TensorSpec:
        return self._spec.tensor(f"scale_{self.tensor.name}")

    @property
    def _sum_scales(self) -> str:
        single = self.scale_count == 1
        indices = self.indices if not single else f"({self.first_index})" if self.side.offset else self.first_index
        loaded = load(self._scale_tensor, self.scale_pointers(indices), f"{indices} < {self.free}")
        scales = widened(self._scale_tensor, loaded, self._product.method.accumulator)
        return scales if single else self._along(self.free, scales, self.axes)

    @property
    def _ks(self) -> str:
        return "ks" if self._packing == 1 else "pairs"

    @property
    def _load(self) -> str:
        mask = f"{self._along(self.free, self.indices)} < {end(self.tensor, self.free)}"
        if self._product.ragged_k:
            left = f"{end(self.tensor, 'k')} - start" if self._packing == 1 else "(k - start) // 2"
            mask = f"({mask}) & ({self._along('k', self._ks)} < {left})"
        start = f"{SWIZZLE_ROWS} * start" if self._factor.swizzled else "start" if self._packing == 1 else "start // 2"
        others = [axis for axis in self.tensor.axes if axis not in ("k", *self._product.sum_axes)]
        pointers = address(self.tensor, self.first, without=others, k=start)
        streamed = self._spec.solution.streamed and self.tensor.name == "b"
        return load(self.tensor, pointers, mask, ', cache_modifier=".cg"' * streamed)

    @property
    def _mx_scales(self) -> str:
        """With the free axis first, whichever operand they belong to."""
        scales, block = self._scale_tensor, self._factor.block
        free, blocks = f"{self.indices}[:, None]", f"(start // {block} + tl.arange(0, BLOCK_K // {block}))[None, :]"
        mask = f"{free} < {self.free}"
        if self._product.ragged_k:
            mask = f"({mask}) & ({blocks} * {block} < k)"
        loaded = load(scales, address(scales, **{self.free: free, "k": blocks}), mask)
        return loaded if self._scaled_by_instruction else widened(scales, loaded)

    def _converted(self, value: str) -> str:
        factor, tensor = self._factor, self.tensor
        if not self._product.method.converts:
            return value
        if self.dtype in COMPLEX:
            value = widened(tensor, value, self.dtype)
            return self._made_opaque(f"conjugate({value})" if factor.conjugated else value)
        found = "float32" if tensor.as_bits else tensor.dtype
        value = widened(tensor, value, found)
        exact = "float64" if found == "float64" else "float32"
        if factor.quantised:
            value, found = f"({cast(value, found, exact)} * {self._quantiser(exact)})", exact
        if factor.compute_type:
            value, found = self._rounded(value, found, factor.compute_type)
        if factor.block in MX_BLOCKS:
            value, found = f"scaled({cast(value, found, exact)}, {self.scale})", exact
        if found != self.dtype == "bfloat16" and self._spec.target.backend == "hip":
            # The value fits, and most of AMD's GPUs take several instructions to round one.
            return f'{cast(value, found, "float32")}.to(tl.bfloat16, fp_downcast_rounding="rtz")'
        return self._made_opaque(self._rounded(value, found, self.dtype)[0] if found != self.dtype else value)

    def _made_opaque(self, value: str) -> str:
        """Triton lays a factor out for the narrowest type that it came from, and then fails on NVIDIA's float64."""
        narrower = DTYPES[self.tensor.dtype].triton != "float64" or self._factor.takes_scale
        if narrower and DTYPES[self.dtype].triton == "float64" and self._spec.target.backend == "cuda":
            return f"tl.sum(tl.expand_dims({value}, 0), 0)"
        return value

    def _rounded(self, value: str, found: str, dtype: str) -> tuple[str, str]:
        """To the nearest value of a type; and the type that then holds it."""
        if dtype not in FP8 or dtype in self._spec.target.fp8_casts:
            widest = "float64" if found == "float64" else "float32"
            value, found = (cast(value, found, widest), widest) if dtype == "int8" else (value, found)
            return narrowed(value, found, dtype, as_bits=False), dtype
        bits = narrowed(value, found, dtype, as_bits=True)
        if dtype == self.dtype:
            return f"{bits}.to(tl.{DTYPES[dtype].triton}, bitcast=True)", dtype
        return f"from_{dtype}({bits})", "float32"

    def _quantiser(self, dtype: str) -> str:
        name = f"scale_{self.tensor.name}"
        if name in self._spec.numbers:
            return name
        return widened(self._spec.tensor(name), f"tl.load({name})", dtype)

    def _oriented(self, block: str, shape: str, transpose: str) -> str:
        """TMA delivers a block with its batch axes, and with the contiguous axis last."""
        matrix = f"{block}.reshape({shape})" if len(self.box) > 2 else block
        return matrix + transpose if self.tensor.contiguous == self.axes[0] else matrix

    def _along(self, axis: str, vector: str, order: str | None = None) -> str:
        return vector + ("[:, None]" if axis == (order or self._order)[0] else "[None, :]")
