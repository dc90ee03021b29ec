"""The scratch tensors that carry sums from one kernel to the next."""

import math

from .dtypes import DTYPES
from .method import method, working_type
from .problem import Operand, Problem
from .problem.descriptor import VECTOR
from .solution import Solution
from .targets import Target

PARTIALS = "partials"  # split-K's sums, one set for each part of k
COLUMN_SUMS = "column_sums"  # towards the bias gradient, one row for each band of D's rows

# The tile of split-K's second kernel: one 16-byte load a thread for each part, so that many programs share them.
REDUCTION = Solution(16, 32, 16, stages=1)


def scratch(solution: Solution, problem: Problem, target: Target) -> dict[str, Operand]:
    """If the parts do not fit the limit and their order may vary, they are added in one place, with a stride of 0."""
    found = {}
    split, sums_d = solution.split_k > 1, problem.epilogue.bias_grad and problem.epilogue.bias_grad_source == "d"
    if not (split or sums_d):
        return {}
    accumulator = method(problem, target, solution.block_k).accumulator
    if sums_d:
        last = REDUCTION if split else solution
        bands = -(-problem.m // last.block_m) * last.shares * len(last.heights)
        found[COLUMN_SUMS] = _dense(
            working_type(problem, accumulator), {"n": problem.n, "band": bands, **problem.batch_axes}
        )
    if split:
        accumulator = "float32" if accumulator == "float16" else accumulator
        sizes = {"n": problem.n, "m": problem.m, "part": solution.split_k, **problem.batch_axes}
        found[PARTIALS] = _dense(accumulator, sizes)
        if not problem.deterministic and sum(map(nbytes, found.values())) > problem.max_workspace:
            found[PARTIALS] = _dense(accumulator, sizes, broadcast="part")
    return found


def workspace(solution: Solution, problem: Problem, target: Target) -> int:
    """In bytes."""
    return sum(map(nbytes, scratch(solution, problem, target).values()))


def nbytes(tensor: Operand) -> int:
    return DTYPES[tensor.dtype].itemsize * math.prod(
        size for axis, size in tensor.sizes.items() if tensor.strides[axis]
    )


def _dense(dtype: str, sizes: dict[str, int], broadcast: str = "") -> Operand:
    strides, stride = {}, 1
    for axis, size in sizes.items():
        strides[axis] = 0 if axis == broadcast else stride
        stride *= 1 if axis == broadcast else max(1, size)
    return Operand(dtype, VECTOR, sizes, strides)
