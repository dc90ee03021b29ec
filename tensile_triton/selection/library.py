"""A library: rated solutions, and a tree of nodes that picks among them."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from ..eligibility import objection
from ..problem import Problem
from ..solution import Solution
from ..targets import Target
from .granularity import Granularities, granularities
from .predicates import ALWAYS, Predicate
from .projection import Rating, project

Sizes = tuple[int, int, int, int]  # Tensile's (M, N, batch, K), which is torch's (n, m, batch, k)

_FULL = 4  # programs for each compute unit, past which splitting k further cannot help


@dataclass(frozen=True)
class Entry:
    """One kernel. How many ways it splits k is decided at run time, so it stands for a solution for each count."""

    index: int
    solution: Solution
    rating: Rating
    splits: tuple[int, ...] = (1,)
    predicate: Predicate = ALWAYS

    @cached_property
    def solutions(self) -> tuple[Solution, ...]:
        return tuple(replace(self.solution, split_k=count) for count in sorted(self.splits))


class Candidate(NamedTuple):
    projected_us: float
    solution_index: int
    solution: Solution
    granularities: Granularities


@dataclass(frozen=True)
class Ranking:
    candidates: tuple[Candidate, ...]  # the best first, and one for each entry
    reason: str
    rejected: dict[Solution, str] = field(default_factory=dict)


@dataclass(frozen=True)
class GranularitySelection:
    """The exact entry for these sizes if it is eligible, and otherwise the one with the best projected speed."""

    entries: tuple[Entry, ...]
    exact: dict[Sizes, int] = field(default_factory=dict)

    def rank(self, problem: Problem, target: Target) -> Ranking | None:
        candidates, rejected = [], {}
        for entry in self.entries:
            verdict = _judge(entry, problem, target)
            if isinstance(verdict, Candidate):
                candidates.append(verdict)
            else:
                rejected[entry.solutions[0]] = verdict
        if not candidates:
            return None
        exact = self.exact.get((problem.n, problem.m, problem.batch, problem.k))
        candidates.sort(key=lambda candidate: (candidate.solution_index != exact, candidate))
        best = candidates[0].solution_index
        why = "is the exact entry" if best == exact else f"has the best projected time of {len(candidates)} eligible"
        return Ranking(tuple(candidates), f"solution {best} {why}", rejected)


@dataclass(frozen=True)
class Rows:
    """The first row whose predicate holds and whose node has an answer. Tensile calls this node Problem."""

    rows: tuple[tuple[Predicate, "Node"], ...]

    def rank(self, problem: Problem, target: Target) -> Ranking | None:
        for predicate, node in self.rows:
            if predicate(problem) and (ranking := node.rank(problem, target)):
                return replace(ranking, reason=f"{ranking.reason}, where {predicate}")
        return None


Node = GranularitySelection | Rows


@dataclass(frozen=True)
class Library:
    target: str
    measured: bool  # False if its ratings are estimates
    origin: str  # where the ratings came from
    root: Node

    def rank(self, problem: Problem, target: Target) -> Ranking | None:
        ranking = self.root.rank(problem, target)
        kind = "measured" if self.measured else "estimated"
        return ranking and replace(ranking, reason=f"{kind} {self.target} library: {ranking.reason}")


def _judge(entry: Entry, problem: Problem, target: Target) -> Candidate | str:
    """The entry at its fastest split, or the reason why it is not eligible."""
    if not entry.predicate(problem):
        return f"it needs {entry.predicate}"
    rated = []
    for solution in entry.solutions:
        used = granularities(problem, solution, target)
        rated.append(Candidate(project(problem, solution, entry.rating, used), entry.index, solution, used))
        if used.tiles_per_unit > _FULL:
            break
    reason = ""
    for candidate in sorted(rated):
        if not (reason := objection(candidate.solution, problem, target) or ""):
            return candidate
    return reason
