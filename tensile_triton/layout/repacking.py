"""Repacking: copying an operand into workspace first, in a form that the fast kernels can load."""

import functools
from dataclasses import replace

from ..backends import backend_of
from ..dtypes import COMPLEX
from ..problem import Factor, Operand, Problem
from ..problem.descriptor import VECTOR
from ..problem.formats import ROW_PADDING, WEIGHT_SCALES
from ..sizes import rounded_up
from ..targets import Target

_CACHE_LINE = 128  # bytes


def repacked(problem: Problem, target: Target) -> Problem:
    """The problem that the main loop sees. Each copy's lines start on 16 bytes, and are padded with zeros to end so.

    A packed weight's copy is unpacked. It is the problem itself if no copy would help.
    """
    if not (problem.weight_format or _better_line("a", problem, target) or _better_line("b", problem, target)):
        return problem  # and the cache does not keep it alive, which would set off the garbage collector
    return _repacked(problem, target) or problem


def copies(problem: Problem, target: Target) -> dict[str, Operand]:
    """The repacked form of `a`, `b`, both or neither."""
    operands = repacked(problem, target).operands
    return {name: operands[name] for name in "ab" if operands[name] != problem.operands[name]}


@functools.lru_cache(256)
def _repacked(problem: Problem, target: Target) -> Problem | None:
    if not problem.strided_batched or not all(problem.sizes.values()):
        return None
    packed = _with_unpacked_weight(problem) if problem.weight_format else problem
    copyable = "a" if problem.weight_format else "ab"  # an unpacked weight is a copy already, and must lie along k
    for name in "" if problem.grouped else copyable:
        if copy := _copy(name, packed, target):
            packed = packed.with_operand(name, copy)
    return None if packed is problem else packed


def _with_unpacked_weight(problem: Problem) -> Problem:
    """The plain product of a with the weight's values in a's type."""
    b, pitch = problem.operands["b"], rounded_up(problem.k, ROW_PADDING)
    strides = {axis: stride * pitch // b.strides["n"] for axis, stride in b.strides.items()} | {"k": 1}
    copy = Operand(problem.operands["a"].dtype, VECTOR, b.sizes | {"k": rounded_up(problem.k, VECTOR // 2)}, strides)
    others = tuple(item for item in problem.epilogue.others if item.name != WEIGHT_SCALES)
    epilogue = replace(problem.epilogue, others=others)
    return replace(problem.with_operand("b", copy), factor_a=Factor(), epilogue=epilogue)


def _better_line(name: str, problem: Problem, target: Target) -> str | None:
    """The axis that an operand's copy would be contiguous along, or None if a copy would not help."""
    operand = problem.operands[name]
    line = backend_of(target).preferred_axis(problem, name) or operand.contiguous or "k"
    if operand.contiguous == line and operand.load_width == VECTOR:
        return None
    whole_elements = operand.dtype not in COMPLEX and problem.formats[name].packing == 1
    return line if whole_elements and not problem.factors[name].swizzled else None


def _copy(name: str, problem: Problem, target: Target) -> Operand | None:
    if not (line := _better_line(name, problem, target)):
        return None
    operand = problem.operands[name]
    first, second, *outer = operand.sizes
    across, lanes = second if first == line else first, VECTOR // operand.itemsize
    sizes = {line: rounded_up(operand.sizes[line], lanes)} | {axis: operand.sizes[axis] for axis in (across, *outer)}
    per_cache_line = _CACHE_LINE // operand.itemsize
    strides = {line: 1, across: rounded_up(sizes[line], per_cache_line if sizes[line] > 2 * per_cache_line else lanes)}
    stride = strides[across] * sizes[across]
    for axis in outer:  # what was broadcast is copied once
        strides[axis] = stride if operand.strides[axis] else 0
        stride *= sizes[axis] if operand.strides[axis] else 1
    return Operand(operand.dtype, VECTOR, sizes, strides)
