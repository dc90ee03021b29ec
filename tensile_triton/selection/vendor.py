"""Whether `enable("auto")` takes a product from torch, judged by the times that the libraries hold."""

from collections.abc import Iterator
from typing import NamedTuple

from ..layout import objection
from ..layout.repacking import repacked
from ..problem import Problem
from ..targets import CPU, Target
from .choose import select
from .classes import class_of
from .library.model import Library, Winner
from .library.tree import Sizes, sizes_of
from .registry import libraries_for, shipped_library

REACH = 2  # a tuned problem is evidence for sizes within this factor in each of m, n, k and the batch
FAMILY_MARGIN = 1.02  # the least mean speedup of a family that counts as faster; single sizes scatter around it
_NEARBY_MARGIN = 1.05  # the same for a nearby tuned problem, as ratings may pick a kernel 3% slower than its winner


class Verdict(NamedTuple):
    rerouted: bool
    reason: str
    unmeasured: bool = False  # the product stays with torch only because it has not been timed


def is_estimated(target: Target) -> bool:
    """Whether problems that were not tuned are served by estimates."""
    shipped = shipped_library(target.family)
    return not (shipped and shipped.measured) and not any(library.speedups for library in libraries_for(target))


def verdict(problem: Problem, target: Target) -> Verdict:
    """Whether to reroute a problem. Its own times decide, or else those of nearby sizes, or else its family's."""
    libraries = [library for library in libraries_for(target) if not library.is_from_another_gpu(target)]
    for winner in filter(None, (library.winner(problem) for library in libraries)):
        if speedup := _speedup(winner, problem, target):
            return Verdict(speedup >= 1, f"measured {'faster' if speedup >= 1 else 'slower'}: this exact problem")
    nearby = min(_nearby_speedups(problem, target, libraries), default=None) if target != CPU else None
    if nearby and not 1 <= nearby < _NEARBY_MARGIN:
        return Verdict(nearby > 1, f"measured {'faster' if nearby > 1 else 'slower'}: a tuned problem of similar size")
    own_class = class_of(problem)
    for library in libraries if is_typical(problem) else ():
        name = own_class if own_class in library.speedups else problem.family
        by_rows = library.speedups.get(name, {})
        if least := max((m for m in by_rows if m <= problem.m), default=0):
            ahead = by_rows[least] * _gain_by_repacking(library, problem, target) >= FAMILY_MARGIN
            return Verdict(ahead, f"measured {'faster' if ahead else 'no faster'}: {name}, m from {least}")
    if target == CPU:
        return Verdict(True, "the CPU's interpreter is for tests, and is not expected to be faster")
    if problem.ragged and target.backend == "hip" and not _is_fp8(problem):
        return Verdict(True, "on ROCm, torch loops over the groups on the host")
    if nearby:
        return Verdict(False, "measured no faster: a tuned problem of similar size")
    return Verdict(False, f"not measured: {problem.family}{' in groups' * bool(problem.ragged)}", unmeasured=True)


def is_typical(problem: Problem) -> bool:
    """Whether its family's speedups speak for it. torch has other kernels for groups, and for a batch of fp8."""
    return problem.family == "half grouped" if problem.ragged else problem.batch == 1 or not _is_fp8(problem)


def _is_fp8(problem: Problem) -> bool:
    return problem.arithmetic.startswith("fp8")


def reason_to_defer(problem: Problem, target: Target) -> str | None:
    """Why torch should run this problem, or None if we should."""
    found = verdict(problem, target)
    return None if found.rerouted else found.reason


def _speedup(winner: Winner, problem: Problem, target: Target) -> float | None:
    """torch's time over the winner's, if both were measured and its solution can run this problem."""
    if winner.us and winner.vendor_us and not objection(winner.solution, problem, target):
        return winner.vendor_us / winner.us
    return None


def _nearby_speedups(problem: Problem, target: Target, libraries: list[Library]) -> Iterator[float]:
    """The speedups of the tuned problems that differ from this one only in their sizes, and by no more than `REACH`."""
    nearby: dict[Sizes, Winner] = {}
    for library in reversed(libraries):  # the first library's measurement of a size is the one that counts
        signatures = library.signatures(problem)
        nearby |= {
            sizes: winner
            for (signature, sizes), winner in library.winners.items()
            if signature in signatures and _is_near(sizes, sizes_of(problem))
        }
    for winner in nearby.values():
        # Tuning rates no repacking kernel for nearby sizes, so those still get the pick from before tuning.
        ours = winner.before_us if winner.solution.repack else winner.us
        if ours and winner.vendor_us and (winner.vendor_us < ours or _speedup(winner, problem, target)):
            yield winner.vendor_us / ours


def _is_near(first: Sizes, second: Sizes) -> bool:
    return all(max(pair) <= REACH * min(pair) for pair in zip(first, second, strict=True))


def _gain_by_repacking(library: Library, problem: Problem, target: Target) -> float:
    """The projected speedup from repacking. A family's own speedup is for kernels that read the operands in place."""
    direct = library.root.rank(problem, target) if repacked(problem, target) is not problem else None
    chosen = select(problem, target).candidates[0].projected_us if direct else 0.0
    return direct.candidates[0].projected_us / chosen if direct and chosen else 1.0
