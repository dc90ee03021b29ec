"""Compiling many kernels at once, in other processes, so that the one that runs them finds them on disk."""

import os
import threading
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple

from ...codegen import KernelSpec, lower
from ...errors import Error
from ...problem import Problem
from ...runtime.counters import counters
from ...runtime.kernel import build_unspilled
from ...solution import Solution
from ...targets import CPU, Target
from .worker import Worker

_COMPILE_TIMEOUT = 60  # the time limit in seconds; most compiles take about two
_MOST_PROCESSES = 32
_NICENESS = 10  # the process that times kernels must not wait for a core


class Resources(NamedTuple):
    registers: int
    shared_memory: int


Outcome = Resources | str  # a string is the reason why the kernel cannot be used


def process_count() -> int:
    cores = len(os.sched_getaffinity(0)) // int(os.environ.get("LOCAL_WORLD_SIZE", 1))
    return min(max(2, cores - 1), _MOST_PROCESSES)


class Compiler:
    """A pool of compiler processes. It compiles each kernel once, in the order of submission."""

    def __init__(self, target: Target) -> None:
        self.compiles = 0  # the number of binaries that were not found on disk
        self._target = target
        self._futures: dict[KernelSpec, Future[Outcome]] = {}
        self._workers: list[Worker] = []
        self._thread = threading.local()
        self._lock = threading.Lock()
        self._pool = ThreadPoolExecutor(process_count(), initializer=self._add_worker)

    def __enter__(self) -> "Compiler":
        return self

    def __exit__(self, *exception: object) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)
        for worker in self._workers:
            worker.close()
        self._pool.shutdown()

    def submit(self, problem: Problem, solution: Solution) -> list[Future[Outcome]]:
        return self.submit_specs(
            [] if self._target == CPU else [step.spec for step in lower(problem, solution, self._target)]
        )

    def submit_specs(self, specs: Sequence[KernelSpec]) -> list[Future[Outcome]]:
        for spec in specs:
            if spec not in self._futures:
                self._futures[spec] = self._pool.submit(self._compile, spec)
        return [self._futures[spec] for spec in specs]

    def outcome(self, problem: Problem, solution: Solution, seconds: float | None = None) -> Outcome:
        """The resources of the solution's largest kernel, or why one failed. Interpreted kernels use none."""
        outcomes = [future.result(seconds) for future in self.submit(problem, solution)]
        failures = [outcome for outcome in outcomes if isinstance(outcome, str)]
        return failures[0] if failures else max(outcomes, key=lambda resources: resources[1], default=Resources(0, 0))

    def _add_worker(self) -> None:
        self._thread.worker = Worker()
        self._workers.append(self._thread.worker)

    def _compile(self, spec: KernelSpec) -> Outcome:
        worker: Worker = self._thread.worker
        try:
            outcome, compiles = worker.call(_build, spec, seconds=_COMPILE_TIMEOUT)
        except Error as error:
            return f"it does not compile: {error}"
        with self._lock:
            self.compiles += compiles
        return outcome


def _build(spec: KernelSpec) -> tuple[Outcome, int]:
    os.nice(max(0, _NICENESS - os.nice(0)))
    before = counters.compiles
    try:
        kernel = build_unspilled(spec)
    except Error as error:
        return str(error).splitlines()[0], counters.compiles - before
    return Resources(kernel.registers, kernel.shared_memory), counters.compiles - before
