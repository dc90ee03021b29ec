"""The nodes that pick among solutions. The same nodes serve our libraries and Tensile's; only the leaves differ."""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Generic, Protocol, TypeVar

from ...errors import LibraryError
from ...problem import Problem
from ...targets import Target
from .predicates import Predicate
from .properties import Property

Sizes = tuple[int, int, int, int]  # Tensile's (M, N, batch, K), which is torch's (n, m, batch, k)

_FEWEST_CANDIDATES = 5  # once there are this many candidates, entries that cannot be the best are skipped


def sizes_of(problem: Problem) -> Sizes:
    return problem.n, problem.m, problem.batch, problem.k


class Rated(Protocol):
    """A solution that is eligible for the problem at hand."""

    @property
    def projected_us(self) -> float:
        """The projected time in µs, which is infinite if nothing is known of its speed."""

    @property
    def solution_index(self) -> int: ...

    @property
    def solution(self) -> object: ...


R = TypeVar("R", bound=Rated, covariant=True)


class Leaf(Protocol[R]):
    @property
    def index(self) -> int: ...

    @property
    def solution(self) -> object: ...

    def floor(self, problem: Problem, target: Target) -> float:
        """A lower bound on the projected time, which is much quicker to compute."""

    def judge(self, problem: Problem, target: Target) -> R | str:
        """The solution with its projected time, or the reason why it is not eligible."""


@dataclass(frozen=True)
class Answer(Generic[R]):
    candidates: tuple[R, ...]  # the best first
    reason: str
    rejected: dict[Any, str] = field(default_factory=dict)  # the reason why each ineligible solution was rejected

    def with_reason(self, reason: str) -> "Answer[R]":
        return Answer(self.candidates, reason, self.rejected)


def settle(answers: Iterable[Answer[R]]) -> Answer[R] | None:
    """The first answer, with runners-up from later ones. A table names only one solution, which may fail to build."""
    first: Answer[R] | None = None
    for answer in answers:
        if first:
            known = [item.solution for item in first.candidates]
            others = (item for item in answer.candidates if item.solution not in known)
            first = Answer((*first.candidates, *others), first.reason, answer.rejected | first.rejected)
        first = first or answer
        if len(answer.candidates) > 1:
            break
    return first


class Node(Generic[R]):
    def answers(self, problem: Problem, target: Target) -> Iterator[Answer[R]]:
        """The answer that Tensile would give, and then those that would take its place."""
        for child in self.branches(problem, target):
            yield from child.answers(problem, target)

    def rank(self, problem: Problem, target: Target) -> Answer[R] | None:
        return settle(self.answers(problem, target))

    def children(self) -> Iterable["Node[R]"]:
        """The child nodes that are in the same file."""
        return ()

    def branches(self, problem: Problem, target: Target) -> Iterable["Node[R]"]:
        """The nodes below that are meant for this kind of problem."""
        return self.children()

    def leaves(self) -> Iterable[Leaf[R]]:
        """The solutions that this node names itself."""
        return ()

    def walk(self) -> Iterator["Node[R]"]:
        yield self
        for child in self.children():
            yield from child.walk()

    def reached(self, problem: Problem, target: Target) -> Iterator["Node[R]"]:
        """This node, and all below it that are meant for this kind of problem."""
        yield self
        for child in self.branches(problem, target):
            yield from child.reached(problem, target)

    def offers(self, problem: Problem, target: Target) -> Iterator[Leaf[R]]:
        """Every solution that is meant for this kind of problem, whatever sizes it was filed under."""
        return (leaf for node in self.reached(problem, target) for leaf in node.leaves())


@dataclass(frozen=True)
class Single(Node[R]):
    entry: Leaf[R]

    def answers(self, problem: Problem, target: Target) -> Iterator[Answer[R]]:
        if not isinstance(verdict := self.entry.judge(problem, target), str):
            yield Answer((verdict,), f"solution {self.entry.index}")

    def leaves(self) -> Iterable[Leaf[R]]:
        return (self.entry,)


