"""The library that tuning writes, with its journal. Any number of processes may be adding to it."""

import itertools
import os
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from ..errors import LibraryError
from ..paths import check_writable, lock_for, make_parent
from ..problem import Problem
from ..selection.estimated import safe_library
from ..selection.library.documents import at
from ..selection.library.files import read_library
from ..selection.library.model import Candidate, Entry, Library, Winner, winner_key
from ..selection.library.predicates import ALWAYS, Predicate, equal, terms
from ..selection.library.tree import GranularitySelection, Node, Rows
from ..selection.library.writing import write_library
from ..selection.registry import libraries_for
from ..targets import Target
from . import journal
from .measurement import Effort, Measurement, Setup
from .ratings.rows import fitted_row, misjudged, neighbourhoods, refitted_row
from .ratings.speedups import speedups
from .report import say

Row = tuple[Predicate, Node[Candidate]]


class Output:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.journal = path.with_name(f"{path.name}.journal")

    def read(self, target: str | None = None) -> tuple[Library | None, journal.Journal]:
        """The library and its journal. Another GPU's file or an unwritable one is refused here, before any search."""
        library = self._library(target)  # read first, so that no lock file is left beside a refused file
        with self._locked():
            check_writable(self.path)
            check_writable(self.journal)
            return library, journal.read_journal(self.journal)

    def record(self, setup: Setup, measurement: Measurement) -> None:
        with self._locked():
            journal.append(self.journal, setup, measurement)

    def merge(self, setup: Setup, measurements: Iterable[Measurement]) -> Library:
        """Add the winners to the file's current contents. A winner of an unfinished search never replaces another."""
        with self._updating(setup) as library:
            for found in measurements:
                winner = Winner(found.after.solution, found.after.us, found.vendor_us, found.before and found.before.us)
                if found.effort != Effort.PARTIAL or not library.winner(found.problem):
                    library.winners[winner_key(found.problem)] = winner
            write_library(library, self.path, adding=True)
        return library

    def write(self, setup: Setup, library: Library) -> None:
        """Replace the library."""
        with self._updating(setup) as old:
            write_library(replace(library, provenance=old.provenance), self.path)

    def refit(self, setup: Setup, target: Target, from_nothing: bool) -> Library:
        """Rate each family's kernels from the whole journal: for all sizes if `from_nothing`, or else for nearby ones.

        Ratings that were fitted to measurements that the journal lacks, or has for another setup, are kept.
        """
        with self._updating(setup) as library:
            families = defaultdict(list)
            for problem, measurement in sorted(journal.read_journal(self.journal).get(setup, {}).items()):
                families[problem.family].append(measurement)
            indices = itertools.count(max(library.entries, default=-1) + 1)
            count, fitted = sum(map(len, families.values())), re.match(r"fitted to (\d+) problems", library.origin)
            whole = not fitted or count >= int(fitted[1])
            new: list[Row] = []
            kept = _rows(library)
            for family, found in sorted(families.items()):
                key = equal(Family=family)
                rated = [row for row in kept if (row[0], type(row[1])) == (key, GranularitySelection)]
                if from_nothing and rated and not whole:
                    say(f"{self.path} was {library.origin}, but its journal has only {count} for this setup, so the "
                        f"ratings of {family} are kept and refitted only near those")  # fmt: skip
                if from_nothing and (whole or not rated):
                    if node := _selection(fitted_row(found, target), indices):
                        kept = tuple(row for row in kept if row not in rated)
                        if ratios := speedups(node, found, target):
                            library.speedups[family] = ratios
                else:
                    node = _nearby(found, target, library, indices)
                    kept = tuple(_not_refitted(kept, key, [measurement.problem for measurement in found]))
                new += [(key, node)] if node else []
            library = replace(library, root=Rows((*new, *kept)))
            if from_nothing and whole:
                library = replace(library, origin=f"fitted to {count} problems on {setup.device}")
            write_library(library, self.path, adding=True)
        return library

    @contextmanager
    def _updating(self, setup: Setup) -> Iterator[Library]:
        with self._locked():
            library = self._library(setup.target) or Library(setup.target, True, f"tuned on {setup.device}")
            provenance = {name: value for name, value in setup._asdict().items() if name != "target"}
            yield replace(library, provenance=library.provenance | provenance)

    @contextmanager
    def _locked(self) -> Iterator[None]:
        try:
            make_parent(self.path)
            with lock_for(self.path):
                yield
        except OSError as error:
            raise LibraryError(f"{self.path} cannot be written: {error.strerror or error}") from error

    def _library(self, target: str | None) -> Library | None:
        with at("the output is not a library that tuning can add to, and is left as it is"):
            if not os.path.lexists(self.path) or (self.path.is_file() and not self.path.stat().st_size):
                return None
            library = read_library(self.path)
        if target not in (None, library.target):
            raise LibraryError(f"{self.path} is a library for {library.target}, but this device is {target}")
        return library


