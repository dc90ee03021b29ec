"""What `epilogue.jinja` is written with: the arguments, their loads, and the calls that cover a tile."""

from collections.abc import Iterator
from functools import reduce

from ..dtypes import COMPLEX
from ..workspace import COLUMN_SUMS, PARTIALS
from .blocks import Side
from .conversions import cast, load, narrowed, store, widened
from .expressions import address, call, shifted
from .spec import Box, KernelSpec, TensorSpec
from .tiling import Tiling

_IN_FLIGHT = "IN_FLIGHT: tl.constexpr"


class Terms:
    def __init__(self, spec: KernelSpec) -> None:
        self._spec = spec
        others = {PARTIALS, *(spec.product.inputs if spec.product else ())} - {spec.output}
        self.tensors = {tensor.name: tensor for tensor in spec.tensors if tensor.name not in others}
        self._numbers = [name for name in spec.numbers if name not in others]
        self.output = self.tensors[spec.output]
        self.function = "store_partials" if spec.output != "d" else "finish" if spec.finishes else "epilogue"
        self.gluon = spec.language == "gluon"
        self.masked = "amax" in self or any(tensor.axes and not tensor.boxes for tensor in self.tensors.values())
        self._passed_on = [
            *spec.outer_axes,
            *["band"] * (COLUMN_SUMS in self),
            *(name for name in self.tensors if name not in ("amax", spec.output)),
            *self._numbers,
            *("mn" if self.masked else ""),
            *(stride.name for tensor in self.tensors.values() for stride in tensor.strides),
        ]

    def __contains__(self, name: str) -> bool:
        return name in self.tensors or name in self._numbers

    @property
    def parameters(self) -> list[str]:
        staging, peak = ["staging", _IN_FLIGHT] * self.gluon, ["peak"] * ("amax" in self)
        return ["v", "row", "col", self.output.name, *staging, *self._passed_on, *peak]

    @property
    def coordinates(self) -> str:
        """Of a slice, for the output's TMA descriptor."""
        return f"[{', '.join([*self.batch_axes, 'row', 'col'])}]"

    @property
    def batch_axes(self) -> list[str]:
        return list(reversed(self.output.axes[2:]))

    @property
    def vectors(self) -> dict[TensorSpec, str]:
        """The inputs that vary along only one of D's axes, each with that axis."""
        axes = {tensor: {"m", "n"} & set(tensor.axes) for tensor in self.tensors.values() if not tensor.written}
        return {tensor: found.pop() for tensor, found in axes.items() if len(found) == 1}

    def product(self, *names: str) -> str:
        """Of those that are present, in the working type; or empty."""
        factors = [self._value(name) for name in names if name in self]
        return reduce(self.times, factors) if factors else ""

    def times(self, x: str, y: str) -> str:
        return f"times({x}, {y})" if self._spec.working in COMPLEX else f"{x} * {y}"

    def scale(self, *names: str) -> str:
        """The statement that multiplies v by those that are present."""
        factor = self.product(*names)
        return f"v = times(v, {factor})" if self._spec.working in COMPLEX else f"v *= {factor}"

    def working(self, value: str, found: str) -> str:
        return cast(value, found, self._spec.working)

    def stored(self, name: str, value: str = "v") -> str:
        return narrowed(value, self._spec.working, self.tensors[name].dtype, self.tensors[name].as_bits)

    def store(self, name: str, value: str = "v", mask: str = "inside") -> str:
        """Parts of k that have one place between them are added up there."""
        tensor = self.tensors[name]
        adding = name == PARTIALS and "part" not in tensor.axes
        return store(tensor, address(tensor, m="rows", n="cols"), self.stored(name, value), mask, adding)

    def staging(self, box: Box) -> str:
        """In Gluon: the buffers that slices of this shape leave through."""
        return "staging" + self.output.descriptor(box).removeprefix(self.output.name)

    def stagings(self, consumer: int | None = None) -> list[str]:
        """All of a consumer's buffers: as it names them, or as its share of those that the kernel has."""
        assert self._spec.product
        count = self._spec.product.stagings
        return [
            self._buffer(box, at) if consumer is None else f"{self.staging(box)}.index({consumer * count + at})"
            for box in self.output.boxes
            for at in range(count)
        ]

    def calls(self, tiling: Tiling) -> Iterator[str]:
        """The statements that run the epilogue on a whole tile."""
        count, used = len(tiling.heights), list[str]()
        for acc in tiling.accumulators:
            band = f"row // {sum(height.size for height in tiling.heights)}" + f" * {count}" * (count > 1)
            band = shifted(band, tiling.heights.index(acc.height))
            whole = (acc.name, *acc.sides) if self._spec.solution.slices_rows else (acc.value, acc.height, acc.width)
            for item in self._sliced(*whole):
                yield item if isinstance(item, str) else self._call(*item, band, used)

    def _sliced(self, v: str, lines: Side, across: Side, stem: str = "slice") -> Iterator[str | tuple[str, Side, Side]]:
        """The statements that halve a sum, each followed by the slices that it leaves."""
        if across.size <= self._spec.slice_width:
            yield v, lines, across
            return
        yield f"{stem}0, {stem}1 = halves({v})"
        for half in (0, 1):
            part = across._replace(offset=across.offset + half * across.size // 2, size=across.size // 2)
            yield from self._sliced(f"{stem}{half}", lines, part, f"{stem}{half}")

    def _call(self, v: str, lines: Side, across: Side, band: str, used: list[str]) -> str:
        """`used` has the staging buffers of the tile's earlier slices, and gains this one's."""
        height, width, v = (across, lines, f"{v}.T") if self._spec.solution.slices_rows else (lines, across, v)
        box, peak = self.output.box(m=height.size, n=width.size), f"peak{lines.suffix}"
        used.append(self._buffer(box, len(used)))
        given = {
            "v": v,
            "row": shifted("row", height.offset),
            "col": shifted("col", width.offset),
            "band": band,
            self.output.name: self.output.descriptor(box) if self.output.boxes else self.output.name,
            "staging": used[-1],
            _IN_FLIGHT: str(len(set(used[-2:])) - 1),  # the slice before need not have left, if it is in another buffer
            "peak": peak,
        }
        head = f"{peak} = {self.function}" if "amax" in self else self.function
        return call(head, [given.get(name, name) for name in self.parameters])

    def _buffer(self, box: Box, turn: int) -> str:
        alternates = self._spec.product and self._spec.product.stagings > 1
        return self.staging(box) + (("_even", "_odd")[turn % 2] if alternates else "")

    def _value(self, name: str) -> str:
        if name in self.tensors:
            return self._load(self.tensors[name])
        if f"{name}_imag" in self:
            return f"tl.join({name}, {name}_imag)"
        return f"as_complex({name})" if self._spec.working in COMPLEX else name

    def _load(self, tensor: TensorSpec) -> str:
        masks = {("n", "m"): "inside", ("m",): "rows < m", ("n",): "cols < n"}
        mask = masks.get(tuple(axis for axis in "nm" if axis in tensor.axes))
        return widened(tensor, load(tensor, address(tensor, m="rows", n="cols"), mask), self._spec.working)
