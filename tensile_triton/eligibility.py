"""Whether a solution can compute a problem on a target, and if not, why."""

from .problem import Operand, Problem
from .problem.descriptor import VECTOR
from .solution import Solution, panels
from .targets import Target

MAX_WORKSPACE = 128 * 2**20
_MAX_THREADS = 1024
_MAX_ACCUMULATORS = 256  # a thread; past this it spills, and compiling can take minutes
_MAX_ACCUMULATORS_WITH_AMAX = 160  # of the 232 registers that a consumer has
_MAX_TMA_RANK = 5


def objection(solution: Solution, problem: Problem, target: Target) -> str | None:
    """The limit that a solution breaks, or None if it is eligible."""
    threads = solution.warps * target.warp_size
    if threads > _MAX_THREADS:
        return f"it needs {threads} threads, and the limit is {_MAX_THREADS}"
    if (accumulators := solution.block_m * solution.block_n // threads) > _MAX_ACCUMULATORS:
        return f"it needs {accumulators} accumulators a thread, and the limit is {_MAX_ACCUMULATORS}"
    if solution.block_k * problem.operands["a"].itemsize < 32:
        return f"a step of {solution.block_k} is shorter than the matrix instruction for {problem.a.dtype}"
    if solution.load == "tma" and (reason := _tma_objection(problem, target)):
        return reason
    if solution.consumers and (reason := _specialised_objection(problem, target, accumulators)):
        return reason
    if (needed := shared_memory(solution, problem, target)) > target.shared_memory:
        return f"it needs about {needed} bytes of shared memory, and {target.name} has {target.shared_memory}"
    if (needed := workspace(solution, problem)) > MAX_WORKSPACE:
        return f"it needs {needed} bytes of workspace, and the limit is {MAX_WORKSPACE}"
    programs = work(solution, problem)
    if programs >= (2**32 // threads if target.backend == "hip" else 2**31):  # HIP counts a grid in threads
        return f"it needs {programs} programs, which is more than one launch can hold"
    return None


def work(solution: Solution, problem: Problem) -> int:
    """The pieces to compute: one for each tile, batch entry and part of k."""
    return solution.tiles(problem.m, problem.n) * problem.batch * solution.split_k


def workspace(solution: Solution, problem: Problem) -> int:
    """Bytes for the float32 partial sums of split-K."""
    return 4 * solution.split_k * problem.batch * problem.m * problem.n if solution.split_k > 1 else 0


def shared_memory(solution: Solution, problem: Problem, target: Target) -> int:
    """An estimate in bytes, to prune with. The compiled kernel has the last word."""
    itemsize = problem.operands["a"].itemsize
    step = (solution.block_m + solution.block_n) * solution.block_k * itemsize
    if not target.hopper:  # one stage waits in registers
        return max(1, solution.stages - 1) * step
    # A persistent kernel loads the next tile while it stores this one, so the two cannot share their memory.
    staging = sum(height * width for height, width in slices(solution, problem)) * problem.operands["d"].itemsize
    return solution.stages * step + (staging * max(1, solution.consumers) if solution.persistent else 0)


def slices(solution: Solution, problem: Problem) -> list[tuple[int, int]]:
    """The distinct shapes that the epilogue is run on."""
    widest = slice_width(solution, problem)
    shapes = [(m.size, min(n.size, widest)) for m in panels(solution.block_m) for n in panels(solution.block_n)]
    return list(dict.fromkeys(shapes))


def slice_width(solution: Solution, problem: Problem) -> int:
    """The most columns that the epilogue takes at once. Outputs wider than 16 bits get narrower slices."""
    return (
        max(16, solution.slice_n // max(1, problem.operands["d"].itemsize // 2))
        if solution.slice_n
        else solution.block_n
    )


def multiplies_natively(problem: Problem, target: Target) -> bool:
    """False if the operands are 8-bit floats that the kernel has to widen first."""
    types = {problem.a.dtype, problem.b.dtype}
    if len(types) > 1 and target.backend == "hip":
        return False  # Triton 3.6 swaps the operands of AMD's matrix instruction without swapping their formats
    return types <= set(target.fp8_products) or problem.operands["a"].itemsize > 1


def suits_tma(tensor: Operand) -> bool:
    """Whether a TMA descriptor can express the tensor: aligned lines that do not overlap, and 32-bit coordinates."""
    if tensor.contiguous is None or tensor.line_alignment < VECTOR:
        return False
    line_stride = max(list(tensor.strides.values())[:2])
    return (
        line_stride >= tensor.sizes[tensor.contiguous]
        and sum(stride > 0 for stride in tensor.strides.values()) <= _MAX_TMA_RANK
        and all(0 < size < 2**30 for size in tensor.sizes.values())
        and min(list(tensor.strides.values())[:2]) > 0
    )


def stores_by_tma(d: Operand, target: Target) -> bool:
    """TMA writes whole 16-byte units, so unlike a load it needs the lines to end on one too."""
    castable = d.itemsize in (2, 4) or d.dtype in target.fp8_casts
    return castable and d.contiguous == "n" and d.load_width == VECTOR and suits_tma(d)


def _tma_objection(problem: Problem, target: Target) -> str | None:
    if not target.hopper:
        return f"it loads by TMA, which {target.name} lacks"
    if not multiplies_natively(problem, target):
        return f"it loads by TMA, and {target.name} must convert these 8-bit floats first"
    for name in "ab":
        operand = problem.operands[name]
        if not suits_tma(operand):
            return f"it loads by TMA, which needs {name} to be non-empty, with contiguous lines on 16-byte boundaries"
        if operand.itemsize != 2 and operand.contiguous != "k":
            return f"it loads by TMA, which needs a {operand.dtype} {name} to be contiguous along k"
    return None


def _specialised_objection(problem: Problem, target: Target, accumulators: int) -> str | None:
    if not stores_by_tma(problem.operands["d"], target):
        return "it stores by TMA, which needs the rows of the output to start and end on 16-byte boundaries"
    if problem.arithmetic not in ("half", "fp8_fast"):
        return "it multiplies only 16-bit floats, or 8-bit floats with fast_accum"
    if problem.epilogue.amax and accumulators > _MAX_ACCUMULATORS_WITH_AMAX:
        return f"its {accumulators} accumulators a thread leave no registers for amax"
    return None