def _rows(library: Library) -> tuple[Row, ...]:
    return library.root.rows if type(library.root) is Rows else ((ALWAYS, library.root),)


def _not_refitted(rows: Iterable[Row], family: Predicate, problems: Sequence[Problem]) -> Iterator[Row]:
    """The rows, without the family's neighbourhoods that a refit to these problems has just replaced.

    Each bound of a neighbourhood comes from one problem inside it. If a bound comes from none of these, it stays.
    """
    bounds = [(problem, set(terms(neighbourhoods([problem])[0]))) for problem in problems]

    def is_refitted(near: Predicate) -> bool:
        known = {term for problem, own in bounds if near(problem) for term in own}
        return bool(own := set(terms(near))) and own <= known

    for predicate, node in rows:
        if predicate != family or type(node) is not Rows:
            yield predicate, node
        elif left := tuple(row for row in node.rows if not is_refitted(row[0])):
            yield predicate, Rows(left)


def _selection(entries: list[Entry], indices: Iterator[int]) -> Node[Candidate] | None:
    return GranularitySelection(tuple(replace(entry, index=next(indices)) for entry in entries)) if entries else None


def _nearby(
    found: list[Measurement], target: Target, output: Library, indices: Iterator[int]
) -> Node[Candidate] | None:
    """Refitted ratings, for the sizes around each problem that the existing ones misjudge."""
    # Winners that repack are left out, since no row of a library can offer them.
    found = [measurement for measurement in found if not measurement.after.solution.repack]
    existing = _rated_entries([measurement.problem for measurement in found], target, output) if found else []
    missed = [measurement.problem for measurement in found if misjudged(measurement, existing, target)]
    node = _selection(refitted_row(found, existing, target), indices) if missed else None
    return node and Rows(tuple((near, node) for near in neighbourhoods(missed)))


def _rated_entries(problems: Sequence[Problem], target: Target, output: Library) -> list[Entry]:
    """The entries that would compete for these problems if nothing had been refitted, so refits do not compound."""
    family = equal(Family=problems[0].family)
    libraries = [
        replace(library, root=Rows(tuple(row for row in _rows(library) if (row[0], type(row[1])) != (family, Rows))))
        for library in (output, *libraries_for(target), safe_library(target))
    ]
    entries: dict[object, Entry] = {}
    for problem in problems:
        answers = ((library, answer) for library in libraries for answer in library.root.answers(problem, target))
        for library, answer in itertools.islice((pair for pair in answers if len(pair[1].candidates) > 1), 1):
            for entry in _rivals(library, problem, target, [item.solution_index for item in answer.candidates]):
                entries.setdefault(entry.solutions, entry)
    return list(entries.values())


def _rivals(library: Library, problem: Problem, target: Target, best: list[int]) -> list[Entry]:
    """All the entries of the row that `best` came from. An answer names only a few, but nearby sizes may need any."""
    nodes = (node for node in library.root.reached(problem, target) if isinstance(node, GranularitySelection))
    rows = ([leaf.index for leaf in node.entries] for node in nodes)
    return [library.entries[index] for index in next((row for row in rows if best[0] in row), best)]
