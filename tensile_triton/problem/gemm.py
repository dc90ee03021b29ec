"""From `gemm`'s arguments, in torch's terms, to a problem in Tensile's."""

from collections.abc import Collection, Mapping

from ..dtypes import FP8
from ..errors import ArgumentError, UnsupportedError
from .activation import DEFAULTS
from .checks import check_operand_types, check_tensor, output_shape
from .descriptor import TensorDescriptor
from .indices import MAX_INDICES, BatchIndex, BoundIndex, FreeIndex
from .loops import Loop, collapse
from .model import Epilogue, Problem

__all__ = ["gemm_problem", "output_shape", "plain_problem"]

_PRODUCT_SCALES = {"alpha", "scale_a", "scale_b", "alpha_vector"}


def gemm_problem(
    tensors: Mapping[str, TensorDescriptor],
    numbers: Collection[str] = (),
    *,
    zeros: Collection[str] = (),
    activation: str | None = None,
    out_dtype: str | None = None,
    tf32: bool = False,
    fast_accum: bool = False,
) -> Problem:
    """`tensors` and `numbers` go by `gemm`'s names. `zeros` holds alpha or beta if it is 0, as its term is not read."""
    a, b = tensors["a"], tensors["b"]
    shape, k = output_shape(a.sizes, b.sizes), a.sizes[-1]
    check_operand_types(a.dtype, b.dtype)
    out = tensors.get("out") or TensorDescriptor.dense(out_dtype or default_out_dtype(a.dtype), *shape)
    if out_dtype not in (None, out.dtype):
        raise ArgumentError(f"out is {out.dtype}, but the result is to be {out_dtype}")
    tensors = {**tensors, "out": out}
    for name in tensors.keys() - {"a", "b"}:
        check_tensor(name, tensors[name], shape, k)

    unread = set()
    if "alpha" in zeros:
        k, unread = 0, set(_PRODUCT_SCALES)
    if "beta" in zeros or "c" not in tensors:
        unread |= {"beta", "c", "scale_c"}
    described = _describe({name: tensor for name, tensor in tensors.items() if name not in unread}, shape, k)
    (tensile_b, bound_b), (tensile_a, bound_a) = _oriented(described.pop("a")), _oriented(described.pop("b"))
    d = described.pop("out")
    numbers = (*sorted(set(numbers) - unread), *(DEFAULTS[activation] if activation else ()))
    return Problem(
        a=tensile_a,
        b=tensile_b,
        c=described.pop("c", None),
        d=d,
        free_indices=(FreeIndex(True, 1 - bound_a, 0, 0), FreeIndex(False, 1 - bound_b, 1, 1)),
        batch_indices=tuple(BatchIndex(at, at, at, at) for at in range(2, len(d.sizes))),
        bound_indices=(BoundIndex(bound_a, bound_b),),
        epilogue=Epilogue(numbers=numbers, activation=activation, **described),
        tf32=tf32 and a.dtype == "float32",
        fast_accum=fast_accum and a.dtype in FP8,
    )


def plain_problem(m: int, n: int, k: int, batch: int = 1, layout: str = "NN", dtype: str = "bfloat16") -> Problem:
    """The product of two dense tensors."""
    if layout not in ("NN", "NT", "TN", "TT"):
        raise ArgumentError(f"layout {layout!r} is not one of NN, NT, TN, TT")
    dense = TensorDescriptor.dense
    a = dense(dtype, batch, m, k) if layout[0] == "N" else dense(dtype, batch, k, m).transposed
    b = dense(dtype, batch, k, n) if layout[1] == "N" else dense(dtype, batch, n, k).transposed
    return gemm_problem({"a": a, "b": b})


def default_out_dtype(operand: str) -> str:
    return "bfloat16" if operand in FP8 else operand


def _describe(tensors: dict[str, TensorDescriptor], shape: tuple[int, ...], k: int) -> dict[str, TensorDescriptor]:
    """Broadcast and collapse. The dimensions become (k, m) for a, (k, n) for b, (n, m) for the rest; then the batch."""

    def loop(dimension: int, without: str | None = None) -> Loop:
        strides = {name: 0 if name == without else _stride(tensor, dimension) for name, tensor in tensors.items()}
        return Loop(shape[dimension], strides)

    columns = loop(-1, without="a")
    rows, batch = collapse(loop(-2, without="b"), [loop(-back) for back in range(3, len(shape) + 1)])
    if len(batch) > MAX_INDICES - 3:
        raise UnsupportedError(
            f"{len(batch)} batch dimensions of {shape} cannot be merged; at most {MAX_INDICES - 3} may"
        )
    depth = Loop(k, {"a": _stride(tensors["a"], -1), "b": _stride(tensors["b"], -2)})
    matrices = {"a": (depth, rows), "b": (depth, columns)}

    described = {}
    for name, tensor in tensors.items():
        loops = [*matrices.get(name, (columns, rows)), *batch]
        sizes, strides = [loop.size for loop in loops], [loop.strides[name] for loop in loops]
        if name in ("a", "b", "out", "aux"):
            strides[:2] = _matrix_strides(sizes, strides, fixed_order=name not in matrices)
        if not batch:
            sizes, strides = [*sizes, 1], [*strides, 0]
        described[name] = TensorDescriptor(tensor.dtype, tuple(sizes), tuple(strides), tensor.alignment)
    return described


def _stride(tensor: TensorDescriptor, dimension: int) -> int:
    """The stride along a dimension counted from the end: 0 where the tensor is broadcast."""
    present = -dimension <= len(tensor.sizes) and tensor.sizes[dimension] != 1
    return tensor.strides[dimension] if present else 0


def _matrix_strides(sizes: list[int], strides: list[int], fixed_order: bool) -> list[int]:
    """A single row or column has a stride that means nothing. Give it a dense one, so that it needs no new kernel."""
    first, second = strides[:2]
    if sizes[0] == 1:
        first = sizes[1] if second == 1 and not fixed_order else 1
    if sizes[1] == 1:
        second = sizes[0] if first == 1 else 1
    return [first, second]


def _oriented(tensor: TensorDescriptor) -> tuple[TensorDescriptor, int]:
    """An operand whose dimensions start with k, reordered to put the finer stride first; and where k is then."""
    (k, free, *batch), (k_stride, free_stride, *batch_strides) = tensor.sizes, tensor.strides
    if k_stride == 1 or (free_stride != 1 and k_stride <= free_stride):
        return tensor, 0
    strides = (free_stride, k_stride, *batch_strides)
    return TensorDescriptor(tensor.dtype, (free, k, *batch), strides, tensor.alignment), 1
