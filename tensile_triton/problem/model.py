"""The problem: everything that decides the result, or which solutions may compute it.

Its fields are in Tensile's column-major terms, where A is torch's `b`, B is torch's `a`, and D's dimensions are
(n, m, batch...). Its properties give the same facts in torch's terms, which the rest of the package speaks.
"""

import math
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from ..display import displayed
from ..dtypes import COMPLEX, DTYPES, FP8, common_type
from ..sizes import cdiv
from ..value import Value, added
from .descriptor import VECTOR, Operand, TensorDescriptor
from .epilogue import ActivationSpec, Graph, graph_of
from .epilogue.function import PREFIX, Function
from .formats import WEIGHT_SCALES, Format, WeightFormat
from .indices import BatchIndex, BoundIndex, FreeIndex, operation_identifier
from .options import DEFAULT_WORKSPACE
from .outline import Outline, shared_outline

GATHER = "gather"  # `grouped_mm`'s rows: for each row of D, the row of `a` that it takes

_SHORT_K = 128
_SMALL_FLOPS = 2 * 1500**3  # below this, the metric "auto" is "cu_efficiency"


@dataclass(frozen=True)
class Factor(Value):
    """What happens to an operand on its way into the product."""

    compute_type: str | None = None  # None if it is multiplied as it is stored
    quantised: bool = False  # it is narrowed, and its scalar scale applies before that
    swizzled: bool = False
    conjugated: bool = False
    block: int = 0  # the elements along k that share a scale; 0 if all do
    block_width: int = 1  # the rows of a, or the columns of b, that share one
    block_type: str | None = None  # of those scales
    weight_format: WeightFormat | None = added(None)  # for a packed b, whose sizes count values and its strides words

    @property
    def takes_scale(self) -> bool:
        """False if the scale is left to the epilogue."""
        return self.quantised or self.block > 0


@dataclass(frozen=True)
class NamedTensor(Value):
    name: str
    tensor: TensorDescriptor


@dataclass(frozen=True)
class Epilogue(Value):
    """What happens to the product, under `gemm`'s names. All but block scales are described broadcast to D's sizes."""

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
    activation_source: str | None = None  # of the user's own function, when the activation is "user"
    activation_dtype: str | None = None
    activation_guard: bool = True
    gradient: bool = False
    bias_grad: TensorDescriptor | None = None
    bias_grad_source: str = "d"
    others: tuple[NamedTensor, ...] = added(())  # the tensors that Tensile has no field for
    function: Function | None = added(None)  # it takes the steps' result, and D is then stored only as workspace

    @property
    def tensors(self) -> dict[str, TensorDescriptor]:
        named = {name: value for name, value in vars(self).items() if isinstance(value, TensorDescriptor)}
        return named | {other.name: other.tensor for other in self.others}

    def with_tensors(self, tensors: dict[str, TensorDescriptor]) -> "Epilogue":
        own: dict[str, Any] = {name: item for name, item in tensors.items() if name in self.__dataclass_fields__}
        others = (NamedTensor(name, tensors[name]) for name in sorted(tensors.keys() - own.keys()))
        return replace(self, **own, others=tuple(others))


