"""One small solution for each kind of kernel, and a way to run it here: on the GPU, or else in the interpreter."""

import re

import pytest
import torch
from cases import AMAX, DEVICE, Case, T

import tensile_triton as tt

SCHEDULES = {
    "chosen": None,
    "portable": tt.Solution(32, 64, 64, group_m=2),
    "portable split": tt.Solution(32, 64, 32, split_k=3),
    "portable persistent": tt.Solution(32, 64, 64, schedule="persistent"),
    "TMA persistent": tt.Solution(64, 64, 64, stages=3, schedule="persistent", load="tma", slice_n=32),
    "portable panels": tt.Solution(48, 96, 64),
    "TMA panels": tt.Solution(80, 96, 64, stages=3, schedule="persistent", load="tma", slice_n=32),
    "cooperative": tt.Solution(128, 96, 64, warps=8, stages=3, schedule="cooperative", load="tma", slice_n=32),
    "pingpong": tt.Solution(64, 64, 64, stages=3, schedule="pingpong", load="tma"),
    "tandem": tt.Solution(128, 96, 64, stages=3, schedule="tandem", load="tma", slice_n=32),
    "transposed tandem": tt.Solution(
        112, 128, 64, stages=3, schedule="tandem", load="tma", transposed=True, slice_n=16
    ),
    "tandem panels": tt.Solution(256, 48, 64, stages=3, schedule="tandem", load="tma"),
    "portable Stream-K": tt.Solution(32, 48, 32, split_k=5, schedule="persistent"),
    "pingpong Stream-K": tt.Solution(80, 64, 64, 3, stages=3, schedule="pingpong", load="tma", transposed=True),
    "tandem Stream-K": tt.Solution(128, 96, 64, 9, stages=3, schedule="tandem", load="tma", slice_n=32, repack=True),
    "portable repacked": tt.Solution(32, 64, 64, repack=True),
    "skinny": tt.Solution(16, 64, 64, stages=3, load="tma", transposed=True),
    "skinny split": tt.Solution(32, 64, 64, split_k=2, stages=3, transposed=True),
}
# This works in stints only on thousands of tiles. Here there are 5,491, so the last program has three.
IN_STINTS = tt.Solution(128, 128, 64, stages=4, schedule="pingpong", load="tma", transposed=True, slice_n=32)
SCORES = Case(T((19, 2056, 64), padding=0), T((19, 64, 2056), layout="T", padding=0), {"amax": AMAX})
_DOES_NOT_APPLY = (
    "it (loads by|stores|multiplies only|splits k|finishes|is persistent|needs .*(accumulators|shared memory))"
)
_HOPPER = DEVICE == "cuda" and not torch.version.hip and torch.cuda.get_device_capability() == (9, 0)
RUNNABLE = [
    name
    for name, solution in SCHEDULES.items()
    if _HOPPER or solution is None or solution.load == "pointer" or (DEVICE == "cpu" and not solution.consumers)
]


def gemm_by(schedule):
    """Any case under a schedule. Where that does not apply to a problem, a portable kernel much like it runs."""
    solution = SCHEDULES[schedule]
    if schedule not in RUNNABLE:
        pytest.skip("needs a Hopper GPU")
    # The CPU has one compute unit, which would leave Stream-K nothing to share.
    target = "sm90" if solution and (solution.load == "tma" or (solution.stream_k and DEVICE == "cpu")) else None

    def run(a, b, **arguments):
        try:
            plan = tt.plan(a, b, target, solution=solution, **arguments)
        except tt.UnsupportedError as error:
            assert re.search(_DOES_NOT_APPLY, str(error))
            sides = min(solution.block_m, 80), min(solution.block_n, 96)
            plain = tt.Solution(*sides, 32, transposed=solution.transposed)
            plan = tt.plan(a, b, target, solution=plain, **arguments)
        return plan(a, b, **arguments)

    return run
