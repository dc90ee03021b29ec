"""Every solution that could run a problem, for when its own kernel is not cached and may not be compiled."""

from collections.abc import Iterator
from dataclasses import replace

from ..layout import Layout, objection
from ..layout.repacking import repacked
from ..problem import Problem
from ..solution import Solution
from ..targets import Target
from .choose import estimated_candidate
from .cost_model.estimate import repacking_us
from .cost_model.granularity import granularities
from .cost_model.projection import project
from .cost_model.splits import likely_splits
from .estimated import safe_library
from .library.model import Candidate
from .library.predicates import And, Comparison, Predicate, terms
from .library.properties import SIZES
from .library.tree import Node, Rows
from .packed import may_round, packed_candidates
from .registry import libraries_for

_UNRATED = 1.2  # the penalty on a time that no rating of that kernel gave


def stand_ins(problem: Problem, target: Target) -> list[Candidate]:
    """One eligible solution for each binary that the libraries might pick at some m, the fastest first."""
    found = list(_in_place(problem, target))
    if may_round(problem) and (packed := repacked(problem, target)) is not problem:
        copying = repacking_us(problem, target)
        for item in _in_place(packed, target):
            found += [item._replace(solution=item.solution.repacking, projected_us=item[0] + copying), item]
    best: dict[Solution, Candidate] = {}
    for item in sorted(found, key=lambda item: item.projected_us):
        binary = replace(item.solution, split_k=min(item.solution.split_k, 2))
        if binary not in best and not objection(item.solution, problem, target):
            best[binary] = item
    return list(best.values())


def _in_place(problem: Problem, target: Target) -> Iterator[Candidate]:
    """It pays no heed to the sizes that an entry or a winner is meant for."""
    if problem.weight_format:
        for item in packed_candidates(problem, target):
            other = replace(item.solution, split_k=1 if item.solution.split_k > 1 else 2)
            yield from (item, item._replace(solution=other, projected_us=_UNRATED * item.projected_us))
    for library in (*libraries_for(target), safe_library(target)):
        leaves = () if problem.weight_format else _for_any_sizes(library.root).offers(problem, target)
        for index in dict.fromkeys(leaf.index for leaf in leaves):
            if entry := library.entries.get(index):
                for solution in (entry.solutions[0], *likely_splits(entry.solutions, problem, target)):
                    layout = Layout(problem, solution, target)
                    yield Candidate(project(layout, entry.rating), entry.index, solution, granularities(layout))
        signatures = library.signatures(problem)
        for solution in {winner.solution for (name, _), winner in library.winners.items() if name in signatures}:
            if not objection(solution, problem, target):
                item = estimated_candidate(solution, 0, problem, target)
                yield item._replace(projected_us=_UNRATED * item.projected_us)


def _for_any_sizes(root: Node[Candidate]) -> Node[Candidate]:
    """A family's rows may each keep the kernels for some widths, but any of those can run the others."""

    def relaxed(test: Predicate) -> And:
        return And(tuple(term for term in terms(test) if not (isinstance(term, Comparison) and term.property in SIZES)))

    return Rows(tuple((relaxed(test), node) for test, node in root.rows)) if type(root) is Rows else root
