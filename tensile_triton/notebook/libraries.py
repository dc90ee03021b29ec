"""The displays of libraries. A file may hold a hundred thousand rows, so each table shows only its first rows."""

from collections import Counter
from itertools import islice
from typing import Any

from ..interop.devices import devices
from ..interop.library import TensileLibrary, TensileSolution
from ..selection.library.matching import Matching
from ..selection.library.model import ANY_TARGET, Entry, Library
from ..selection.library.predicates import ALWAYS, Predicate
from ..selection.library.tree import Node, Placeholder, Rows
from ..tuning.report import figure
from .page import MOST_ROWS, Facts, Page, Table, clipped, counted

_LONGEST_NAME = 48  # Tensile's solution names spell out every parameter, so they are clipped


def library_page(library: Library) -> Page:
    served = ", ".join(map(str, devices(library.root))) if library.target == ANY_TARGET else ""
    basis = "fitted to measurements" if library.measured else "estimated, and not measured"
    facts = [
        ("Target", served or library.target),
        ("Origin", library.origin),
        ("Made with", ", ".join(f"{name} {value}" for name, value in library.provenance.items())),
        ("Holds", f"{counted(len(library.winners), 'winner')} and {counted(len(library.entries), 'rated solution')}"),
        *_tree(library.root),
    ]
    winners = [
        [kind, *map(str, (m, n, k, batch)), *map(figure, (won.before_us, won.us, won.vendor_us)), str(won.solution)]
        for (kind, (n, m, batch, k)), won in islice(library.winners.items(), MOST_ROWS)
    ]
    rows = library.root.rows if isinstance(library.root, Rows) else ()
    served_by = [(test, {leaf.index for node in top.walk() for leaf in node.leaves()}) for test, top in rows]
    kinds = [[str(test), f"{len(indices):,}"] for test, indices in served_by[:MOST_ROWS]]
    entries = [
        _entry(entry, [test for test, indices in served_by if entry.index in indices])
        for entry in islice(library.entries.values(), MOST_ROWS)
    ]
    timed = ["Kind of problem", "m", "n", "k", "Batch", "Before", "After", "Vendor", "Solution"]
    rated = ["Index", "Solution", "Most splits", "Ideal GFLOPS", "Offered where"]
    return Page(
        f"{'Measured' if library.measured else 'Estimated'} library for {library.target}",
        [
            Facts(facts),
            Table("Winners", timed, winners, ["Times are µs a call, as measured."], len(library.winners)),
            Table("Rows of the tree", ["Where", "Solutions"], kinds, total=len(rows)),
            Table("Rated solutions", rated, entries, [f"The ratings are {basis}."], len(library.entries)),
        ],
    )


def tensile_page(library: TensileLibrary) -> Page:
    types = Counter(solution.problem_type for solution in library.solutions)
    facts = [
        ("File", f"{library.path} ({library.kind} file of Tensile's)"),
        ("Targets", ", ".join(map(str, devices(library.root)))),
        ("Holds", counted(len(library.solutions), "solution")),
        *_tree(library.root),
        ("Unknown", library.unevaluated and f"{', '.join(library.unevaluated)}, which only Tensile can evaluate"),
    ]
    kinds = [[str(kind), f"{count:,}"] for kind, count in types.most_common(MOST_ROWS)]
    solutions = list(map(_tensile_solution, library.solutions[:MOST_ROWS]))
    headings = ["Index", "Macro tile", "DepthU", "GlobalSplitU", "Work group", "Instruction", "Name"]
    terms = "These are in Tensile's column-major terms: a macro tile is block_n x block_m."
    return Page(
        f"Tensile's {library.kind} file {library.path.name}",
        [
            Facts([(label, text or "") for label, text in facts]),
            Table("Problem types", ["Type", "Solutions"], kinds, total=len(types)),
            Table("Solutions", headings, solutions, [terms], len(library.solutions)),
        ],
    )


def _tree(root: Node[Any]) -> list[tuple[str, str]]:
    """A summary of the tree's tables. It covers this file alone, so that a display does not load a hundred others."""
    nodes = list(root.walk())
    tables = [f"{node.distance} of {counted(len(node.table), 'row')}" for node in nodes if isinstance(node, Matching)]
    parts = {node.stem for node in nodes if isinstance(node, Placeholder)}
    return [
        ("Tables", f"{len(tables):,}: {', '.join(tables)}" if tables else ""),
        ("Parts", f"{counted(len(parts), 'other file')}, read on first use and not counted here" if parts else ""),
    ]


def _entry(entry: Entry, rows: list[Predicate]) -> list[str]:
    ideal = max((gflops for _, gflops in entry.rating.ideals), default=0)
    where = [f"{len(rows)} of the rows"] if rows[1:] else rows
    limits = "; ".join(str(test) for test in (*where, entry.predicate) if test != ALWAYS)
    return [str(entry.index), str(entry.solution), str(max(entry.splits)), f"{ideal:,.0f}", limits]


def _tensile_solution(item: TensileSolution) -> list[str]:
    tile, group, instruction = (
        "x".join(map(str, x)) for x in (item.macro_tile, item.work_group, item.matrix_instruction)
    )
    figures = [str(item.index), tile, str(item.depth_u), str(item.global_split_u), group, instruction or "-"]
    return [*figures, clipped(str(item.name), _LONGEST_NAME)]
