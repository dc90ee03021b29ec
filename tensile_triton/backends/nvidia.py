"""The backends for CUDA."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from ..problem import Problem
from ..problem.formats import LONG_BLOCK
from ..solution import MAX_BLOCK, Solution
from .arithmetic import ITEMSIZES
from .hopper_space import hopper_solutions, packed_solutions, pointer_solutions
from .portable import Backend

_K_MAJOR = ("fp8", "fp8_fast", "fp8_block", "int8", "tf32")  # the types that WGMMA cannot transpose


class Nvidia(Backend):
    """Any NVIDIA GPU, with the portable kernel."""

    needs_opaque_float64 = True
    paired_types = ("float16", "bfloat16")
    ptx = True
    fragments = "wgmma"
    direct_launch = True
    safe_stages = 3  # loads go straight to shared memory, so depth is cheap

    @property
    def architecture(self) -> int:
        return int(self.target.name.removeprefix("sm"))

    def options(self, solution: Solution, adds_partials: bool) -> dict[str, object]:
        options = super().options(solution, adds_partials)
        if self.pdl:
            options["launch_pdl"] = True
        if adds_partials:
            options["maxnreg"] = 128  # left alone, ptxas saves registers by waiting for each load in turn
        return options

    def search_space(
        self, problem: Problem, safe: list[Solution], eligible: Callable[[Solution], bool]
    ) -> list[Solution]:
        (by_tma,) = _for_type(problem, [Solution(64, 64, 64, load="tma")])
        if problem.arithmetic != "float32" and eligible(by_tma):
            return _for_type(problem, hopper_solutions(problem))
        return safe + _for_type(problem, pointer_solutions())


class Hopper(Nvidia):
    tma = pdl = prefetch = copies_to_shared = True
    exact_fp8_sums = False
    widest_row_walk = 10  # neighbouring programs then read the same rows of a, which the L2 cache serves only once

    def packed_tiles(self, problem: Problem) -> list[Solution]:
        if problem.operands["a"].itemsize > 2:
            return super().packed_tiles(problem)
        return list(packed_solutions(problem))

    def preferred_axis(self, problem: Problem, operand: str) -> str | None:
        if problem.arithmetic == "float32" and operand == "b":
            return "n"  # with no matrix instruction, threads read neighbouring columns
        return "k" if problem.arithmetic in _K_MAJOR else None


def _for_type(problem: Problem, solutions: Iterable[Solution]) -> list[Solution]:
    """Solutions that were written for 16-bit operands, with as many bytes along k for this problem's."""
    longest = LONG_BLOCK if any(item.scales_dot for item in problem.formats.values()) else MAX_BLOCK
    itemsize = ITEMSIZES[problem.arithmetic]
    return [replace(item, block_k=min(longest, max(16, item.block_k * 2 // itemsize))) for item in solutions]
