"""The scratch tensors that carry sums, or copies of operands, from one kernel to the next."""

from .method import method, working_type
from .problem import Operand, Problem
from .problem.descriptor import VECTOR
from .repacking import copies
from .rounds import tail
from .solution import Solution
from .targets import Target

PARTIALS = "partials"  # split-K's sums, one set for each part of k; or Stream-K's, a tile for each piece
COLUMN_SUMS = "column_sums"  # towards the bias gradient, one row for each band of D's rows
PACKED = {"a": "packed_a", "b": "packed_b"}

# The tile of split-K's second kernel: one 16-byte load a thread for each part, so that many programs share them.
REDUCTION = Solution(16, 32, 16, stages=1)


def scratch(solution: Solution, problem: Problem, target: Target) -> dict[str, Operand]:
    """If the parts do not fit the limit and their order may vary, they are added in one place, with a stride of 0."""
    found = {PACKED[name]: copy for name, copy in copies(problem, target).items()} if solution.repack else {}
    split, last_round = solution.parts > 1, tail(solution, problem, target)
    if not (split or last_round or problem.sums_columns):
        return found
    accumulator = method(problem, target, solution.block_k).accumulator
    if problem.sums_columns:
        last = REDUCTION if split else solution
        bands = -(-problem.m // last.block_m) * last.shares * len(last.heights)
        found[COLUMN_SUMS] = _dense(
            working_type(problem, accumulator), {"n": problem.n, "band": bands, **problem.batch_axes}
        )
    accumulator = "float32" if accumulator == "float16" else accumulator
    if last_round:
        slots = last_round.sharers + last_round.tiles - 1
        found[PARTIALS] = _dense(accumulator, {"element": slots * solution.block_m * solution.block_n})
    if split:
        sizes = {"n": problem.n, "m": problem.m, "part": solution.split_k, **problem.batch_axes}
        found[PARTIALS] = _dense(accumulator, sizes)
        if not problem.deterministic and sum(map(nbytes, found.values())) > problem.max_workspace:
            found[PARTIALS] = _dense(accumulator, sizes, broadcast="part")
    return found


def workspace(solution: Solution, problem: Problem, target: Target) -> int:
    """In bytes."""
    return sum(map(nbytes, scratch(solution, problem, target).values()))


def nbytes(tensor: Operand) -> int:
    spans = [size * tensor.strides[axis] for axis, size in tensor.sizes.items()]
    return tensor.itemsize * max(spans) if all(tensor.sizes.values()) else 0


def _dense(dtype: str, sizes: dict[str, int], broadcast: str = "") -> Operand:
    strides, stride = {}, 1
    for axis, size in sizes.items():
        strides[axis] = 0 if axis == broadcast else stride
        stride *= 1 if axis == broadcast else max(1, size)
    return Operand(dtype, VECTOR, sizes, strides)
