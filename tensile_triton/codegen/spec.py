"""A kernel's spec: all that its source and binary depend on. It holds no size, so a new m reuses a binary."""

from dataclasses import dataclass

from ..dtypes import DTYPES
from ..solution import Solution
from ..targets import Target

Box = tuple[int, ...]  # the block of a TMA descriptor, the coarsest axis first


def size_name(axis: str) -> str:
    return axis.replace("part", "parts").replace("batch", "batches")


@dataclass(frozen=True)
class Integer:
    """A size or a stride that arrives at run time."""

    name: str
    multiple: int = 1  # promised to the compiler, which widens loads on the strength of it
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
    as_bits: bool = False  # an 8-bit float that the kernel converts with integer operations
    alignment: int = 1  # promised, in bytes
    near: bool = False  # promised: every offset, masked or not, is under 2 GiB, as AMD's buffer loads need
    strides: tuple[Integer, ...] = ()
    boxes: tuple[Box, ...] = ()  # if it goes by TMA: a descriptor for each shape of block that is moved

    def descriptor(self, box: Box) -> str:
        """The name of the parameter that moves such blocks."""
        return self.name if len(self.boxes) == 1 else f"{self.name}_{box[-2]}x{box[-1]}"

    @property
    def signature(self) -> dict[str, str]:
        element = "u8" if self.as_bits else DTYPES[self.dtype].signature
        descriptors = {self.descriptor(box): f"tensordesc<{element}{list(box)}>" for box in self.boxes}
        return descriptors or {self.name: f"*{element}"}

    def box(self, **blocks: int) -> Box:
        """The box for a block with the given sides, and one element of the batch."""
        return tuple(blocks.get(axis, 1) for axis in reversed(self.axes))


@dataclass(frozen=True)
class KernelSpec:
    """The kernel's parameters are its tensors, then its numbers, then its integers."""

    name: str  # of the function: "gemm" or "reduce"
    target: Target
    solution: Solution  # with split_k at 1: the count arrives at run time
    tensors: tuple[TensorSpec, ...]
    numbers: tuple[str, ...]
    sizes: tuple[Integer, ...]
    outer_axes: tuple[str, ...]  # those that the program id walks after the tiles: split-K's part, then the batch
    output: str
    slice_width: int
    activation: str | None = None
    ragged_k: bool = False  # the last step runs past k, and must be masked
    dot_options: tuple[str, ...] = ()

    @property
    def language(self) -> str:
        return "gluon" if self.solution.consumers else "triton"

    @property
    def template(self) -> str:
        if self.name == "gemm":
            return "specialised" if self.solution.consumers else "tiled"
        return self.name

    @property
    def outer_sizes(self) -> list[str]:
        return [size_name(axis) for axis in self.outer_axes]

    @property
    def integers(self) -> tuple[Integer, ...]:
        return (*self.sizes, *(stride for tensor in self.tensors for stride in tensor.strides))

    @property
    def signature(self) -> dict[str, str]:
        """The type of each parameter, in Triton's spelling."""
        return {
            **{name: kind for tensor in self.tensors for name, kind in tensor.signature.items()},
            **dict.fromkeys(self.numbers, "fp32"),
            **{integer.name: integer.signature for integer in self.integers},
        }

    @property
    def options(self) -> dict[str, int]:
        """Triton's launch options. Fusion is stated because its default differs between versions."""
        options = {"num_warps": self.solution.warps, "num_stages": self.solution.stages, "enable_fp_fusion": True}
        if self.target.hopper:
            options["launch_pdl"] = True
        if self.target.backend == "cuda" and self.name == "reduce":
            options["maxnreg"] = 128  # left alone, ptxas saves registers by waiting for each load in turn
        if self.target.mfma:
            options["matrix_instr_nonkdim"] = self.solution.mfma
        if (kpack := min(self.solution.kpack, self.target.kpack)) > 1:
            options["kpack"] = kpack
        if self.target.backend == "hip" and self.solution.waves_per_eu:
            options["waves_per_eu"] = self.solution.waves_per_eu
        return options
