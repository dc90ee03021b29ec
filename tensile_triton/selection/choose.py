"""The order in which libraries are asked, and the effect of a problem's constraints on the choice."""

from dataclasses import replace

from ..errors import UnsupportedError
from ..layout import Layout, objection
from ..layout.mainloops import mainloop_for
from ..layout.mma import mma_for, widening
from ..layout.repacking import copies, repacked
from ..problem import Group, Problem
from ..problem.formats import LONG_BLOCK
from ..problem.resizing import resized
from ..solution import Solution
from ..targets import CPU, Target
from .cost_model.estimate import estimate, rated_as, repacking_us, with_narrow_loads
from .cost_model.granularity import granularities
from .cost_model.projection import project
from .estimated import safe_library
from .library.model import Candidate, Ranking
from .packed import may_round, packed_candidates, packed_tiles
from .registry import libraries_for, shipped_library

# A batch-invariant problem gets the solution for this m, whose tiles do passably at any m.
_INVARIANT_ROWS = 512


def select(problem: Problem | Group, target: Target, solution: Solution | None = None) -> Ranking:
    """The ranked solutions for a problem: the caller's if one is given, or else the libraries' or the safe ones."""
    problem = problem.typical if isinstance(problem, Group) else problem
    if solution:
        if reason := objection(solution, problem, target):
            raise UnsupportedError(f"the solution {solution} cannot run {problem} on {target.name}: {reason}")
        ranking = Ranking((estimated_candidate(solution, 0, problem, target),), "given by the caller")
    else:
        ranking = _invariant(problem, target) if problem.batch_invariant else _by_metric(problem, target)
    note = widening(problem, target, ranking.candidates[0].solution.block_k) if target != CPU else None
    return ranking.with_reason(f"{ranking.reason}; {note}") if note else ranking


def uses_gluon(solution: Solution) -> bool:
    return mainloop_for(solution).language == "gluon"


def without_gluon(problem: Problem, target: Target) -> Candidate | None:
    """The best candidate that is not in Gluon, so that any Triton can build or interpret it.

    A ranking is not enough, since it has only the best few, which may all be in Gluon.
    """
    judged = resized(problem, batch=1, m=_INVARIANT_ROWS) if problem.batch_invariant else problem
    for library in (*libraries_for(target), safe_library(target)):
        for item in library.offers(judged, target):
            if not uses_gluon(item.solution) and not objection(item.solution, problem, target):
                return item
    return (
        None
        if objection(modest := small_solution(problem), problem, target)
        else estimated_candidate(modest, 0, problem, target)
    )


def _rank(problem: Problem, target: Target) -> Ranking:
    """The libraries' ranking. A winner timed on this exact problem comes before any ratings, in whichever library."""
    if problem.weight_format:
        return _rank_packed(problem, target)
    libraries = libraries_for(target)
    shipped = libraries[-1] if shipped_library(target.family) else None
    estimated = shipped if shipped and not shipped.measured else None
    for library in sorted(libraries, key=lambda library: not library.winner(problem)):
        if ranking := library.rank(_with_one_fp8_type(problem, target) if library is estimated else problem, target):
            # A user's library is final. Repacking competes only with one that rates a whole family, as the shipped ones
            # do.
            general = library is shipped or (problem.family in library.speedups and not library.winner(problem))
            return _or_repacked(ranking, library.measured, problem, target) if general else ranking
    if ranking := safe_library(target).root.rank(problem, target):
        ranking = ranking.with_reason(f"safe solutions estimated for {target.name}: {ranking.reason}")
        return _or_repacked(ranking, False, problem, target)
    modest = small_solution(problem)
    reason = objection(modest, problem, target) or "no library has a solution for it"
    raise UnsupportedError(f"no solution can run {problem} on {target.name}. Of one such as {modest}: {reason}")


