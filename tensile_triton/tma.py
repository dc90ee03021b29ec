"""What Hopper's tensor memory accelerator can move."""

from .problem import Operand, Problem
from .problem.descriptor import VECTOR
from .targets import Target

_MAX_RANK = 5


def suits_tma(tensor: Operand) -> bool:
    """Whether a descriptor can express the tensor: aligned lines that do not overlap, and 32-bit coordinates."""
    if tensor.contiguous is None or tensor.line_alignment < VECTOR:
        return False
    strides = list(tensor.strides.values())
    return (
        max(strides[:2]) >= tensor.sizes[tensor.contiguous]
        and min(strides[:2]) > 0
        and len(strides) - strides.count(0) <= _MAX_RANK
        and all(0 < size < 2**30 for size in tensor.sizes.values())
    )


def stores_by_tma(problem: Problem, target: Target) -> bool:
    """TMA writes whole 16-byte units, so unlike a load it needs the lines to end on one. It knows no group's end."""
    d = problem.operands["d"]
    castable = d.itemsize in (2, 4) or d.dtype == "int8" or d.dtype in target.fp8_casts
    return castable and not problem.ragged and d.contiguous == "n" and d.load_width == VECTOR and suits_tma(d)
