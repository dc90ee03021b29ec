"""A kernel's spec: all that its source and binary depend on. It holds no size, so a new m reuses a binary."""

import string
from collections.abc import Hashable, Iterable
from dataclasses import dataclass

from ..backends import Backend, backend_of
from ..dtypes import DTYPES
from ..layout.mma import Mma
from ..problem import Factor, Format
from ..problem.epilogue import Graph
from ..problem.epilogue.columns import Columns
from ..problem.epilogue.function import INTEGER, PREFIX
from ..resources import EVERY_TRITON, Release
from ..solution import Solution
from ..targets import Target

Box = tuple[int, ...]  # the block of a TMA descriptor, the coarsest axis first

WEIGHTS = "weights"  # b once more, by pointer, for a main loop to prefetch


def size_name(axis: str) -> str:
    stem = axis.rstrip(string.digits)
    return {"part": "parts", "batch": "batches", "sum": "sums"}.get(stem, stem) + axis[len(stem) :]


@dataclass(frozen=True)
class Integer:
    """A size or a stride that arrives at run time."""

    name: str
    multiple: int = 1  # a divisibility hint, on the strength of which the compiler widens loads
    wide: bool = False  # 64 bits

    @property
    def signature(self) -> str:
        return "i64" if self.wide else "i32"


@dataclass(frozen=True)
class TensorSpec:
    name: str
    dtype: str
    axes: tuple[str, ...]  # those it varies along, the finest first
    contiguous: str | None  # the axis whose stride is 1, and so needs no argument
    as_bits: bool = False  # a narrow float that the kernel takes as bytes
    written: bool = False
    alignment: int = 1  # a hint, in bytes
    offsets_32bit: bool = False  # a hint: every offset, masked or not, is under 2 GiB, as buffer loads need
    explicit_buffer: bool = False  # Gluon makes buffer accesses only where asked; without them each mask is a branch
    padded: int = 0  # its lines run on with zeros to a multiple of this many elements
    strides: tuple[Integer, ...] = ()
    boxes: tuple[Box, ...] = ()  # if it goes by TMA: a descriptor for each shape of block that is moved

    @property
    def joins_streams(self) -> bool:
        """Whether each of its boxes holds both streams of an epilogue function."""
        return "stream" in self.axes and self.boxes[0][-3] == 2

    def descriptor(self, box: Box) -> str:
        """The name of the parameter that moves such blocks."""
        return self.name if len(self.boxes) == 1 else f"{self.name}_{box[-2]}x{box[-1]}"

    @property
    def element(self) -> str:
        """What its pointer points to, in triton.language."""
        return "uint8" if self.as_bits else DTYPES[self.dtype].triton

    @property
    def signature(self) -> dict[str, str]:
        element = "u8" if self.as_bits else DTYPES[self.dtype].signature
        descriptors = {self.descriptor(box): f"tensordesc<{element}{list(box)}>" for box in self.boxes}
        return descriptors or {self.name: f"*{element}"}

    def box(self, **blocks: int) -> Box:
        """The box for a block with the given sides, and one element of the batch."""
        return tuple(blocks.get(axis, 1) for axis in reversed(self.axes))


@dataclass(frozen=True)
class SchedulerSpec:
    name: str  # of its template
    ragged: str | None = None  # the axis that offsets share out
    group_lanes: int = 0  # a power of two that holds all those offsets
    chunk: int = 0  # the neighbouring tiles that a chunked program takes
    overlapped_axes: str = ""  # the axes along which the last tile moves back, to end at the edge


@dataclass(frozen=True)
class MainLoopSpec:
    name: str  # of its template
    language: str
    mma: Mma
    factors: tuple[Factor, ...]  # of a and b
    formats: tuple[Format, ...]
    inputs: frozenset[str]  # which of the kernel's tensors and numbers are its own, and not the epilogue's
    sum_axes: tuple[str, ...]  # the loop along k is run for each index of these
    masks_k: bool  # the last k-step may run past k
    dot_options: tuple[str, ...]
    pingpong_needs: Release  # the oldest Triton whose ping-pong pass is sound for it
    fills_unit: bool  # it leaves no room on a compute unit for the next kernel, which PDL would start
    settings: Hashable  # whatever else its template needs


