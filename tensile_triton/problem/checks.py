"""Which shapes and types `gemm` takes. Descriptors here are as torch gives them: row-major, not yet broadcast."""

from itertools import zip_longest

from ..dtypes import DTYPES, FP8, OPERAND_TYPES
from ..errors import ArgumentError, UnsupportedError
from .descriptor import TensorDescriptor

Shape = tuple[int, ...]
_ONE_ELEMENT = ("scale_c", "scale_d", "amax")
_SCALE_BLOCKS = (16, 32, 128)


def output_shape(a: Shape, b: Shape) -> Shape:
    if min(len(a), len(b)) < 2:
        raise ArgumentError(f"a and b need at least two dimensions, but have the shapes {a} and {b}")
    if a[-1] != b[-2]:
        raise ArgumentError(f"a {a} and b {b} cannot be multiplied: a has {a[-1]} columns and b has {b[-2]} rows")
    batch = list(zip_longest(a[-3::-1], b[-3::-1], fillvalue=1))[::-1]
    if any(x != y and 1 not in (x, y) for x, y in batch):
        raise ArgumentError(f"the batch dimensions of a {a} and b {b} do not broadcast")
    return (*(y if x == 1 else x for x, y in batch), a[-2], b[-1])


def check_operand_types(a: str, b: str) -> None:
    for name, dtype in (("a", a), ("b", b)):
        if dtype not in OPERAND_TYPES:
            raise UnsupportedError(f"{name} is {dtype}, but operands must be one of {', '.join(OPERAND_TYPES)}")
    if a != b and not (a in FP8 and b in FP8):
        raise UnsupportedError(f"a is {a} and b is {b}, but only 8-bit floats can be mixed")


def check_tensor(name: str, tensor: TensorDescriptor, shape: Shape, k: int) -> None:
    """Check an output or an epilogue tensor against D's shape."""
    if tensor.dtype not in DTYPES:
        raise UnsupportedError(f"{name} is {tensor.dtype}, but must be one of {', '.join(DTYPES)}")
    if name == "amax" and tensor.dtype != "float32":
        raise ArgumentError(f"amax must be float32, but is {tensor.dtype}")
    if expected := _expected_shape(name, tensor.sizes, shape):
        if _is_block_scale(name, tensor.sizes, shape, k):
            raise UnsupportedError(f"{name} has the shape {tensor.sizes} of block scales, which are not supported")
        raise ArgumentError(f"{name} has the shape {tensor.sizes}, but for an output of {shape} it must {expected}")
    if name in ("out", "aux") and tensor.may_overlap:
        raise ArgumentError(f"{name} overlaps itself: it has the shape {tensor.sizes} and the strides {tensor.strides}")


def _expected_shape(name: str, sizes: Shape, shape: Shape) -> str | None:
    """What the shape should have been, or None if it is right."""
    if name in ("out", "aux", "gate"):
        return None if sizes == shape else "have that shape"
    fits = len(sizes) <= len(shape) and all(x in (1, y) for x, y in zip(sizes[::-1], shape[::-1], strict=False))
    if name == "c":
        return None if fits else "broadcast to that shape"
    if all(size == 1 for size in sizes):
        return None
    if name in _ONE_ELEMENT:
        return "have one element"
    m, n = shape[-2:]
    rows, columns = (1, *sizes)[-2:]
    if name == "scale_a":
        return None if fits and columns == 1 else f"have one element or be (..., {m}, 1)"
    if name == "scale_b":
        return None if fits and rows == 1 else f"have one element or be (..., 1, {n})"
    return None if fits and 1 in (rows, columns) else f"be ({n},), (..., 1, {n}) or (..., {m}, 1)"


def _is_block_scale(name: str, sizes: Shape, shape: Shape, k: int) -> bool:
    m, n = shape[-2:]
    blocks = [-(-k // block) for block in _SCALE_BLOCKS]
    if name == "scale_a":
        return sizes[-2:] in [(m, count) for count in blocks]
    return name == "scale_b" and sizes[-2:] in [(blocks[0], n), (blocks[1], n), (blocks[2], -(-n // 128))]
