"""The shared memory that a solution takes: steps of the operands on their way in, and slices of D on their way out."""

from .dtypes import DTYPES
from .problem import Problem
from .problem.descriptor import VECTOR
from .problem.model import LONG_BLOCK
from .solution import Solution
from .targets import Target

_BARRIERS = 1024  # bytes, with what else a Gluon kernel keeps beside its buffers


def shared_memory(solution: Solution, problem: Problem, target: Target) -> int:
    """An estimate in bytes, to prune with. The compiled kernel has the last word."""
    a, b = DTYPES[problem.b.dtype], DTYPES[problem.a.dtype]
    step = solution.block_k * (solution.block_m * a.itemsize // a.packing + solution.block_n * b.itemsize // b.packing)
    if not target.hopper:  # one stage waits in registers
        return max(1, solution.stages - 1) * step
    # A persistent kernel loads the next tile while it stores this one, so the two cannot share their memory.
    return solution.stages * step + (_staging(solution, problem) if solution.persistent else 0)


def staging_buffers(solution: Solution, problem: Problem, target: Target) -> int:
    """For each shape of slice in a Gluon kernel. Given room for two, one fills while the other is stored."""
    blocks = any(factor.block == LONG_BLOCK for factor in problem.factors.values())
    scales = 4 * solution.stages * (solution.block_m + solution.block_n) * blocks
    spare = target.shared_memory - shared_memory(solution, problem, target) - scales - _BARRIERS
    return 2 if spare >= _staging(solution, problem) else 1


def slices(solution: Solution, problem: Problem) -> list[tuple[int, int]]:
    """The distinct shapes that the epilogue is run on."""
    most = slice_width(solution, problem)
    tallest, widest = (most, solution.block_n) if solution.slices_rows else (solution.block_m, most)
    shapes = [(min(m.size, tallest), min(n.size, widest)) for m in solution.heights for n in solution.widths]
    return list(dict.fromkeys(shapes))


def slice_width(solution: Solution, problem: Problem) -> int:
    """The most columns of a sum that the epilogue takes at once. Outputs wider than 16 bits get narrower slices."""
    if not solution.slice_n or problem.arithmetic.startswith("complex"):
        return solution.block_m if solution.slices_rows else solution.block_n
    return max(16, solution.slice_n // max(1, problem.operands["d"].itemsize // 2))


def stores_by_tma(problem: Problem, target: Target) -> bool:
    """TMA writes whole 16-byte units, so unlike a load it needs the lines to end on one. It knows no group's end."""
    d = problem.operands["d"]
    castable = d.itemsize in (2, 4) or d.dtype == "int8" or d.dtype in target.fp8_casts
    return castable and not problem.ragged and d.contiguous == "n" and d.load_width == VECTOR and d.suits_tma


def _staging(solution: Solution, problem: Problem) -> int:
    elements = sum(height * width for height, width in slices(solution, problem))
    return elements * problem.operands["d"].itemsize * max(1, solution.consumers)
