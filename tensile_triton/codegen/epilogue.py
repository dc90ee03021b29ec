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


class Terms:
    def __init__(self, spec: KernelSpec) -> None:
        self._spec = spec
        others = spec.product.inputs if spec.product else {PARTIALS}
        self.tensors = {tensor.name: tensor for tensor in spec.tensors if tensor.name not in others}
        self._numbers = [name for name in spec.numbers if name not in others]
        self.output = self.tensors[spec.output]
        self.function = "epilogue" if spec.output == "d" else "store_partials"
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
        staging, peak = ["staging"] * self.gluon, ["peak"] * ("amax" in self)
        return ["v", "row", "col", self.output.name, *staging, *self._passed_on, *peak]

    @property
    def coordinates(self) -> str:
        """Of a slice, for the output's TMA descriptor."""
        return f"[{', '.join([*self.batch_axes, 'row', 'col'])}]"

    @property
    def batch_axes(self) -> list[str]:
        return list(reversed(self.output.axes[2:]))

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
        """In Gluon: the buffer that slices of this shape leave through."""
        return "staging" + self.output.descriptor(box).removeprefix(self.output.name)

    def stagings(self, consumer: int | None = None) -> list[str]:
        """All of those buffers, or one consumer's share of each."""
        return [self.staging(box) + ("" if consumer is None else f".index({consumer})") for box in self.output.boxes]

    def calls(self, tiling: Tiling) -> Iterator[str]:
        """The statements that run the epilogue on a whole tile."""
        count = len(tiling.heights)
        for acc in tiling.accumulators:
            band = f"row // {sum(height.size for height in tiling.heights)}" + f" * {count}" * (count > 1)
            band = shifted(band, tiling.heights.index(acc.height))
            yield from self._sliced(acc.value, acc.height, band, acc.width.offset, acc.width.size)

    def _sliced(self, v: str, height: Side, band: str, offset: int, width: int, stem: str = "slice") -> Iterator[str]:
        if width > self._spec.slice_width:
            yield f"{stem}0, {stem}1 = halves({v})"
            for half in (0, 1):
                name = f"{stem}{half}"
                yield from self._sliced(name, height, band, offset + half * width // 2, width // 2, name)
            return
        box = self.output.box(m=height.size, n=width)
        peak = f"peak{height.suffix}"
        given = {
            "v": v,
            "row": shifted("row", height.offset),
            "col": shifted("col", offset),
            "band": band,
            self.output.name: self.output.descriptor(box) if self.output.boxes else self.output.name,
            "staging": self.staging(box),
            "peak": peak,
        }
        head = f"{peak} = {self.function}" if "amax" in self else self.function
        yield call(head, [given.get(name, name) for name in self.parameters])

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
