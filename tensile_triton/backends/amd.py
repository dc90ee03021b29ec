"""The backends for ROCm."""

from collections.abc import Callable, Collection
from dataclasses import replace
from typing import Any

from ..dtypes import DTYPES, FP8
from ..problem import Problem
from ..resources import EVERY_TRITON, NO_TRITON_YET, Release, triton_release
from ..solution import Solution
from ..targets import Target
from .amd_space import amd_solutions, unrolls_modestly
from .portable import Backend

_TWO_CLUSTER_BITS = 256 * 128 * 64 * 16  # m * n * k * element bits of a dot that gets Triton's two-cluster schedule
# For a quantised weight: (block_m, block_n, block_k, warps). Each wave has its own columns, and unpacks only those.
_PACKED = [(16, 64, 256, 4), (16, 256, 128, 8), (32, 128, 128, 4), (64, 256, 128, 8), (128, 128, 64, 8)]


class Amd(Backend):
    """RDNA, and any AMD GPU that is not known."""

    buffer_loads = True
    rounds_bfloat16 = False
    paired_types = ("float16",)
    permutes_bytes = True
    hoisting_spills = True
    assembly = "amdgcn"
    emulated = True
    registers_per_unit = 131072
    reserved_shared_memory = 0
    subtile_efficiency = 0.9  # subtiles read LDS more often, and Triton does not stagger their waves
    persistent_occupancy = 1

    @property
    def lds_wait(self) -> str:
        """Before gfx12 this is lgkmcnt(0). Its operand has every other counter at its maximum, and gfx11 moved them."""
        if self.target.name.startswith(("gfx9", "gfx10", "gfx11")):
            return f"s.waitcnt(i32 {0xFC07 if self.target.name.startswith('gfx11') else 0xC07F})"
        return "s.wait.dscnt(i16 0)"

    def max_programs(self, threads: int) -> int:
        return 2**32 // threads  # HIP counts a grid in threads

    def options(self, solution: Solution, adds_partials: bool) -> dict[str, object]:
        options = super().options(solution, adds_partials)
        if self.target.mfma:
            options["matrix_instr_nonkdim"] = solution.mfma
        if (kpack := min(solution.kpack, self.target.kpack)) > 1:
            options["kpack"] = kpack
        if solution.waves_per_eu:
            options["waves_per_eu"] = solution.waves_per_eu
        if solution.load == "staggered":  # with accumulators in AGPRs, the compiler moves them about inside the loop
            options["llvm_fn_attrs"] = (("amdgpu-agpr-alloc", "0,0"),)
        return options

    def mixed_fp8_needs(self, long_step: bool) -> Release:
        """Triton 3.6 gives the instruction the two formats in the wrong order, except in gfx950's long form."""
        return EVERY_TRITON if self.target.mx and long_step else (3, 7)

    def compiles_quickly(self, solution: Solution, arithmetic: str) -> bool:
        return unrolls_modestly(solution, self.target, arithmetic)

    def packed_tiles(self, problem: Problem) -> list[Solution]:
        """Before Triton 3.8, gfx1100's code may not wait for LDS writes that cross the loop's back edge."""
        tiles, races = super().packed_tiles(problem), self.target.family == "gfx1100" and triton_release() < (3, 8)
        return [replace(tile, stages=1) for tile in tiles] if races else tiles

    def search_space(
        self, problem: Problem, safe: list[Solution], eligible: Callable[[Solution], bool]
    ) -> list[Solution]:
        return amd_solutions(self.target, problem.arithmetic)


class Cdna(Amd):
    """The data-centre GPUs, which have MFMA."""

    def __init__(self, target: Target) -> None:
        super().__init__(target)
        self.tf32_precision = "bf16x3" if target.mx else "tf32"  # gfx950 has no TF32 instruction

    def packed_tiles(self, problem: Problem) -> list[Solution]:
        """With kpack, an MFMA's lane takes eight neighbouring values, which is one word of 4-bit weights.

        With two waves to a SIMD, LLVM keeps the sums out of the AGPRs, from which each scaled dot would have to move.
        """
        if problem.operands["a"].itemsize > 2:
            return super().packed_tiles(problem)
        settings: dict[str, Any] = {"transposed": True, "kpack": self.target.kpack, "waves_per_eu": 2}
        return [Solution(m, n, k, warps=warps, **settings) for m, n, k, warps in _PACKED]

    def pingpong_needs(self, solution: Solution, instruction: str, inputs: Collection[str]) -> Release:
        """Triton picks a ping-pong schedule by the size of the dot, and two of its schedules race on LDS.

        In the two-cluster one, before 3.9, half of the waves cross a barrier with their reads unfinished while the
        other half overwrite that data (triton-lang/triton issue 11696). In the one for 256x256 scaled dots, they cross
        a barrier with reads, or writes of the scales, unfinished. On gfx950 Triton makes a plain fp8 dot a scaled one.
        """
        if (solution.warps, solution.stages) != (8, 2):
            return EVERY_TRITON
        dots = {(m.size, n.size) for m in solution.heights for n in solution.widths}
        scaled = instruction == "dot_scaled" or (self.target.mx and set(inputs) <= set(FP8))
        if scaled and (256, 256) in dots:
            return NO_TRITON_YET
        bits = {m * n * solution.block_k * 8 * DTYPES[dtype].itemsize for m, n in dots for dtype in inputs}
        return (3, 9) if _TWO_CLUSTER_BITS in bits else EVERY_TRITON
