"""Whether a solution can compute a problem on a target, and if not, why."""

from .dtypes import DTYPES
from .method import Method, method
from .problem import Problem
from .problem.model import LONG_BLOCK, MX_BLOCKS
from .repacking import repacked
from .rounds import steps, work
from .solution import Solution
from .staging import shared_memory, stores_by_tma
from .targets import Target
from .workspace import workspace

_MAX_THREADS = 1024
_MAX_ACCUMULATORS = 256  # a thread; past this it spills, and compiling can take minutes
_MAX_ACCUMULATORS_WITH_AMAX = 192  # of the 240 registers that a consumer has


def objection(solution: Solution, problem: Problem, target: Target) -> str | None:
    """The limit that a solution breaks, or None if it is eligible."""
    how = method(problem, target, solution.block_k)
    threads = solution.warps * target.warp_size
    if threads > _MAX_THREADS:
        return f"it needs {threads} threads, and the limit is {_MAX_THREADS}"
    accumulators = solution.block_m // solution.shares * solution.block_n * how.registers // threads
    if accumulators > _MAX_ACCUMULATORS:
        return f"it needs {accumulators} accumulators a thread, and the limit is {_MAX_ACCUMULATORS}"
    if reason := _step_objection(solution.block_k, problem, how) or _constraint_objection(solution, problem):
        return reason
    if solution.stream_k and (reason := _stream_k_objection(solution, problem, target)):
        return reason
    loaded = repacked(problem, target) if solution.repack else problem
    if solution.load == "tma" and (reason := _tma_objection(loaded, target, how)):
        return reason
    if solution.consumers and (reason := _specialised_objection(solution, problem, target, accumulators)):
        return reason
    if (needed := shared_memory(solution, problem, target)) > target.shared_memory:
        return f"it needs about {needed} bytes of shared memory, and {target.name} has {target.shared_memory}"
    if (needed := workspace(solution, problem, target)) > problem.max_workspace:
        return f"it needs {needed} bytes of workspace, and the limit is {problem.max_workspace}"
    programs = work(solution, problem)
    if programs >= (2**32 // threads if target.backend == "hip" else 2**31):  # HIP counts a grid in threads
        return f"it needs {programs} programs, which is too large a grid for one launch"
    return None


def _step_objection(block_k: int, problem: Problem, how: Method) -> str | None:
    if block_k * DTYPES[how.inputs[0]].itemsize < 32:
        return f"a step of {block_k} is shorter than the matrix instruction for {how.inputs[0]}"
    for factor in problem.factors.values():
        if factor.block in MX_BLOCKS and block_k < factor.block:
            return f"a step of {block_k} is shorter than a block of {factor.block} that shares a scale"
        if factor.block == LONG_BLOCK and block_k > factor.block:
            return f"a step of {block_k} is longer than a block of {factor.block} that shares a scale"
    return None


def _constraint_objection(solution: Solution, problem: Problem) -> str | None:
    if problem.kernel_language == "specific" and solution.load == "pointer":
        return "it is the portable kernel, and kernel_language asks for one that is specific to the target"
    if problem.kernel_language == "portable" and solution.load != "pointer":
        return "it is specific to Hopper, and kernel_language asks for the portable kernel"
    if solution.split_k > 1 and problem.batch_invariant:
        return "it splits k, whose workspace would limit m, and batch_invariant needs one solution for every m"
    if problem.grouped or not problem.strided_batched:
        if solution.split_k > 1:
            return "it splits k, which takes a second launch, and a group has one"
        if solution.persistent and not problem.ragged:
            return "it is persistent, and a list of problems has a program for each tile"
    return None


def _stream_k_objection(solution: Solution, problem: Problem, target: Target) -> str | None:
    if problem.sums_columns:
        return "it finishes tiles in two kernels, which cannot both sum D's columns for bias_grad"
    if steps(solution, problem) * target.compute_units**2 >= 2**31:
        return "it counts the steps that it shares out in 32 bits, and k is too long for that"
    return None


def _tma_objection(problem: Problem, target: Target, how: Method) -> str | None:
    if not target.hopper:
        return f"it loads by TMA, which {target.name} lacks"
    if how.converts:
        return f"it loads by TMA, and {target.name} must convert these operands first"
    if problem.portable:
        return "it loads by TMA, which cannot follow a swizzle, a list of problems, or offsets along k"
    for name in "ab":
        operand = problem.operands[name]
        if not operand.suits_tma:
            return f"it loads by TMA, which needs {name} to be non-empty, with contiguous lines on 16-byte boundaries"
        if operand.contiguous != "k" and (operand.itemsize != 2 or (problem.ragged and name == "a")):
            return f"it loads by TMA, which needs this {operand.dtype} {name} to be contiguous along k"
    return None


def _specialised_objection(solution: Solution, problem: Problem, target: Target, accumulators: int) -> str | None:
    if not stores_by_tma(problem, target):
        return "it stores by TMA, which needs one output whose rows start and end on 16-byte boundaries"
    if {factor.block_type for factor in problem.factors.values()} - {None, "float32"}:
        return "it multiplies only by block scales that are float32"
    if problem.arithmetic not in ("half", "int8", "fp8_fast", "fp8", "fp8_block"):
        return "it multiplies only 8- and 16-bit types"
    if problem.arithmetic == "fp8" and solution.block_k > LONG_BLOCK:
        return f"it moves 8-bit sums to float32 after each step, which must be at most {LONG_BLOCK} long"
    if solution.transposed and problem.sums_columns:
        return "it stores a few rows at a time, and so cannot sum D's columns for bias_grad"
    if problem.epilogue.amax and accumulators > _MAX_ACCUMULATORS_WITH_AMAX:
        return f"its {accumulators} accumulators a thread leave no registers for amax"
    return None
