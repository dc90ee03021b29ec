"""The data that a library file stores: rated solutions, the winners of tuning, and the selection tree."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

from ...layout import Layout, objection_to
from ...problem import Problem
from ...solution import Solution
from ...targets import Target
from ..cost_model.granularity import Granularities, granularities
from ..cost_model.projection import Rating, floor, project
from ..cost_model.splits import likely_splits
from .predicates import ALWAYS, Predicate
from .tree import Answer, Node, Rows, Sizes


class Candidate(NamedTuple):
    projected_us: float
    solution_index: int
    solution: Solution
    granularities: Granularities


Ranking = Answer[Candidate]


@dataclass(frozen=True)
class Entry:
    """One rated binary. It stands for a solution for each of `splits`, since split-K is set at run time."""

    index: int
    solution: Solution
    rating: Rating
    splits: tuple[int, ...] = (1,)
    predicate: Predicate = ALWAYS

    @cached_property
    def solutions(self) -> tuple[Solution, ...]:
        return tuple(replace(self.solution, split_k=count) for count in sorted(self.splits))

    def floor(self, problem: Problem, target: Target) -> float:
        """A lower bound on the projected time, which is quicker to work out."""
        return floor(problem, self.solutions[-1], target, self.rating)

    def judge(self, problem: Problem, target: Target) -> Candidate | str:
        """The entry at its fastest split, or the reason why it is not eligible."""
        if self.predicate is not ALWAYS and not self.predicate(problem):
            return f"it needs {self.predicate}"
        likely = [Layout(problem, item, target) for item in likely_splits(self.solutions, problem, target)]
        if likely and likely[0].shared_loop.never_fits and len(reasons := set(map(objection_to, likely))) == 1:
            return str(reasons.pop())  # their times would only decide whose reason is given
        reason = "it splits k, and there is too little to share out"
        for time, at in sorted([(project(item, self.rating), at) for at, item in enumerate(likely)]):
            if not (reason := objection_to(likely[at]) or ""):
                return Candidate(time, self.index, likely[at].solution, granularities(likely[at]))
        return reason


@dataclass(frozen=True)
class Winner:
    """The fastest solution that tuning found for one problem, and the times that it measured."""

    solution: Solution
    us: float | None = None
    vendor_us: float | None = None
    before_us: float | None = None  # the time of the solution that would have run without tuning


WinnerKey = tuple[str, Sizes]


@dataclass(frozen=True)
class Contents:
    """The stored fields of a `Library`."""

    target: str
    measured: bool  # False if its ratings are estimates
    origin: str  # where the ratings came from
    root: Node[Candidate] = field(default=Rows(()), repr=False)
    provenance: dict[str, Any] = field(default_factory=dict)  # the device and the versions that measured it
    winners: dict[WinnerKey, Winner] = field(default_factory=dict, repr=False)
    speedups: dict[str, dict[int, float]] = field(default_factory=dict, repr=False)  # over torch, by family and m

    @cached_property
    def entries(self) -> dict[int, Entry]:
        """The entries that the tree refers to in this file, in order of index."""
        found: dict[int, Any] = {leaf.index: leaf for node in self.root.walk() for leaf in node.leaves()}
        return dict(sorted(found.items()))
