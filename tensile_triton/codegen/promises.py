"""What a kernel may assume of its tensors and sizes. With several problems to serve, it is what holds for all."""

import math
from collections.abc import Sequence

from ..dtypes import DTYPES
from ..problem import Operand
from ..problem.descriptor import SWIZZLE_ROWS, VECTOR
from ..solution import MAX_BLOCK, MAX_SPLIT
from ..targets import Target
from .spec import WEIGHTS, Integer, TensorSpec, size_name

_MAX_NARROW_SIZE = 2**31 - MAX_BLOCK * MAX_SPLIT  # an index may run this far past a size before it is tested


def layout(name: str, operands: Sequence[Operand], whole: bool) -> TensorSpec:
    """A `whole` tensor is moved in whole tiles, and so keeps both axes of its matrix even where a stride is 0."""
    first = operands[0]
    varies = [any(operand.strides[axis] for operand in operands) for axis in first.strides]
    axes = tuple(axis for at, axis in enumerate(first.strides) if varies[at] or (whole and at < 2))
    contiguous = (axis for axis in list(first.strides)[:2] if all(operand.strides[axis] == 1 for operand in operands))
    return TensorSpec(name, first.dtype, axes, next(contiguous, None))


def pointer_promises(
    tensor: TensorSpec, operands: Sequence[Operand], block: int, target: Target
) -> tuple[int, bool, tuple[Integer, ...]]:
    """Its alignment, whether it is near, and its strides. `block` is how far a tile may run past an edge."""
    margin = SWIZZLE_ROWS * block * operands[0].itemsize  # a step along k moves further in a swizzled operand
    near = all(operand.span(overhang=block) + margin < 2**31 for operand in operands)
    lanes = VECTOR // operands[0].itemsize if tensor.contiguous and _gains(tensor) else 1
    strides = tuple(
        Integer(f"{tensor.name}_{axis}", math.gcd(lanes, *(item.strides[axis] for item in operands)), wide=not near)
        for axis in tensor.axes
        if axis != tensor.contiguous
    )
    return min(operand.alignment for operand in operands), near and target.backend == "hip", strides


def size_promise(axis: str, sizes: Sequence[int], tensors: Sequence[TensorSpec]) -> Integer:
    """A mask allows wide accesses only if its edge falls between them. Promise that where a matrix gains by it."""
    matrices = [
        tensor
        for tensor in tensors
        if not (tensor.boxes or tensor.padded) and len({"m", "n", "k"} & set(tensor.axes)) == 2
    ]
    types = [DTYPES[tensor.dtype] for tensor in matrices if tensor.contiguous == axis and _gains(tensor)]
    lanes = max((VECTOR // dtype.itemsize * (dtype.packing if axis == "k" else 1) for dtype in types), default=1)
    return Integer(size_name(axis), math.gcd(lanes, *sizes), wide=max(sizes) > _MAX_NARROW_SIZE)


def _gains(tensor: TensorSpec) -> bool:
    """Scales are too few for width to matter, and a prefetch has none. Promises would only multiply the binaries."""
    return not tensor.name.startswith("scale_") and tensor.name != WEIGHTS
