"""Which libraries are asked, in what order, and how a problem's constraints steer the answer."""

from dataclasses import replace

from ..eligibility import objection
from ..errors import UnsupportedError
from ..problem import Group, Problem
from ..problem.resizing import resized
from ..solution import Solution
from ..targets import Target
from .estimate import estimate, safe_library
from .granularity import granularities
from .library import Candidate, Ranking
from .projection import project
from .registry import libraries_for

_INVARIANT_ROWS = 512  # the m that a batch-invariant problem is judged at: its tiles serve small and large m passably


def select(problem: Problem | Group, target: Target, solution: Solution | None = None) -> Ranking:
    """The caller's solution if there is one; or else the target's library; or else the safe solutions."""
    problem = problem.typical if isinstance(problem, Group) else problem
    if solution:
        if reason := objection(solution, problem, target):
            raise UnsupportedError(f"the solution {solution} cannot run {problem} on {target.name}: {reason}")
        return Ranking((_estimated(solution, 0, problem, target),), "given by the caller")
    return _invariant(problem, target) if problem.batch_invariant else _by_metric(problem, target)


def _rank(problem: Problem, target: Target) -> Ranking:
    """What was timed on this very problem comes before any ratings, whichever library holds it."""
    for library in sorted(libraries_for(target), key=lambda library: not library.winner(problem)):
        if ranking := library.rank(problem, target):
            return ranking
    if ranking := safe_library(target).root.rank(problem, target):
        return replace(ranking, reason=f"safe solutions estimated for {target.name}: {ranking.reason}")
    raise _unserved(problem, target)


def _by_metric(problem: Problem, target: Target) -> Ranking:
    ranking = _rank(problem, target)
    if not problem.favours_units:
        return ranking
    candidates = sorted(
        ranking.candidates, key=lambda item: item.projected_us * min(1, item.granularities.tiles_per_unit)
    )
    reason = f"solution {candidates[0].solution_index} keeps compute units busy for the least time; by time alone, "
    return replace(ranking, candidates=tuple(candidates), reason=reason + ranking.reason)


def _invariant(problem: Problem, target: Target) -> Ranking:
    """One tile whatever m is. Where a tensor of this problem does not suit TMA, the portable kernel takes that tile."""
    ranking = _by_metric(resized(problem, batch=1, m=_INVARIANT_ROWS), target)
    candidates = []
    for item in ranking.candidates:
        twins = (item.solution, replace(item.solution, schedule="tiled", load="pointer"))
        if solution := next((twin for twin in twins if not objection(twin, problem, target)), None):
            candidates.append(_estimated(solution, item.solution_index, problem, target))
        elif not candidates:
            raise UnsupportedError(f"{problem} cannot be batch-invariant: {objection(twins[1], problem, target)}")
    return Ranking(tuple(candidates), f"for any m, as at m = {_INVARIANT_ROWS}: {ranking.reason}")


def _estimated(solution: Solution, index: int, problem: Problem, target: Target) -> Candidate:
    used = granularities(problem, solution, target)
    return Candidate(
        project(problem, solution, estimate(solution, target, problem.arithmetic), used), index, solution, used
    )


def _unserved(problem: Problem, target: Target) -> UnsupportedError:
    modest = Solution(64, 64, 64 // problem.operands["a"].itemsize if problem.operands["a"].itemsize < 4 else 16)
    if problem.kernel_language == "specific":
        modest = replace(modest, load="tma")
    reason = objection(modest, problem, target) or "no library has a solution for it"
    return UnsupportedError(f"no solution can run {problem} on {target.name}. Of one such as {modest}: {reason}")