@displayed
@dataclass(frozen=True, kw_only=True)
class Problem(Value):
    operation_identifier: str = field(init=False)
    high_precision_accumulate: bool = True
    kernel_language: str = "any"
    deterministic: bool = True
    a: TensorDescriptor
    b: TensorDescriptor
    c: TensorDescriptor | None  # None when it is not read
    d: TensorDescriptor
    free_indices: tuple[FreeIndex, ...]
    batch_indices: tuple[BatchIndex, ...]
    bound_indices: tuple[BoundIndex, ...]
    epilogue: Epilogue = field(default_factory=Epilogue)
    factor_a: Factor = field(default_factory=Factor)
    factor_b: Factor = field(default_factory=Factor)
    max_workspace: int = DEFAULT_WORKSPACE
    strided_batched: bool = True  # False for an entry of a batch that has a pointer for each
    grouped: bool = False  # it is launched together with problems of other sizes
    ragged: str | None = None  # "m" or "k", if `offsets` on the device share that axis out among the batch
    offsets: TensorDescriptor | None = None
    metric: str = "device_efficiency"
    batch_invariant: bool = False
    tf32: bool = False  # a permission, for float32 operands
    fast_accum: bool = False  # a permission, for 8-bit operands

    def __post_init__(self) -> None:
        conjugated = "A" * self.factor_a.conjugated + "B" * self.factor_b.conjugated
        identifier = operation_identifier(self.free_indices, self.batch_indices, self.bound_indices, conjugated)
        object.__setattr__(self, "operation_identifier", identifier)

    def __hash__(self) -> int:
        """Few problems share all three tensors, and the other fields would take far longer to hash."""
        return hash((self.a, self.b, self.d))

    @cached_property
    def sizes(self) -> dict[str, int]:
        """Of every axis that kernels walk."""
        bound = self.bound_indices[0]
        lengths = (x.sizes[at] * DTYPES[x.dtype].packing for x, at in ((self.a, bound.a), (self.b, bound.b)))
        k = min(lengths)  # they differ only if an operand was repacked, and padded with zeros
        return {"m": self.d.sizes[1], "n": self.d.sizes[0], "k": k, **self.sum_axes, **self.batch_axes}

    @cached_property
    def m(self) -> int:
        return self._typical("m")

    @cached_property
    def n(self) -> int:
        return self.sizes["n"]

    @cached_property
    def k(self) -> int:
        return self._typical("k")

    def _typical(self, axis: str) -> int:
        """Of a ragged axis, the host knows only the mean."""
        return cdiv(self.sizes[axis], max(1, self.batch)) if axis == self.ragged else self.sizes[axis]

    @cached_property
    def batch(self) -> int:
        return math.prod(self.d.sizes[2:])

    @cached_property
    def busy_groups(self) -> int:
        """The number of groups along m that are likely to have a row, if rows fall into groups at random."""
        return round(self.batch * (1 - (1 - 1 / self.batch) ** self.sizes["m"])) if self.batch else 0

    @property
    def gathers(self) -> bool:
        return GATHER in self.operands

    @cached_property
    def passes(self) -> int:
        """How often the loop along k is run, which is once unless there are more bound indices."""
        return math.prod(self.sum_axes.values())

    @cached_property
    def batch_axes(self) -> dict[str, int]:
        """The size of each batch axis that kernels must walk, the finest first."""
        return {f"batch{i}": size for i, size in enumerate(self.d.sizes[2:]) if size != 1 or self.ragged}

    @cached_property
    def sum_axes(self) -> dict[str, int]:
        """The same for the bound indices after k."""
        return {f"sum{i}": self.a.sizes[index.a] for i, index in enumerate(self.bound_indices[1:])}

    @property
    def layout(self) -> str:
        """A letter for torch's `a` and one for its `b`: N for row-major, T for a transposed view."""
        bound = self.bound_indices[0]
        return "NT"[bound.b] + "TN"[bound.a]

    @cached_property
    def factors(self) -> dict[str, Factor]:
        return {"a": self.factor_b, "b": self.factor_a}

    @property
    def weight_format(self) -> WeightFormat | None:
        """The format of torch's `b`, if that is a packed weight."""
        return self.factor_a.weight_format

    @cached_property
    def formats(self) -> dict[str, Format]:
        """The quantisation formats of torch's `a` and `b`."""
        stored = {"a": self.b.dtype, "b": self.a.dtype}
        return {name: Format(stored[name], f.block, f.block_width, f.block_type) for name, f in self.factors.items()}

    @cached_property
    def compute_types(self) -> tuple[str, str]:
        """Of torch's `a` and `b`."""
        return self.factor_b.compute_type or self.b.dtype, self.factor_a.compute_type or self.a.dtype

    @cached_property
    def arithmetic(self) -> str:
        """The family of instructions that may do the multiplying."""
        a, b = self.compute_types
        blocks = any(item.group for item in self.formats.values())
        if (common := common_type(a, b)) in COMPLEX:
            return common
        if any(item.scales_elements for item in self.formats.values()):
            return "mx"
        if self.factor_a.compute_type or self.factor_b.compute_type:
            return "converted"
        if a in FP8 and b in FP8:
            return "fp8_block" if blocks else "fp8_fast" if self.fast_accum else "fp8"
        if a != b or blocks or DTYPES[a].packing > 1:
            return "converted"
        return "half" if DTYPES[a].itemsize == 2 else "tf32" if self.tf32 else a

    @property
    def favours_units(self) -> bool:
        """Whether the best solution keeps compute units busy for the least time, rather than ends soonest."""
        small = 2 * self.batch * self.m * self.n * self.k * self.passes < _SMALL_FLOPS
        return self.metric == "cu_efficiency" or (self.metric == "auto" and small)

    @property
    def short(self) -> bool:
        """Whether k is so short, as in attention's scores, that storing D sets the pace."""
        return self.k * self.passes <= _SHORT_K

    @cached_property
    def portable(self) -> bool:
        """Whether only the portable kernel can serve it."""
        swizzled, listed = self.factor_a.swizzled or self.factor_b.swizzled, self.grouped or not self.strided_batched
        return self.kernel_language == "portable" or swizzled or (listed and not self.ragged) or self.ragged == "k"

    @cached_property
    def family(self) -> str:
        """Names the problems that a kernel serves about equally well, so that one rating does for all of them."""
        if self.weight_format:
            return "packed"
        aligned = all(self.operands[name].load_width == VECTOR for name in "ab")
        if self.arithmetic != "half":  # these instructions take operands only if they are contiguous along k
            return f"{self.arithmetic} {'NT' if aligned and self.layout == 'NT' and not self.portable else 'other'}"
        if not aligned:
            return "half unaligned"
        if self.portable or self.ragged:
            return "half portable" if self.portable else "half grouped"
        if self.operands["d"].line_alignment < VECTOR or self.operands["d"].contiguous != "n":
            return "half short unaligned output" if self.short else "half unaligned output"
        if self.short and self.k % 16 == 0:  # lines that end within a 32-byte sector are slow enough to set the pace
            return "half short"
        return f"half {self.layout.replace('TT', 'TN')}"

    @cached_property
    def operands(self) -> dict[str, Operand]:
        """Every tensor, by the name that kernels give it: torch's `a` and `b`, `d`, and those of the epilogue."""
        tensors = {"a": self.b, "b": self.a, "c": self.c, "d": self.d, **self.epilogue.tensors, "offs": self.offsets}
        matrix_axes = {"a": "km" if self.layout[0] == "N" else "mk", "b": "nk" if self.layout[1] == "N" else "kn"}
        matrix_axes |= {f"scale_{name}": axes for name, axes in (("a", "km"), ("b", "kn")) if self.factors[name].block}
        matrix_axes[WEIGHT_SCALES] = "kn"
        outer = [*(self.batch_axes or [""]), *self.sum_axes]  # a problem with no batch has an index of size 1 for it
        operands = {}
        for name, tensor in tensors.items():
            if isinstance(tensor, TensorDescriptor):
                axes = [*matrix_axes.get(name, "nm"), *outer]
                sizes = dict(zip(axes, tensor.sizes, strict=False))
                strides = dict(zip(axes, tensor.strides, strict=False))
                if "" in sizes:
                    del sizes[""], strides[""]
                operands[name] = Operand(tensor.dtype, tensor.alignment, sizes, strides)
        if self.weight_format:  # kernels see its words
            operands["b"].sizes["k"] = self.weight_format.row_words(operands["b"].sizes["k"])
        return operands

    def with_operand(self, name: str, operand: Operand) -> "Problem":
        """The same product with torch's `a` or `b` stored differently."""
        old, k_at = self.b if name == "a" else self.a, list(operand.sizes).index("k")
        sizes, strides = list(operand.sizes.values()), list(operand.strides.values())
        if not self.batch_axes:  # the batch index of size 1, which operands leave out
            sizes[2:2], strides[2:2] = [1], [old.strides[2]]
        tensor = TensorDescriptor(operand.dtype, tuple(sizes), tuple(strides), operand.alignment)
        free = tuple(replace(item, i=1 - k_at) if item.is_a == (name == "b") else item for item in self.free_indices)
        first, *sums = self.bound_indices
        if name == "a":
            return replace(self, b=tensor, free_indices=free, bound_indices=(replace(first, b=k_at), *sums))
        return replace(self, a=tensor, free_indices=free, bound_indices=(replace(first, a=k_at), *sums))

    @cached_property
    def graph(self) -> Graph:
        """The epilogue. A bias gradient of an operand is not part of it, but has a kernel of its own."""
        e, early = self.epilogue, self.inputs_of_product
        tensors = self.operands.keys() - early - ({"bias_grad"} if e.bias_grad_source != "d" else set())
        guarded = e.activation_guard or not e.gradient  # only derivatives have a guard
        spec = ActivationSpec(e.activation or "", e.activation_source, e.activation_dtype, guarded, e.gradient)
        return graph_of(frozenset(tensors), frozenset(e.numbers) - early, spec if e.activation else None)

    @cached_property
    def function(self) -> Function | None:
        return self.epilogue.function

    @property
    def multiplies(self) -> bool:
        """False for a function that reads only its own tensors."""
        return not self.function or bool(self.function.streams)

    @cached_property
    def inputs_of_product(self) -> frozenset[str]:
        """The tensors and numbers that the loop along k takes. The rest are the epilogue's."""
        scales = (f"scale_{name}" for name in "ab" if self.factors[name].takes_scale)
        return frozenset({"a", "b", "offs", GATHER, WEIGHT_SCALES, *scales})

    @cached_property
    def side_loads(self) -> int:
        """The number of tensors that the loop along k reads besides a and b."""
        return len(self.operands.keys() & self.inputs_of_product) - 2

    @cached_property
    def sums_columns(self) -> bool:
        """Whether the epilogue sums D's columns, towards a bias gradient."""
        return self.graph.has("column_sums")

    @cached_property
    def outputs(self) -> tuple[str, ...]:
        own = self.function.graph.writes if self.function else ()
        return tuple(dict.fromkeys([*self.graph.writes, *self.operands.keys() & {"bias_grad"}, *own]))

    @cached_property
    def traffic(self) -> int:
        """The bytes that must move, if each element is touched once."""
        used = {"batch0": self.busy_groups} if self.ragged == "m" else {}
        return sum(
            operand.itemsize
            * math.prod(used.get(axis, size) for axis, size in operand.sizes.items() if operand.strides[axis])
            for name, operand in self.operands.items()
            if name != "d" or not self.function
        )

    @cached_property
    def outline(self) -> Outline:
        operands, formats, factors = self.operands, self.formats, self.factors
        scaled = [x for x in "ab" if factors[x].block and f"scale_{x}" in operands]  # a stand-in has no scales
        swizzled = [x for x in "ab" if factors[x].swizzled]
        return shared_outline(
            tensors=tuple([(x, operands[x].storage) for x in (*"abd", *[f"scale_{name}" for name in scaled])]),
            operand_formats=(formats["a"], formats["b"]),
            weight_format=self.weight_format,
            compute_types=self.compute_types,
            arithmetic=self.arithmetic,
            rounds=bool(self.factor_a.compute_type or self.factor_b.compute_type),
            high_precision_accumulate=self.high_precision_accumulate,
            tf32=self.tf32,
            fast_accum=self.fast_accum,
            deterministic=self.deterministic,
            batch_invariant=self.batch_invariant,
            kernel_language=self.kernel_language,
            portable=self.portable,
            gathers=self.gathers,
            ragged=self.ragged,
            listed=not self.strided_batched or (self.grouped and not self.ragged),
            sums_several_axes=bool(self.sum_axes),
            sums_columns=self.sums_columns,
            takes_amax=self.graph.has("amax"),
            idempotent=self.graph.idempotent,
            ends_between_loads="".join([x for x in swizzled if formats[x].nbytes(self.k) % VECTOR]),
            long_scales="".join([x for x in scaled if operands[f"scale_{x}"].span() >= 2**31]),
            starts_anywhere="m" * self._starts_anywhere("a", "m") + "n" * self._starts_anywhere("b", "n"),
        )

    def _starts_anywhere(self, name: str, axis: str) -> bool:
        operand = self.operands[name]
        aligned = operand.contiguous != axis or self.sizes[axis] * operand.itemsize % VECTOR == 0
        return aligned and not self.factors[name].block

    def __repr__(self) -> str:
        return f"<problem {self.digest[:8]}: {self}>"

    def __str__(self) -> str:
        a, b, d = (self.operands[name].dtype for name in "abd")
        b = str(self.weight_format or b)
        batch = f"{self.batch} x " if self.batch != 1 else ""
        k = " x ".join(map(str, [self.k, *self.sum_axes.values()]))
        unlisted = ("a", "b", "d", WEIGHT_SCALES)
        steps = [name for name in self.operands if name not in unlisted and not name.startswith(PREFIX)]
        steps += filter(None, [self.epilogue.activation, "gradient" * self.epilogue.gradient])
        steps += [f"function {self.function.digest[:8]}"] if self.function else []
        types = f"{a if a == b else f'{a} x {b}'} -> {d}"
        return ", ".join([f"{batch}({self.m}, {k}) @ ({k}, {self.n})", self.layout, types, *steps])
