"""From a problem and a solution to the kernels that compute it, each with its grid and its sizes."""

import math
from dataclasses import dataclass, replace
from typing import NamedTuple

from ..dtypes import DTYPES, FP8
from ..eligibility import multiplies_natively, slice_width, slices, stores_by_tma, work
from ..problem import Operand, Problem
from ..problem.descriptor import VECTOR
from ..solution import MAX_BLOCK, MAX_SPLIT, Solution, panels
from ..targets import Target
from .spec import Integer, KernelSpec, TensorSpec, size_name

WORKSPACE = "partials"
_REDUCTION = Solution(16, 32, 16, stages=1)  # one 16-byte load a thread for each part, so that many programs share them
_MAX_NARROW_SIZE = 2**31 - MAX_BLOCK * MAX_SPLIT  # an index may run this far past a size before it is tested
_FP8_PROMOTION = 128  # Hopper's fp8 sums move to float32 this often along k, as in cuBLAS


class Argument(NamedTuple):
    """How one of a kernel's first parameters is made from a tensor."""

    tensor: str
    descriptor: tuple[list[int], list[int], list[int]] | None  # TMA's shape, strides and box; None for a pointer


@dataclass(frozen=True)
class Step:
    """One launch."""

    spec: KernelSpec
    programs: int
    tensors: tuple[Argument, ...]
    integers: tuple[int, ...]  # the values of spec.integers


def lower(problem: Problem, solution: Solution, target: Target) -> tuple[Step, ...]:
    """One kernel; or, for split-K, one that writes partial sums and one that adds them and runs the epilogue."""
    operands = problem.operands
    if solution.split_k == 1:
        return (_step("gemm", operands, problem, solution, target),)
    sizes = {"n": problem.n, "m": problem.m, "part": solution.split_k, **problem.batch_axes}
    strides = {axis: math.prod(list(sizes.values())[:at]) or 1 for at, axis in enumerate(sizes)}
    partials = {WORKSPACE: Operand("float32", VECTOR, sizes, strides)}
    product = {name: operands[name] for name in "ab"}
    epilogue = {name: operand for name, operand in operands.items() if name not in product}
    return (
        _step("gemm", product | partials, problem, solution, target),
        _step("reduce", partials | epilogue, problem, _REDUCTION, target),
    )


def _step(name: str, operands: dict[str, Operand], problem: Problem, solution: Solution, target: Target) -> Step:
    spec = _spec(name, operands, problem, solution, target)
    values: dict[str, int] = {}
    for tensor, operand in operands.items():
        values |= {size_name(axis): size for axis, size in operand.sizes.items()}
        values |= {f"{tensor}_{axis}": stride for axis, stride in operand.strides.items()}
    pieces = work(solution, problem)
    return Step(
        spec,
        programs=min(pieces, target.compute_units) if solution.persistent else pieces,
        tensors=tuple(argument for tensor in spec.tensors for argument in _arguments(tensor, operands[tensor.name])),
        integers=tuple(values[integer.name] for integer in spec.integers),
    )


def _arguments(tensor: TensorSpec, operand: Operand) -> list[Argument]:
    shape, strides = ([items[axis] for axis in reversed(tensor.axes)] for items in (operand.sizes, operand.strides))
    return [Argument(tensor.name, (shape, strides, list(box))) for box in tensor.boxes] or [Argument(tensor.name, None)]


def _spec(name: str, operands: dict[str, Operand], problem: Problem, solution: Solution, target: Target) -> KernelSpec:
    multiplies, finishes = "a" in operands, "d" in operands
    tensors = tuple(_tensor(name, operand, problem, solution, target) for name, operand in operands.items())
    sizes = {axis: size for operand in operands.values() for axis, size in operand.sizes.items()}
    axes = [axis for axis in ("m", "n", "k", "part", *problem.batch_axes) if axis in sizes]
    return KernelSpec(
        name=name,
        target=target,
        solution=replace(solution, split_k=1),
        tensors=tensors,
        numbers=problem.epilogue.numbers if finishes else (),
        sizes=tuple(_size(axis, sizes[axis], tensors) for axis in axes),
        outer_axes=(*(["part"] if solution.split_k > 1 else []), *problem.batch_axes),
        output="d" if finishes else WORKSPACE,
        slice_width=slice_width(solution, problem),
        activation=problem.epilogue.activation if finishes else None,
        ragged_k=multiplies and solution.load == "pointer" and problem.k % solution.block_k != 0,
        dot_options=_dot_options(problem, solution, target) if multiplies else (),
    )


def _tensor(name: str, operand: Operand, problem: Problem, solution: Solution, target: Target) -> TensorSpec:
    is_factor = name in ("a", "b")
    # The product and the stores need whole tiles, so their tensors keep both axes even where a stride is 0.
    whole = is_factor or name in ("d", "aux", WORKSPACE)
    axes = tuple(axis for at, (axis, stride) in enumerate(operand.strides.items()) if stride or (whole and at < 2))
    native = multiplies_natively(problem, target) if is_factor else operand.dtype in target.fp8_casts
    spec = TensorSpec(name, operand.dtype, axes, operand.contiguous, as_bits=operand.dtype in FP8 and not native)
    if solution.load == "tma" and is_factor:
        sides = [panel.size for panel in panels(solution.block_m if name == "a" else solution.block_n)]
        return replace(spec, boxes=tuple(spec.box(m=side, n=side, k=solution.block_k) for side in sides))
    if solution.load == "tma" and name == "d" and stores_by_tma(operand, target):
        return replace(spec, boxes=tuple(spec.box(m=height, n=width) for height, width in slices(solution, problem)))

    near = operand.span(overhang=max(solution.block_m, solution.block_n, solution.block_k)) < 2**31
    lanes = VECTOR // operand.itemsize if operand.contiguous else 1
    strides = tuple(
        Integer(f"{name}_{axis}", math.gcd(operand.strides[axis], lanes), wide=not near)
        for axis in axes
        if axis != operand.contiguous
    )
    return replace(spec, alignment=operand.alignment, near=near and target.backend == "hip", strides=strides)


def _size(axis: str, size: int, tensors: tuple[TensorSpec, ...]) -> Integer:
    """A mask allows wide accesses only if its edge falls between them. Promise that where a matrix gains by it."""
    matrices = [tensor for tensor in tensors if not tensor.boxes and len({"m", "n", "k"} & set(tensor.axes)) == 2]
    lanes = [VECTOR // DTYPES[tensor.dtype].itemsize for tensor in matrices if tensor.contiguous == axis]
    return Integer(size_name(axis), math.gcd(size, max(lanes, default=1)), wide=size > _MAX_NARROW_SIZE)


def _dot_options(problem: Problem, solution: Solution, target: Target) -> tuple[str, ...]:
    """Triton's own defaults trade accuracy for speed, so they are always overridden."""
    if problem.a.dtype == "float32":
        return (f'input_precision="{"tf32" if problem.tf32 and target.tf32 else "ieee"}"',)
    if problem.arithmetic == "fp8" and target.hopper and multiplies_natively(problem, target):
        return (f"max_num_imprecise_acc={min(solution.block_k, _FP8_PROMOTION)}",)
    return ()