@dataclass(frozen=True)
class FreeSize(Node[R]):
    """A node whose solutions are never the answer, but are offered to the tuner."""

    entries: tuple[Leaf[R], ...]

    def leaves(self) -> Iterable[Leaf[R]]:
        return self.entries


@dataclass(frozen=True)
class GranularitySelection(Node[R]):
    """A node that picks the exact entry for these sizes if it is eligible, or else the best by projected time."""

    entries: tuple[Leaf[R], ...]
    exact: dict[Sizes, int] = field(default_factory=dict)

    def answers(self, problem: Problem, target: Target) -> Iterator[Answer[R]]:
        exact = self.exact.get(sizes_of(problem))
        candidates, rejected, least = list[R](), {}, math.inf
        by_time = not problem.favours_units  # under cu_efficiency a slow entry may still win, so none is skipped
        floors = [entry.floor(problem, target) if by_time and entry.index != exact else 0.0 for entry in self.entries]
        for floor, at in sorted(zip(floors, range(len(floors)), strict=True)):
            if floor > least and len(candidates) >= _FEWEST_CANDIDATES:
                break
            entry = self.entries[at]
            if isinstance(verdict := entry.judge(problem, target), str):
                rejected[entry.solution] = verdict
            elif verdict.projected_us < math.inf or entry.index == exact:
                candidates.append(verdict)
                least = min(least, verdict.projected_us)
        if not candidates:
            return
        candidates.sort(key=lambda item: (item.solution_index != exact, item.projected_us, item.solution_index))
        best = candidates[0].solution_index
        why = "is the exact entry" if best == exact else f"has the best projected time of the {len(self.entries)}"
        yield Answer(tuple(candidates), f"solution {best} {why}", rejected)

    def leaves(self) -> Iterable[Leaf[R]]:
        return self.entries


@dataclass(frozen=True)
class Rows(Node[R]):
    """A node that takes the first row whose predicate holds and that has an answer. Tensile calls it Problem."""

    rows: tuple[tuple[Predicate, Node[R]], ...]

    def answers(self, problem: Problem, target: Target) -> Iterator[Answer[R]]:
        for predicate, node in self._holding(problem, target):
            for answer in node.answers(problem, target):
                test = str(predicate)
                yield answer if test in ("true", "TruePred") else answer.with_reason(f"{answer.reason}, where {test}")

    def children(self) -> Iterable[Node[R]]:
        return (node for _, node in self.rows)

    def branches(self, problem: Problem, target: Target) -> Iterable[Node[R]]:
        return (node for _, node in self._holding(problem, target))

    def _holding(self, problem: Problem, target: Target) -> Iterator[tuple[Predicate, Node[R]]]:
        subject = target if isinstance(self, Hardware) else problem
        return (row for row in self.rows if row[0](subject))


class Hardware(Rows[R]):
    """Rows whose predicates test the target."""


@dataclass(frozen=True)
class ProblemMap(Node[R]):
    """A node that takes the child stored under the problem's value of a property."""

    property: Property
    map: dict[Any, Node[R]]

    def children(self) -> Iterable[Node[R]]:
        return self.map.values()

    def branches(self, problem: Problem, target: Target) -> Iterable[Node[R]]:
        child = self.map.get(self.property(problem))
        return [child] if child else []


@dataclass(frozen=True)
class Placeholder(Node[R]):
    """The tree of another file, which is read on first use."""

    stem: str
    path: Path = field(compare=False)
    load: Callable[[Path], Node[R]] = field(compare=False, repr=False)

    @cached_property
    def node(self) -> Node[R]:
        return self.load(self.path)

    def branches(self, problem: Problem, target: Target) -> Iterable[Node[R]]:
        return (self.node,)


@dataclass(frozen=True)
class Unevaluated(Node[R]):
    """A node that only Tensile can evaluate. Reaching it is an error, as skipping it would change the answer."""

    type: str

    def answers(self, problem: Problem, target: Target) -> Iterator[Answer[R]]:
        raise LibraryError(f"the answer depends on a {self.type} node, which only Tensile can evaluate")
