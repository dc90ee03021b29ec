"""A problem's kernels, bound to a device and ready to launch."""

import warnings
from collections.abc import Callable
from typing import Any

import torch

from ..codegen import WORKSPACE, Step, lower
from ..eligibility import workspace
from ..errors import UnsupportedError
from ..problem import Problem
from ..solution import Solution
from ..targets import Target
from .bridge.launcher import Launch, gpu_launch, preparing
from .devices import target_of
from .kernel import Builder

Runner = Callable[[dict[str, Any]], None]  # takes the tensors and the numbers, by the names that kernels give them

_SLOW_STEPS = 50_000  # the interpreter takes a millisecond or two for each step along k, almost whatever the tile
_warned = False


def runner(problem: Problem, target: Target, device: torch.device, solution: Solution, build: Builder) -> Runner:
    """Split-K's workspace comes from torch's allocator on each call, which makes it safe for any stream or graph."""
    steps = lower(problem, solution, target) if problem.batch * problem.m * problem.n else ()
    if device.type == "cpu":
        _warn_if_slow(problem, solution)
    launches = _cpu_launches(steps, build) if device.type == "cpu" else _gpu_launches(steps, target, device, build)
    partials = workspace(solution, problem) // 4
    amax = problem.epilogue.amax is not None

    def run(values: dict[str, Any]) -> None:
        if amax:
            values["amax"].zero_()
        if partials:
            values[WORKSPACE] = torch.empty(partials, dtype=torch.float32, device=device)
        for launch in launches:
            launch(values)

    return run if device.type == "cpu" or torch.cuda.device_count() == 1 else _on_device(run, device.index)


def _on_device(run: Runner, index: int) -> Runner:
    def guarded(values: dict[str, Any]) -> None:
        if torch.cuda.current_device() == index:
            return run(values)
        with torch.cuda.device(index):
            return run(values)

    return guarded


def _gpu_launches(steps: tuple[Step, ...], target: Target, device: torch.device, build: Builder) -> list[Launch]:
    if (present := target_of(device).name) != target.name:
        raise UnsupportedError(f"a plan for {target.name} cannot run on {device}, which is {present}")
    with preparing([step.spec for step in steps]):
        kernels = [build(step.spec) for step in steps]
    return [gpu_launch(step, kernel.compiled, device.index) for step, kernel in zip(steps, kernels, strict=True)]


def _cpu_launches(steps: tuple[Step, ...], build: Builder) -> list[Launch]:
    """AMD's code runs in the emulator, and any other kernel's source in the interpreter."""
    from .bridge.interpreter import interpreted_launch
    from .emulation import emulated_launch

    return [
        emulated_launch(step, build) if step.spec.target.backend == "hip" else interpreted_launch(step)
        for step in steps
    ]


def _warn_if_slow(problem: Problem, solution: Solution) -> None:
    global _warned
    steps = problem.batch * solution.tiles(problem.m, problem.n) * (1 + problem.k // solution.block_k)
    if steps > _SLOW_STEPS and not _warned:
        _warned = True
        warnings.warn(f"{problem} is on the CPU, where Triton's interpreter may take minutes over it", stacklevel=2)
