"""Compiling many kernels at once, in other processes, so that the one that times them finds them on disk."""

import multiprocessing
import os
from collections.abc import Iterable

from tensile_triton import Solution, UnsupportedError
from tensile_triton.codegen import KernelSpec, lower
from tensile_triton.problem import Problem
from tensile_triton.runtime.kernel import build_unspilled
from tensile_triton.targets import Target

Job = tuple[Problem, Solution]


def precompile(jobs: Iterable[Job], target: Target) -> dict[Job, tuple[int, int]]:
    """The registers and shared memory of each job whose kernels build, fit and do not spill."""
    specs = {job: [step.spec for step in lower(*job, target)] for job in jobs}
    distinct = list({spec for job_specs in specs.values() for spec in job_specs})
    with multiprocessing.get_context("spawn").Pool(max(1, len(os.sched_getaffinity(0)) - 1)) as pool:
        built = dict(zip(distinct, pool.map(_resources, distinct, chunksize=1), strict=True))
    print(f"{len(distinct)} kernels, of which {list(built.values()).count(None)} spill or do not fit", flush=True)
    return {job: first for job, job_specs in specs.items() if (first := built[job_specs[0]])}


def _resources(spec: KernelSpec) -> tuple[int, int] | None:
    try:
        kernel = build_unspilled(spec)
    except UnsupportedError:
        return None
    return kernel.registers, kernel.shared_memory
