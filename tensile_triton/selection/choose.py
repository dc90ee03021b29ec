"""Which libraries are asked, and in what order."""

from dataclasses import replace

from ..eligibility import objection
from ..errors import UnsupportedError
from ..problem import Problem
from ..solution import Solution
from ..targets import Target
from .estimate import estimate, safe_library
from .granularity import granularities
from .library import Candidate, Ranking
from .projection import project
from .registry import libraries_for


def select(problem: Problem, target: Target, solution: Solution | None = None) -> Ranking:
    """The caller's solution if there is one; or else the target's library; or else the safe solutions."""
    if solution:
        if reason := objection(solution, problem, target):
            raise UnsupportedError(f"the solution {solution} cannot run {problem} on {target.name}: {reason}")
        used = granularities(problem, solution, target)
        time = project(problem, solution, estimate(solution, target, problem.arithmetic), used)
        return Ranking((Candidate(time, 0, solution, used),), "given by the caller")
    for library in libraries_for(target):
        if ranking := library.rank(problem, target):
            return ranking
    if ranking := safe_library(target).root.rank(problem, target):
        return replace(ranking, reason=f"safe solutions estimated for {target.name}: {ranking.reason}")
    raise UnsupportedError(f"{problem} is too large for one launch on {target.name}")
