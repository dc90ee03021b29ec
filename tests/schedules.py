"""One small solution for each kind of kernel, and a way to run exactly that kernel on this machine.

Without a GPU, Gluon kernels run in the simulator and the others in Triton's interpreter.
"""

import itertools
from dataclasses import replace
from unittest import mock

import pytest
import torch
from cases import AMAX, DEVICE, Case, T
from gluon_simulator import simulating

import tensile_triton as tt
from tensile_triton import targets
from tensile_triton.codegen import lower

SCHEDULES = {
    "chosen": None,
    "portable": tt.Solution(32, 64, 64, group_m=2),
    "portable split": tt.Solution(32, 64, 32, split_k=3),
    "portable persistent": tt.Solution(32, 64, 64, schedule="persistent"),
    "TMA persistent": tt.Solution(64, 64, 64, stages=3, schedule="persistent", load="tma", slice_n=32),
    "portable subtiles": tt.Solution(48, 96, 64),
    "TMA subtiles": tt.Solution(80, 96, 64, stages=3, schedule="persistent", load="tma", slice_n=32),
    "cooperative": tt.Solution(128, 96, 64, warps=8, stages=3, schedule="cooperative", load="tma", slice_n=32),
    "pingpong": tt.Solution(64, 64, 64, stages=3, schedule="pingpong", load="tma"),
    "tandem": tt.Solution(128, 96, 64, stages=3, schedule="tandem", load="tma", slice_n=32),
    "merged": tt.Solution(176, 128, 64, stages=3, schedule="tandem", load="tma", transposed=True, merged=True),
    "transposed tandem": tt.Solution(
        112, 128, 64, stages=3, schedule="tandem", load="tma", transposed=True, slice_n=16
    ),
    "tandem subtiles": tt.Solution(256, 48, 64, stages=3, schedule="tandem", load="tma"),
    "portable Stream-K": tt.Solution(32, 48, 32, split_k=5, schedule="persistent"),
    "pingpong Stream-K": tt.Solution(80, 64, 64, 3, stages=3, schedule="pingpong", load="tma", transposed=True),
    "tandem Stream-K": tt.Solution(128, 96, 64, 9, stages=3, schedule="tandem", load="tma", slice_n=32),
    "tandem repacked": tt.Solution(128, 96, 64, 9, stages=3, schedule="tandem", load="tma", slice_n=32, repack=True),
    "portable repacked": tt.Solution(32, 64, 64, repack=True),
    "skinny": tt.Solution(16, 64, 64, stages=3, load="tma", transposed=True),
    "skinny split": tt.Solution(32, 64, 64, split_k=2, stages=3, transposed=True),
}
# Pingpong takes tiles in chunks only if there are thousands. SCORES has 5,491, so the last program has three.
CHUNKED = tt.Solution(128, 128, 64, stages=4, schedule="pingpong", load="tma", transposed=True, slice_n=32)
SCORES = Case(T((19, 2056, 64), padding=0), T((19, 64, 2056), layout="T", padding=0), {"amax": AMAX})

HOPPER = DEVICE == "cuda" and not torch.version.hip and torch.cuda.get_device_capability() == (9, 0)
GLUON = [name for name, solution in SCHEDULES.items() if solution and solution.consumers]
RUNNABLE = [
    name for name, solution in SCHEDULES.items() if HOPPER or DEVICE == "cpu" or not solution or solution.load != "tma"
]


def gemm_by(schedule):
    """A function that runs any case under a schedule, or skips the test with the reason why that does not apply."""
    if schedule not in RUNNABLE:
        pytest.skip("needs a Hopper GPU")

    def run(a, b, **arguments):
        try:
            plan = plan_by(SCHEDULES[schedule], a, b, **arguments)
        except tt.UnsupportedError as error:
            pytest.skip(str(error))
        return run_exactly(plan, SCHEDULES[schedule], a, b, **arguments)

    return run


def objection(schedule, arguments):
    """Why a schedule does not apply to a case's arguments, or None if it does. Meta tensors will do."""
    try:
        plan_by(SCHEDULES[schedule], **arguments)
    except tt.UnsupportedError as error:
        return str(error)
    return None


def plan_by(solution, a, b, units=None, **arguments):
    """The plan for a solution. It raises UnsupportedError also if a feature of the solution would go unused.

    Off the GPU, a persistent kernel is planned for a chip with `units` compute units, by default only a few.
    """
    if solution is None:
        return tt.plan(a, b, **arguments)
    if _device(a).type == "cuda":
        plan = tt.plan(a, b, solution=solution, **arguments)
    else:
        chip = targets.named("sm90") if solution.load == "tma" else targets.CPU
        plan = _plan_on(chip, a, b, solution=solution, **arguments)
        if solution.persistent:
            chip = replace(chip, compute_units=units or _few_units(solution, plan.problem))
            plan = _plan_on(chip, a, b, solution=solution, **arguments)
    if solution.stream_k and _is_unchanged_by(plan, split_k=1):
        raise tt.UnsupportedError(f"{solution} has no steps to share out in {plan.problem}")
    if solution.repack and _is_unchanged_by(plan, repack=False):
        raise tt.UnsupportedError(f"{solution} has no operand to copy in {plan.problem}")
    if solution.merged and _is_unchanged_by(plan, merged=False):
        raise tt.UnsupportedError(f"{solution} cannot merge its subtiles in {plan.problem}")
    return plan


def run_exactly(plan, solution, a, b, **arguments):
    """Call a plan, and check that no other kernel took the place of the solution's."""
    if solution and solution.consumers and _device(a).type == "cpu":
        with simulating() as grids:
            result = plan(a, b, **arguments)
        assert grids, "the Gluon kernel did not run"
    else:
        result = plan(a, b, **arguments)
    assert solution in (None, plan.solution)
    return result


def _plan_on(chip, a, b, **arguments):
    with mock.patch.object(targets, "named", lambda name: chip):
        return tt.plan(a, b, chip.name, **arguments)


def _few_units(solution, problem):
    """So few that a program takes several tiles. For Stream-K, the fewest that leave the last wave partly empty."""
    tiles = max(1, solution.tiles(problem.m, problem.n) * problem.batch)
    if solution.stream_k:
        return next(units for units in itertools.count(2) if tiles % units)
    return 2 if tiles > 4 else 1


def _is_unchanged_by(plan, **fields):
    own, other = (lower(plan.problem, item, plan.target) for item in (plan.solution, replace(plan.solution, **fields)))
    return own == other


def _device(a):
    return (a[0] if isinstance(a, list) else a).device
