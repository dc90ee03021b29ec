"""From a problem and a solution to the kernels that compute it, each with its grid and its sizes."""

import math
from dataclasses import replace
from itertools import accumulate

from ..problem import Group, Operand, Problem
from ..problem.descriptor import VECTOR
from ..repacking import copies, repacked
from ..rounds import Tail, tail, work
from ..solution import Solution
from ..targets import Target
from ..workspace import COLUMN_SUMS, PACKED, PARTIALS, REDUCTION, scratch
from .auxiliary import clear_step, repack_step, total_step
from .spec import WEIGHTS, Integer, KernelSpec, TensorSpec
from .specify import Job, specify
from .step import Argument, Step, bound, integers

TABLE = "table"  # a row of 64-bit words for each member of a group: its first program, then its own arguments
_WIDEST_STRIP = 128


def lower(problem: Problem | Group, solution: Solution, target: Target) -> tuple[Step, ...]:
    """Any that prepare amax or the operands; the product; any that adds its parts; and any for a bias gradient."""
    if isinstance(problem, Group):
        return (_group_step(problem, solution, target),)
    spare = scratch(solution, problem, target)
    copied = copies(problem, target) if solution.repack else {}
    steps = [clear_step(target)] if problem.epilogue.amax and target.hopper else []
    steps += [repack_step(name, problem, copy, target) for name, copy in copied.items()]
    inner = repacked(problem, target) if copied else problem
    for step in _product_steps(inner, replace(solution, repack=False), spare, target):
        steps.append(step.given({WEIGHTS: "b"}).given({name: PACKED[name] for name in copied}))
    return (*steps, total_step(problem, spare, target)) if problem.epilogue.bias_grad else tuple(steps)


def uncleared(problem: Problem, steps: tuple[Step, ...]) -> list[str]:
    """The outputs that the host must zero, since none of these steps does."""
    return ["amax"] if problem.epilogue.amax and not any(step.spec.name == "clear" for step in steps) else []


def _product_steps(problem: Problem, solution: Solution, spare: dict[str, Operand], target: Target) -> list[Step]:
    operands = {name: operand for name, operand in problem.operands.items() if name != "bias_grad"}
    operands |= {name: operand for name, operand in spare.items() if name == COLUMN_SUMS}
    weights = {WEIGHTS: operands["b"]} if solution.consumers else {}
    if PARTIALS not in spare:
        return [_step("gemm", Job(problem, operands | weights, problem.sizes), replace(solution, split_k=1), target)]
    partials = {PARTIALS: spare[PARTIALS]}
    product = {name: operand for name, operand in operands.items() if name in problem.inputs_of_product}
    epilogue = {name: operand for name, operand in operands.items() if name not in product}
    if last_round := tail(solution, problem, target):
        jobs = Job(problem, operands | weights | partials, problem.sizes), Job(problem, partials | epilogue, {})
        return _stream_k_steps(*jobs, last_round, solution, target)
    split = {"m": problem.m, "n": problem.n, "k": problem.k, **problem.sum_axes, "part": solution.split_k}
    added = {"m": problem.m, "n": problem.n, "part": solution.split_k if spare[PARTIALS].strides["part"] else 1}
    return [
        _step("gemm", Job(problem, product | partials, split | problem.batch_axes), solution, target),
        _step("reduce", Job(problem, partials | epilogue, added | problem.batch_axes), REDUCTION, target),
    ]


def _stream_k_steps(product: Job, fixup: Job, last: Tail, solution: Solution, target: Target) -> list[Step]:
    """The second kernel has many small programs for each tile of the last round, so that every unit helps to add."""
    problem = product.problem
    deal = {"unsplit": last.unsplit, "shared": last.tiles * last.steps, "sharers": last.sharers}
    product = product._replace(sizes=product.sizes | deal)
    fixup = fixup._replace(sizes={"m": problem.m, "n": problem.n, "steps": last.steps, **problem.batch_axes, **deal})
    strip = replace(REDUCTION, block_n=math.gcd(solution.block_n, _WIDEST_STRIP))
    tiles = Solution(solution.block_m, solution.block_n, solution.block_k, group_m=solution.group_m)
    programs = target.compute_units if last.unsplit else last.sharers
    strips = last.tiles * strip.tiles(solution.block_m, solution.block_n)
    return [
        bound(specify("gemm", [product], solution, target), programs, product),
        bound(replace(specify("fixup", [fixup], strip, target), finishes=tiles), strips, fixup),
    ]


def _step(name: str, job: Job, solution: Solution, target: Target) -> Step:
    problem = job.problem
    pieces = work(solution, problem)
    if problem.ragged == "m":  # the most that any offsets can make
        pieces = solution.tiles(job.sizes["m"] and job.sizes["m"] + problem.batch * solution.block_m, problem.n)
    programs = min(pieces, target.compute_units) if solution.persistent else pieces
    spec = specify(name, [job], solution, target)
    if spec.product and spec.product.stint:
        programs = -(-pieces // spec.product.stint)
    return bound(spec, programs, job)


def _group_step(group: Group, solution: Solution, target: Target) -> Step:
    """The table holds the members' integers too, unless the members are all the same."""
    jobs = [Job(problem, problem.operands, problem.sizes) for problem in group.members]
    counts = [work(solution, problem) for problem in group.members]
    working = [job for job, count in zip(jobs, counts, strict=True) if count]
    member = specify("member", working or jobs, solution, target)
    rows = [(first, *integers(member, job)) for first, job in zip(accumulate([0, *counts]), jobs, strict=False)]
    if group.members[0].grouped:
        sizes, values = [Integer("members")], [len(jobs)]
    else:
        sizes, values, rows = [Integer("each"), *member.integers], [counts[0], *rows[0][1:]], [r[:1] for r in rows]
    table = TensorSpec(TABLE, "int64", (), None, alignment=VECTOR)
    spec = KernelSpec("gemm", target, member.solution, (table,), tuple(sizes), member=member)
    return Step(spec, sum(counts), (Argument(TABLE, None),), tuple(values), tuple(rows))
