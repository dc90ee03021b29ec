"""The problem: everything that decides the result, or which solutions may compute it.

Its fields are in Tensile's column-major terms, where A is torch's `b`, B is torch's `a`, and D's dimensions are
(n, m, batch...). Its properties give the same facts in torch's terms, which the rest of the package speaks.
"""

import math
from dataclasses import dataclass, field, fields
from functools import cached_property

from ..dtypes import FP8
from ..value import Value
from .descriptor import Operand, TensorDescriptor
from .indices import BatchIndex, BoundIndex, FreeIndex, operation_identifier


@dataclass(frozen=True)
class Epilogue(Value):
    """What happens to the product, under `gemm`'s names. Each tensor is described broadcast to D's sizes."""

    numbers: tuple[str, ...] = ()  # the arguments that the kernel takes by value, such as alpha
    scale_a: TensorDescriptor | None = None
    scale_b: TensorDescriptor | None = None
    alpha_vector: TensorDescriptor | None = None
    scale_c: TensorDescriptor | None = None
    bias: TensorDescriptor | None = None
    aux: TensorDescriptor | None = None
    activation: str | None = None
    amax: TensorDescriptor | None = None
    scale_d: TensorDescriptor | None = None
    gate: TensorDescriptor | None = None


@dataclass(frozen=True)
class Problem(Value):
    operation_identifier: str = field(init=False)
    a: TensorDescriptor
    b: TensorDescriptor
    c: TensorDescriptor | None  # None when it is not read
    d: TensorDescriptor
    free_indices: tuple[FreeIndex, ...]
    batch_indices: tuple[BatchIndex, ...]
    bound_indices: tuple[BoundIndex, ...]
    epilogue: Epilogue = field(default_factory=Epilogue)
    tf32: bool = False  # a permission, for float32 operands
    fast_accum: bool = False  # a permission, for 8-bit operands

    def __post_init__(self) -> None:
        identifier = operation_identifier(self.free_indices, self.batch_indices, self.bound_indices)
        object.__setattr__(self, "operation_identifier", identifier)

    @property
    def m(self) -> int:
        return self.d.sizes[1]

    @property
    def n(self) -> int:
        return self.d.sizes[0]

    @property
    def k(self) -> int:
        return self.a.sizes[self.bound_indices[0].a]

    @cached_property
    def batch(self) -> int:
        return math.prod(self.d.sizes[2:])

    @property
    def layout(self) -> str:
        """A letter for torch's `a` and one for its `b`: N for row-major, T for a transposed view."""
        bound = self.bound_indices[0]
        return "NT"[bound.b] + "TN"[bound.a]

    @property
    def arithmetic(self) -> str:
        """The family of instructions that may do the multiplying."""
        if self.a.dtype in FP8:
            return "fp8_fast" if self.fast_accum else "fp8"
        if self.a.dtype == "float32":
            return "tf32" if self.tf32 else "float32"
        return "half"

    @cached_property
    def batch_axes(self) -> dict[str, int]:
        """The size of each batch axis that kernels must walk, the finest first."""
        return {f"batch{i}": size for i, size in enumerate(self.d.sizes[2:]) if size != 1}

    @cached_property
    def operands(self) -> dict[str, Operand]:
        """Every tensor, by the name that kernels give it: torch's `a` and `b`, `d`, and those of the epilogue."""
        epilogue = {item.name: getattr(self.epilogue, item.name) for item in fields(self.epilogue)}
        matrix_axes = {"a": "km" if self.layout[0] == "N" else "mk", "b": "nk" if self.layout[1] == "N" else "kn"}
        operands = {}
        for name, tensor in {"a": self.b, "b": self.a, "c": self.c, "d": self.d, **epilogue}.items():
            if isinstance(tensor, TensorDescriptor):
                axes = [*matrix_axes.get(name, "nm"), *self.batch_axes]
                sizes, strides = (dict(zip(axes, items, strict=False)) for items in (tensor.sizes, tensor.strides))
                operands[name] = Operand(tensor.dtype, tensor.alignment, sizes, strides)
        return operands

    @cached_property
    def traffic(self) -> int:
        """The bytes that must move, if each element is touched once."""
        return sum(
            operand.itemsize * math.prod(size for axis, size in operand.sizes.items() if operand.strides[axis])
            for operand in self.operands.values()
        )

    def __str__(self) -> str:
        a, b, d = (self.operands[name].dtype for name in "abd")
        batch = f"{self.batch} x " if self.batch != 1 else ""
        steps = [name for name in self.operands if name not in ("a", "b", "d")]
        steps += filter(None, [self.epilogue.activation])
        types = f"{a if a == b else f'{a} x {b}'} -> {d}"
        return ", ".join([f"{batch}({self.m}, {self.k}) @ ({self.k}, {self.n})", self.layout, types, *steps])
