"""The rows of the sm90 library: the problems that each serves, and the few kernels that it keeps for them."""

import itertools
import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from tensile_triton.codegen import KernelSpec, lower
from tensile_triton.problem import Problem
from tensile_triton.selection.classes import LAYOUT_FAMILIES, SPECIAL
from tensile_triton.selection.library.model import Entry
from tensile_triton.selection.library.predicates import And, Comparison, Not, Predicate, equal
from tensile_triton.selection.library.properties import Property

from .times import TARGET

_MOST_BINARIES = 24  # that a row's entries may compile, and so a sweep over m for one weight
_UNSERVED_REGRET = 20.0
_COST_PER_BINARY = 0.0001  # the least by which one must lower the mean regret
_WIDTHS, _DEPTHS = (None, 1024, 2560, 8192, None), (None, 2048, None)  # where n and k pass from one row to the next
_N, _K, _BATCH = (Property(name, 0) for name in ("FreeSizeA", "BoundSize", "BatchSize"))


def _between(size: Property, above: int | None, up_to: int | None) -> list[Predicate]:
    bounds = {"GreaterThan": above, "LessThan": up_to and up_to + 1}
    return [Comparison(test, size, bound) for test, bound in bounds.items() if bound]


class Row(NamedTuple):
    rated_on: str  # the class of problems whose ratings it uses
    predicate: And


def rows_for(classes: Sequence[str]) -> Iterator[Row]:
    """A problem takes the first row that it fits. No part of a predicate depends on m, so a weight keeps to one row.

    The commonest families have several rows, which lets each keep the tiles that suit its widths.
    """
    yield from (Row(name, predicate) for name, predicate in SPECIAL.items() if name in classes)
    for family in sorted(set(classes) - SPECIAL.keys()):
        for terms in _parts() if family in LAYOUT_FAMILIES else [[]]:
            yield Row(family, And((*equal(Family=family).value, *terms)))


def _parts() -> Iterator[list[Predicate]]:
    (batched,), (fused,) = _between(_BATCH, 1, None), _between(Property("EpilogueCost"), 5, None)
    yield from ([batched], [fused, Not(batched)])
    for n, k in itertools.product(itertools.pairwise(_WIDTHS), itertools.pairwise(_DEPTHS)):
        yield [*_between(_N, *n), *_between(_K, *k), Not(batched), Not(fused)]


def kept(entries: Sequence[Entry], problems: Sequence[Problem]) -> list[Entry]:
    """The entries that together come closest to the best projected time on these problems.

    They are added greedily by their gain for each binary, and then each is tried for an exchange.
    """
    times, binaries = np.full((len(entries), len(problems)), np.inf), [set[object]() for _ in entries]
    for (row, entry), (at, problem) in itertools.product(enumerate(entries), enumerate(problems)):
        if not isinstance(pick := entry.judge(problem, TARGET), str):
            times[row, at] = pick.projected_us
            if not binaries[row]:
                binaries[row] = {_binary(entry, launch.spec) for launch in lower(problem, pick.solution, TARGET)}
    served = times[:, np.isfinite(times).any(0)]
    misses = np.log(served / served.min(0))
    regrets = np.minimum(misses + 10 * misses**2, _UNSERVED_REGRET)  # one bad miss outweighs several slight ones

    def count(rows: list[int]) -> int:
        return len(set().union(*(binaries[row] for row in rows)))

    def cost(rows: list[int], per_binary: float) -> float:
        mean = regrets[rows].min(0, initial=_UNSERVED_REGRET).mean()
        return mean + per_binary * count(rows) if count(rows) <= _MOST_BINARIES else math.inf

    def with_best(rows: list[int], per_binary: float) -> list[int]:
        return min([rows, *([*rows, row] for row in range(len(entries)))], key=lambda rows: cost(rows, per_binary))

    rows: list[int] = []
    for per_binary in (10 * _COST_PER_BINARY, 3 * _COST_PER_BINARY, _COST_PER_BINARY):
        while (more := with_best(rows, per_binary)) != rows:
            rows = more
        for row in list(rows):
            rows = with_best([other for other in rows if other != row], per_binary)
    return [entries[row] for row in sorted(rows)]


def _binary(entry: Entry, spec: KernelSpec) -> object:
    """Entries share split-K's second kernel, and those with one tile share Stream-K's."""
    return id(entry) if spec.name == "gemm" else (spec.name, spec.finishes)
