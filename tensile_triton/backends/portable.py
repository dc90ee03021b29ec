"""The baseline backend, which assumes nothing of the hardware. The CPU uses it as it is."""

from collections.abc import Callable, Collection

from ..problem import Problem
from ..resources import EVERY_TRITON, Release
from ..solution import Solution
from ..targets import CPU, Target


class Backend:
    # What kernels may use.
    tma = False
    pdl = False  # programmatic dependent launch: a kernel starts while the previous one ends
    prefetch = False  # instructions that fill a cache
    buffer_loads = False  # faster loads for a tensor whose offsets fit 32 bits
    tf32_precision = "tf32"  # Triton's `input_precision` where TF32 is allowed
    exact_fp8_sums = True  # the fp8 instruction accumulates at about float32's precision
    copies_to_shared = False  # loads bypass the registers, so every stage takes a buffer in shared memory

    # How to write source that this compiler handles well.
    rounds_bfloat16 = True  # one instruction rounds to bfloat16; otherwise exact values are truncated
    paired_types: tuple[str, ...] = ()  # the 16-bit floats that one instruction adds or multiplies two of
    ptx = False  # lop3 and arithmetic on 16-bit pairs are single instructions only if they are written in PTX
    permutes_bytes = False  # v_perm_b32, which builds a word from any bytes of two, is there as an intrinsic
    needs_opaque_float64 = False  # Triton lays a float64 operand out for the type that it was converted from, and fails
    hoisting_spills = False  # values hoisted out of a Stream-K loop would hold some 50 registers
    widest_row_walk = 0  # a tall output of at most this many columns of tiles is walked row by row
    fragments = "mfma"  # the matrix instruction whose operand order quantised weights are packed in

    # Compiling and running.
    assembly = "ptx"
    emulated = False  # on CPU tensors its binary runs in the emulator, in place of its source in the interpreter
    direct_launch = False  # a warm call may go straight to Triton's C launcher

    # For estimates.
    registers_per_unit = 65536
    reserved_shared_memory = 1024  # bytes for each resident program
    safe_stages = 2
    subtile_efficiency = 1.0  # the rate of a tile that is made of several subtiles, over that of a whole one
    persistent_occupancy = 4

    def __init__(self, target: Target) -> None:
        self.target = target

    @property
    def architecture(self) -> str | int:
        """As Triton's `GPUTarget` takes it."""
        return self.target.name

    @property
    def lds_wait(self) -> str:
        """The LLVM intrinsic that waits for a wave's LDS accesses, where LLVM cannot be trusted to insert it."""
        return ""

    def max_programs(self, threads: int) -> int:
        return 2**31

    def options(self, solution: Solution, adds_partials: bool) -> dict[str, object]:
        """Triton's compile options. Fusion is stated because its default differs between versions."""
        return {"num_warps": solution.warps, "num_stages": solution.stages, "enable_fp_fusion": True}

    def mixed_fp8_needs(self, long_step: bool) -> Release:
        """The oldest Triton that multiplies e5m2 by e4m3 correctly."""
        return EVERY_TRITON

    def pingpong_needs(self, solution: Solution, instruction: str, inputs: Collection[str]) -> Release:
        """The oldest Triton whose ping-pong pass is sound for this solution's main loop."""
        return EVERY_TRITON

    def preferred_axis(self, problem: Problem, operand: str) -> str | None:
        """The axis that an operand is best contiguous along, or None if either will do."""
        return None

    def compiles_quickly(self, solution: Solution, arithmetic: str) -> bool:
        """Whether a k-step stays short enough, once unrolled, to compile in a few seconds."""
        return True

    def packed_tiles(self, problem: Problem) -> list[Solution]:
        """The tiles for a quantised weight. They are transposed, which makes the weights the first operand."""
        if self.target == CPU:
            return [Solution(height, 128, 128, transposed=True) for height in (16, 64, 128)]
        steps = {16: 128, 32: 128, 64: 64} if problem.operands["a"].itemsize == 2 else {16: 32, 32: 32}
        return [Solution(height, 64, k, stages=self.safe_stages, transposed=True) for height, k in steps.items()]

    def search_space(
        self, problem: Problem, safe: list[Solution], eligible: Callable[[Solution], bool]
    ) -> list[Solution]:
        """The kernels worth timing, none of which splits k. `safe` are those that suit any GPU."""
        return safe
