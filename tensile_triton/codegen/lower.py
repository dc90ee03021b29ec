"""From a problem and a solution to the kernels that compute it, each with its grid and its sizes."""

import math
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import NamedTuple

from ..eligibility import work
from ..problem import Group, Operand, Problem
from ..problem.descriptor import VECTOR
from ..solution import Solution
from ..targets import Target
from ..workspace import COLUMN_SUMS, PARTIALS, REDUCTION, scratch
from .promises import layout, size_promise
from .spec import Integer, KernelSpec, TensorSpec, size_name
from .specify import RAGGED_SIZE, Job, by_pointer, needs_bits, specify

TABLE = "table"  # a row of 64-bit words for each member of a group: its first program, then its own arguments
_TOTAL = Solution(32, 32, 256, warps=8, stages=1)  # the sums that a program takes, and its step along them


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
    rows: tuple[tuple[int, ...], ...] = ()  # for each member of a group: its first program, and its integers


def lower(problem: Problem | Group, solution: Solution, target: Target) -> tuple[Step, ...]:
    """The product; for split-K, a kernel that adds the parts and runs the epilogue; and one for a bias gradient."""
    if isinstance(problem, Group):
        return (_group_step(problem, solution, target),)
    spare = scratch(solution, problem, target)
    operands = {name: operand for name, operand in problem.operands.items() if name != "bias_grad"}
    operands |= {name: operand for name, operand in spare.items() if name == COLUMN_SUMS}
    if solution.split_k == 1:
        steps = [_step("gemm", Job(problem, operands, problem.sizes), solution, target)]
    else:
        partials = {PARTIALS: spare[PARTIALS]}
        product = {name: operand for name, operand in operands.items() if name in problem.inputs_of_product}
        epilogue = {name: operand for name, operand in operands.items() if name not in product}
        split = {"m": problem.m, "n": problem.n, "k": problem.k, **problem.sum_axes, "part": solution.split_k}
        added = {"m": problem.m, "n": problem.n, "part": solution.split_k if spare[PARTIALS].strides["part"] else 1}
        steps = [
            _step("gemm", Job(problem, product | partials, split | problem.batch_axes), solution, target),
            _step("reduce", Job(problem, partials | epilogue, added | problem.batch_axes), REDUCTION, target),
        ]
    return (*steps, _total_step(problem, spare, target)) if problem.epilogue.bias_grad else tuple(steps)


def _step(name: str, job: Job, solution: Solution, target: Target) -> Step:
    problem = job.problem
    pieces = work(solution, problem)
    if problem.ragged == "m":  # the most that any offsets can make
        pieces = solution.tiles(job.sizes["m"] and job.sizes["m"] + problem.batch * solution.block_m, problem.n)
    programs = min(pieces, target.compute_units) if solution.persistent else pieces
    return _bound(specify(name, [job], solution, target), programs, job)


def _group_step(group: Group, solution: Solution, target: Target) -> Step:
    """The table holds the members' integers too, unless the members are all the same."""
    jobs = [Job(problem, problem.operands, problem.sizes) for problem in group.members]
    counts = [work(solution, problem) for problem in group.members]
    working = [job for job, count in zip(jobs, counts, strict=True) if count]
    member = specify("member", working or jobs, solution, target)
    rows = [(first, *_integers(member, job)) for first, job in zip(accumulate([0, *counts]), jobs, strict=False)]
    if group.members[0].grouped:
        sizes, values = [Integer("members")], [len(jobs)]
    else:
        sizes, values, rows = [Integer("each"), *member.integers], [counts[0], *rows[0][1:]], [r[:1] for r in rows]
    table = TensorSpec(TABLE, "int64", (), None, alignment=VECTOR)
    spec = KernelSpec("gemm", target, member.solution, (table,), tuple(sizes), member=member)
    return Step(spec, sum(counts), (Argument(TABLE, None),), tuple(values), tuple(rows))


def _total_step(problem: Problem, spare: dict[str, Operand], target: Target) -> Step:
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
    return _bound(spec, programs, Job(problem, operands, sizes))


def _bound(spec: KernelSpec, programs: int, job: Job) -> Step:
    tensors = tuple(argument for tensor in spec.tensors for argument in _arguments(tensor, job.operands[tensor.name]))
    return Step(spec, programs, tensors, _integers(spec, job))


def _integers(spec: KernelSpec, job: Job) -> tuple[int, ...]:
    values = {RAGGED_SIZE if axis == job.problem.ragged else size_name(axis): size for axis, size in job.sizes.items()}
    for tensor, operand in job.operands.items():
        values |= {f"{tensor}_{axis}": stride for axis, stride in operand.strides.items()}
    return tuple(values[integer.name] for integer in spec.integers)


def _arguments(tensor: TensorSpec, operand: Operand) -> list[Argument]:
    shape, strides = ([items[axis] for axis in reversed(tensor.axes)] for items in (operand.sizes, operand.strides))
    return [Argument(tensor.name, (shape, strides, list(box))) for box in tensor.boxes] or [Argument(tensor.name, None)]
