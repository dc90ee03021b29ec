"""Operands that are first copied into workspace, in a form that the fast kernels can load."""

import functools
from dataclasses import replace

from .dtypes import COMPLEX, DTYPES
from .problem import Operand, Problem, TensorDescriptor
from .problem.descriptor import VECTOR, rounded_up
from .targets import Target

_CACHE_LINE = 128  # bytes
_ALONG_K_ON_HOPPER = ("fp8", "fp8_fast", "fp8_block", "int8", "tf32")  # whose instructions cannot transpose


def repacked(problem: Problem, target: Target) -> Problem:
    """The problem that the product sees. Each copy's lines start on 16 bytes, and are padded with zeros to end on them.

    It is the problem itself if no copy would help.
    """
    return _repacked(problem, target) or problem


def copies(problem: Problem, target: Target) -> dict[str, Operand]:
    """Of `a`, `b` or both."""
    operands = repacked(problem, target).operands
    return {name: operands[name] for name in "ab" if operands[name] != problem.operands[name]}


@functools.lru_cache(256)
def _repacked(problem: Problem, target: Target) -> Problem | None:
    if problem.grouped or not problem.strided_batched or not all(problem.sizes.values()):
        return None
    (b, bound_b), (a, bound_a) = (_packed(name, problem, target) for name in "ba")
    if (b, a) == (problem.a, problem.b):
        return None
    (of_b, of_a), (_, *sums) = problem.free_indices, problem.bound_indices
    free = (replace(of_b, i=1 - bound_b), replace(of_a, i=1 - bound_a))
    bound = replace(problem.bound_indices[0], a=bound_b, b=bound_a)
    return replace(problem, a=b, b=a, free_indices=free, bound_indices=(bound, *sums))


def _packed(name: str, problem: Problem, target: Target) -> tuple[TensorDescriptor, int]:
    """An operand's descriptor, and where k is in it."""
    operand, tensor = problem.operands[name], problem.b if name == "a" else problem.a
    matrix, line = list(operand.sizes)[:2], _line(name, problem, target)
    whole_elements = operand.dtype not in COMPLEX and DTYPES[operand.dtype].packing == 1
    suits = operand.contiguous == line and operand.load_width == VECTOR
    if suits or not whole_elements or problem.factors[name].swizzled:
        return tensor, matrix.index("k")
    lanes, (across,) = VECTOR // operand.itemsize, set(matrix) - {line}
    sizes = (rounded_up(operand.sizes[line], lanes), operand.sizes[across], *tensor.sizes[2:])
    per_cache_line = _CACHE_LINE // operand.itemsize
    strides = [1, rounded_up(sizes[0], per_cache_line if sizes[0] > 2 * per_cache_line else lanes)]
    stride = strides[1] * sizes[1]
    for size, old in zip(tensor.sizes[2:], tensor.strides[2:], strict=True):  # what was broadcast is copied once
        strides.append(stride if old else 0)
        stride *= size if old else 1
    return TensorDescriptor(tensor.dtype, sizes, tuple(strides)), int(line != "k")


def _line(name: str, problem: Problem, target: Target) -> str:
    """The axis that the operand is best contiguous along."""
    if target.hopper and problem.arithmetic in _ALONG_K_ON_HOPPER:
        return "k"
    if target.hopper and problem.arithmetic == "float32" and name == "b":
        return "n"  # with no matrix instruction, threads read neighbouring columns
    return problem.operands[name].contiguous or "k"
