"""One small solution for each kind of kernel, and a way to run it here: on the GPU, or else in the interpreter."""

import pytest
import torch
from cases import DEVICE

import tensile_triton as tt

SCHEDULES = {
    "chosen": None,
    "portable": tt.Solution(32, 64, 64, group_m=2),
    "portable split": tt.Solution(32, 64, 32, split_k=3),
    "portable persistent": tt.Solution(32, 64, 64, schedule="persistent"),
    "TMA persistent": tt.Solution(64, 64, 64, stages=3, schedule="persistent", load="tma", slices=2),
    "skinny": tt.Solution(16, 64, 64, stages=3, load="tma", transposed=True),
    "skinny split": tt.Solution(32, 64, 64, split_k=2, stages=3, transposed=True),
}
_HOPPER = DEVICE == "cpu" or (not torch.version.hip and torch.cuda.get_device_capability() == (9, 0))


def gemm_by(schedule):
    """`gemm` under a schedule. Operands that TMA cannot load fall to the same solution with pointer loads."""
    solution = SCHEDULES[schedule]
    if solution is None or solution.load == "pointer":
        return lambda a, b, **arguments: tt.gemm(a, b, solution=solution, **arguments)
    if not _HOPPER:
        pytest.skip("this GPU has no TMA")

    def run(a, b, **arguments):
        try:
            plan = tt.plan(a, b, "sm90", solution=solution, **arguments)
        except tt.UnsupportedError as error:
            assert "it loads by TMA" in str(error)
            plan = tt.plan(a, b, "sm90", solution=tt.Solution(**vars(solution) | {"load": "pointer"}), **arguments)
        return plan(a, b, **arguments)

    return run