def _rank_packed(problem: Problem, target: Target) -> Ranking:
    """For a packed weight, unpacking in registers competes with unpacking into workspace before a plain product."""
    for library in libraries_for(target):
        if library.winner(problem) and (ranking := library.rank(problem, target)):
            return ranking
    candidates, plain = packed_candidates(problem, target), repacked(problem, target)
    if target != CPU and may_round(problem) and not problem.batch_invariant and plain is not problem:
        unpacking = repacking_us(problem, target)
        for item in _rank(plain, target).candidates:
            if not objection(solution := item.solution.repacking, problem, target):
                candidates.append(item._replace(solution=solution, projected_us=item.projected_us + unpacking))
    if not candidates:
        reason = objection(packed_tiles(problem, target)[0], problem, target)
        raise UnsupportedError(f"no solution can run {problem} on {target.name}: {reason}")
    candidates.sort(key=lambda item: item.projected_us)
    place = "once, into workspace" if candidates[0].solution.repack else "in registers"
    return Ranking(tuple(candidates), f"the least estimated time for a quantised weight, which is unpacked {place}")


def _with_one_fp8_type(problem: Problem, target: Target) -> Problem:
    """The problem with mixed fp8 operands given one type, if this Triton multiplies them with the plain fp8 MFMA.

    A library's predicates cannot test for that.
    """
    if problem.a.dtype == problem.b.dtype or not problem.arithmetic.startswith("fp8"):
        return problem
    widened = mma_for(problem.outline, target, LONG_BLOCK).converts
    return problem if widened else replace(problem, b=replace(problem.b, dtype=problem.a.dtype))


def _or_repacked(direct: Ranking, measured: bool, problem: Problem, target: Target) -> Ranking:
    """The ranking, merged with the solutions that first repack an unaligned or badly laid out operand."""
    if target == CPU or problem.batch_invariant or (packed := repacked(problem, target)) is problem:
        return direct
    through, copying, others = _rank(packed, target), repacking_us(problem, target), []
    for item in through.candidates:
        if item.solution.load == "tma" and not objection(item.solution, problem, target):
            others.append(item)  # TMA needs only the start of each line to be aligned
        elif not objection(solution := item.solution.repacking, problem, target):
            others.append(item._replace(solution=solution, projected_us=item.projected_us + copying))
    taken = {item.solution for item in others}
    own = [item for item in direct.candidates if item.solution not in taken]
    if not measured:
        own = [item._replace(projected_us=with_narrow_loads(item.projected_us)) for item in own]
    candidates = tuple(sorted([*own, *others], key=lambda item: item.projected_us))
    if candidates[0] not in others:
        return replace(direct, candidates=candidates)
    how = f"with {' and '.join(copies(problem, target))} repacked" if candidates[0].solution.repack else "as if aligned"
    return Ranking(candidates, f"{how}, {through.reason}", direct.rejected)


def _by_metric(problem: Problem, target: Target) -> Ranking:
    ranking = _rank(problem, target)
    if not problem.favours_units:
        return ranking
    candidates = sorted(
        ranking.candidates,
        key=lambda item: item.projected_us * Layout(problem, item.solution, target).schedule.busy_units,
    )
    reason = f"solution {candidates[0].solution_index} keeps compute units busy for the least time; by time alone, "
    return replace(ranking, candidates=tuple(candidates), reason=reason + ranking.reason)


def _invariant(problem: Problem, target: Target) -> Ranking:
    """The ranking of a batch-invariant problem, with the same tiles at any m.

    If a tensor does not suit TMA, the portable kernel runs that tile.
    """
    ranking = _by_metric(resized(problem, batch=1, m=_INVARIANT_ROWS), target)
    candidates = []
    for item in ranking.candidates:
        twins = (item.solution, replace(item.solution, schedule="tiled", load="pointer"))
        if solution := next((twin for twin in twins if not objection(twin, problem, target)), None):
            candidates.append(estimated_candidate(solution, item.solution_index, problem, target))
        elif not candidates:
            raise UnsupportedError(f"{problem} cannot be batch-invariant: {objection(twins[1], problem, target)}")
    return Ranking(tuple(candidates), f"for any m, as at m = {_INVARIANT_ROWS}: {ranking.reason}")


def estimated_candidate(solution: Solution, index: int, problem: Problem, target: Target) -> Candidate:
    layout = Layout(problem, solution, target)
    time = project(layout, estimate(solution, target, rated_as(problem, target, solution.block_k)))
    copying = repacking_us(problem, target) if solution.repack else 0.0
    return Candidate(time + copying, index, solution, granularities(layout))


def small_solution(problem: Problem) -> Solution:
    load = "tma" if problem.kernel_language == "specific" else "pointer"
    return Solution(64, 64, max(16, 64 // problem.operands["a"].itemsize), load=load)