@dataclass(frozen=True)
class EpilogueSpec:
    graph: Graph
    accumulator: str  # the type that it is given
    working: str  # the type that it computes in
    slice_width: int  # the most columns that it takes at once
    store: str = "pointer"  # the macro that writes D
    staging_buffers: int = 0  # a consumer's, for each shape of slice


@dataclass(frozen=True)
class FunctionSpec:
    """The part of an epilogue function that one kernel runs."""

    graph: Graph
    width: int  # the number of positions
    streams: tuple[Columns, ...] = ()  # if it is fused into the GEMM
    moves_columns: bool = False
    tile: tuple[int, int] = (0, 0)  # if it is not
    over: str = ""  # the axes of the totals that it finishes


@dataclass(frozen=True)
class KernelSpec:
    """The kernel's parameters are its tensors, then its numbers, then its integers."""

    name: str  # of the function; "member" is a GEMM that a group's kernel calls
    template: str  # in `templates/kernels`
    target: Target
    solution: Solution  # with split_k at 1: the count arrives at run time
    tensors: tuple[TensorSpec, ...]
    sizes: tuple[Integer, ...]
    numbers: tuple[str, ...] = ()
    outer_axes: tuple[str, ...] = ()  # those that work items count after the tiles: split-K's slice, then the batch
    scheduler: SchedulerSpec | None = None
    mainloop: MainLoopSpec | None = None
    epilogue: EpilogueSpec | None = None
    function: FunctionSpec | None = None
    member: "KernelSpec | None" = None  # for a group, whose table holds each member's arguments
    finishes: Solution | None = None  # for Stream-K's fixup kernel: the tiles of the GEMM
    settings: Hashable = None  # what the template of a kernel without a main loop needs

    @property
    def backend(self) -> Backend:
        return backend_of(self.target)

    @property
    def language(self) -> str:
        return self.mainloop.language if self.mainloop else "triton"

    @property
    def wrapper(self) -> str | None:
        """The function in its source that has to wrap `triton.compile`, to edit what Triton makes."""
        return "with_lds_waits" if self.backend.lds_wait else "with_merged_wgmmas" if self.solution.merges else None

    @property
    def pingpong_needs(self) -> Release:
        mainloop = (self.member or self).mainloop
        return mainloop.pingpong_needs if mainloop and mainloop.language == "triton" else EVERY_TRITON

    @property
    def avoids_pingpong(self) -> bool:
        """If so, the main loop states its own stages, and the kernel's options say one."""
        return self.pingpong_needs != EVERY_TRITON

    @property
    def tiles_of(self) -> Solution | None:
        """The solution whose tiles it has to locate."""
        return self.solution if self.mainloop else self.finishes

    @property
    def integers(self) -> tuple[Integer, ...]:
        return (*self.sizes, *(stride for tensor in self.tensors for stride in tensor.strides))

    @property
    def signature(self) -> dict[str, str]:
        """The type of each parameter, in Triton's spelling."""
        return {
            **{name: kind for tensor in self.tensors for name, kind in tensor.signature.items()},
            **{name: self._number_type(name) for name in self.numbers},
            **{integer.name: integer.signature for integer in self.integers},
        }

    def _number_type(self, number: str) -> str:
        """A scale that quantises an operand multiplies it as it is stored."""
        if number.startswith(PREFIX):
            return "i64" if number.startswith(INTEGER) else "fp32"
        assert self.epilogue
        quantises = self.mainloop and number in self.mainloop.inputs
        meets = self.tensor(number[-1]).dtype if quantises else self.epilogue.working
        return "fp64" if DTYPES[meets].triton == "float64" else "fp32"

    def tensor(self, name: str) -> TensorSpec:
        return next(tensor for tensor in self.tensors if tensor.name == name)

    def parameters_of(self, names: Iterable[str]) -> list[str]:
        """The pointers or descriptors of the named tensors, and then their strides."""
        wanted = set(names)
        tensors = [tensor for tensor in self.tensors if tensor.name in wanted]
        return [name for item in tensors for name in item.signature] + [
            s.name for item in tensors for s in item.strides
        ]

    @property
    def options(self) -> dict[str, object]:
        """Triton's options. With one stage it skips its ping-pong pass, but still pipelines a loop that asks."""
        options = self.backend.options(self.solution, adds_partials=self.name in ("reduce", "fixup"))
        return options | {"num_stages": 1} if self.avoids_pingpong else options
