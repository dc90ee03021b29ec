"""What `epilogue.jinja` is written with: the arguments, their loads, and the calls that cover a tile."""

from collections.abc import Iterator

from .expressions import address, call, narrowed, shifted, widened
from .spec import Box, KernelSpec, TensorSpec
from .tiling import Accumulator, Side


class Terms:
    def __init__(self, spec: KernelSpec) -> None:
        self._spec = spec
        self.tensors = {tensor.name: tensor for tensor in spec.tensors[2 if spec.name == "gemm" else 1 :]}
        self.output = self.tensors[spec.output]
        self.function = "epilogue" if spec.output == "d" else "store_partials"
        self.gluon = spec.language == "gluon"
        self.masked = "amax" in self or any(tensor.axes and not tensor.boxes for tensor in self.tensors.values())
        self._passed_on = [
            *spec.outer_axes,
            *(name for name in self.tensors if name not in ("amax", spec.output)),
            *spec.numbers,
            *("mn" if self.masked else ""),
            *(stride.name for tensor in self.tensors.values() for stride in tensor.strides),
        ]

    def __contains__(self, name: str) -> bool:
        return name in self.tensors or name in self._spec.numbers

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
        """Of those that are present, in float32; or empty."""
        return " * ".join(
            self._load(self.tensors[name]) if name in self.tensors else name for name in names if name in self
        )

    def stored(self, name: str) -> str:
        return narrowed(self.tensors[name], "v")

    def store(self, name: str) -> str:
        return f"tl.store({address(self.tensors[name], m='rows', n='cols')}, {self.stored(name)}, inside)"

    def staging(self, box: Box) -> str:
        """In Gluon: the buffer that slices of this shape leave through."""
        return "staging" + self.output.descriptor(box).removeprefix(self.output.name)

    def stagings(self, consumer: int | None = None) -> list[str]:
        """All of those buffers, or one consumer's share of each."""
        return [self.staging(box) + ("" if consumer is None else f".index({consumer})") for box in self.output.boxes]

    def calls(self, accumulators: list[Accumulator]) -> Iterator[str]:
        """The statements that run the epilogue on a whole tile."""
        for acc in accumulators:
            yield from self._sliced(acc.name + ".T" * acc.transposed, acc.height, acc.width.offset, acc.width.size)

    def _sliced(self, v: str, height: Side, offset: int, width: int, stem: str = "slice") -> Iterator[str]:
        if width > self._spec.slice_width:
            yield f"{stem}0, {stem}1 = halves({v})"
            for half in (0, 1):
                yield from self._sliced(
                    f"{stem}{half}", height, offset + half * width // 2, width // 2, f"{stem}{half}"
                )
            return
        box = self.output.box(m=height.size, n=width)
        peak = f"peak{height.suffix}"
        given = {
            "v": v,
            "row": shifted("row", height.offset),
            "col": shifted("col", offset),
            self.output.name: self.output.descriptor(box) if self.output.boxes else self.output.name,
            "staging": self.staging(box),
            "peak": peak,
        }
        head = f"{peak} = {self.function}" if "amax" in self else self.function
        yield call(head, [given.get(name, name) for name in self.parameters])

    def _load(self, tensor: TensorSpec) -> str:
        masks = {("n", "m"): "inside", ("m",): "rows < m", ("n",): "cols < n"}
        mask = masks.get(tuple(axis for axis in "nm" if axis in tensor.axes))
        guard = f", {mask}, 0.0" if mask else ""
        return widened(tensor, f"tl.load({address(tensor, m='rows', n='cols')}{guard})")
