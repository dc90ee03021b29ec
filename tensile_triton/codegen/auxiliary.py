"""The small kernels that run before and after the product."""

import math
from dataclasses import replace

from ..problem import Operand, Problem
from ..problem.descriptor import VECTOR
from ..solution import Solution
from ..targets import Target
from ..workspace import COLUMN_SUMS, PACKED
from .promises import layout, size_promise
from .spec import KernelSpec, TensorSpec
from .specify import Job, by_pointer, needs_bits
from .step import Argument, Step, bound

_ONE_WARP = Solution(16, 16, 16, warps=1, stages=1)
_SQUARE, _WIDE = Solution(64, 64, 16, warps=8, stages=1), Solution(16, 256, 16, warps=8, stages=1)  # for a copy
_TOTAL = Solution(32, 32, 256, warps=8, stages=1)  # the sums that a program takes, and its step along them


def clear_step(target: Target) -> Step:
    amax = TensorSpec("amax", "float32", (), None, written=True, alignment=4)
    return Step(KernelSpec("clear", target, _ONE_WARP, (amax,), ()), 1, (Argument("amax", None),), ())


def repack_step(name: str, problem: Problem, copy: Operand, target: Target) -> Step:
    """It only moves bits. Whichever the operand is, it calls the copy's contiguous axis n, and the other m."""
    line, across, *outer = copy.sizes
    axes = {line: "n", across: "m"} | {axis: axis for axis in outer if copy.strides[axis]}
    sizes = {axes[axis]: problem.sizes[axis] for axis in axes}
    operands = {
        role: replace(item, sizes=sizes, strides={axes[axis]: item.strides[axis] for axis in axes})
        for role, item in ((name, problem.operands[name]), (PACKED[name], copy))
    }
    source, result = (
        replace(layout(role, [item], whole=True), as_bits=item.itemsize == 1) for role, item in operands.items()
    )
    result = replace(result, written=True, padded=VECTOR // copy.itemsize)
    tile = _WIDE if source.contiguous == "n" and sizes["n"] >= _WIDE.block_n else _SQUARE
    tensors = tuple(by_pointer(tensor, [operands[tensor.name]], tile, target) for tensor in (source, result))
    promised = tuple(size_promise(axis, [size], tensors) for axis, size in sizes.items())
    spec = KernelSpec(f"repack_{name}", target, tile, tensors, promised, (), tuple(sizes)[2:], result.name)
    programs = tile.tiles(sizes["m"], sizes["n"]) * math.prod(sizes[axis] for axis in spec.outer_axes)
    return bound(spec, programs, Job(problem, operands, sizes))


def total_step(problem: Problem, spare: dict[str, Operand], target: Target) -> Step:
    """A bias gradient is the sum along k of an operand, or of the sums that the epilogue left."""
    name = {"d": COLUMN_SUMS}.get(problem.epilogue.bias_grad_source, problem.epilogue.bias_grad_source)
    source, result = (problem.operands | spare)[name], problem.operands["bias_grad"]
    kept = "m" if name == "a" else "n"
    batch = {axis: size for axis, size in problem.batch_axes.items() if result.strides[axis]}
    strides = {axis.replace("band", "k"): stride for axis, stride in source.strides.items()}
    k = problem.k if name != COLUMN_SUMS else source.sizes["band"] * (1 if batch else problem.batch)
    sizes = {kept: problem.sizes[kept], "k": k, **batch}
    operands = {
        name: replace(source, sizes=sizes, strides={axis: item for axis, item in strides.items() if axis in sizes}),
        "bias_grad": replace(result, sizes=sizes, strides={axis: result.strides.get(axis, 0) for axis in sizes}),
    }
    tensors = []
    for tensor, operand in operands.items():
        laid_out = replace(layout(tensor, [operand], whole=True), as_bits=needs_bits(operand.dtype, target))
        if tensor == "bias_grad":
            laid_out = replace(laid_out, axes=tuple(axis for axis in laid_out.axes if axis != "k"), written=True)
        tensors.append(by_pointer(laid_out, [operand], _TOTAL, target))
    working = "float64" if {"float64", "int32"} & {source.dtype, result.dtype} else "float32"
    promised = tuple(size_promise(axis, [size], tensors) for axis, size in sizes.items())
    spec = KernelSpec(
        "total", target, _TOTAL, tuple(tensors), promised, (), tuple(batch), "bias_grad", working, working
    )
    programs = -(-sizes[kept] // _TOTAL.block_n) * math.prod(batch.values())
    return bound(spec, programs, Job(problem, operands, sizes))
