"""Libraries as YAML. `docs/libraries.md` describes the format."""

import dataclasses
import functools
from pathlib import Path
from typing import Any

from ..errors import LibraryError
from ..solution import Solution
from .documents import at, read_document, write_document
from .library import Candidate, Entry, Library, Winner, WinnerKey
from .predicates import ALWAYS, And, Comparison, Not, Or, Predicate
from .projection import Rating
from .properties import Property
from .tree import GranularitySelection, Node, Rows

VERSION = 1


def read_library(path: Path) -> Library:
    with at(path):
        document = read_document(path)
        if document["version"] != VERSION:
            raise LibraryError(f"its version is {document['version']!r}, and this release reads version {VERSION}")
        entries: dict[int, Entry] = {}
        for position, item in enumerate(document["solutions"]):
            with at(f"solutions[{position}]"):
                if item["index"] in entries:
                    raise LibraryError(f"the index {item['index']} is used twice")
                entries[item["index"]] = _read_entry(item)
        with at("library"):
            root = _read_node(document["library"], entries)
        return Library(
            document["target"],
            document["measured"],
            document["origin"],
            root,
            dict(document.get("provenance", {})),
            _read_winners(document.get("winners", {})),
        )


def write_library(library: Library, path: Path) -> None:
    entries: dict[int, Entry] = {}
    root = _write_node(library.root, entries)
    document = {"version": VERSION, "target": library.target, "measured": library.measured, "origin": library.origin}
    document |= {"library": root, "solutions": [_write_entry(entries[index]) for index in sorted(entries)]}
    optional = {"provenance": library.provenance, "winners": _write_winners(library.winners)}
    with at(path):
        write_document(document | {name: value for name, value in optional.items() if value}, path)


def _read_winners(tables: dict[str, Any]) -> dict[WinnerKey, Winner]:
    winners: dict[WinnerKey, Winner] = {}
    solution = functools.lru_cache(None, typed=True)(Solution)  # many problems share few solutions
    for signature, rows in tables.items():
        for position, row in enumerate(rows):
            with at(f"winners[{signature!r}][{position}]", row):
                times = {name: float(time) for name, time in row.items() if name not in ("key", "solution")}
                key = tuple(row["key"])
                if [type(size) for size in key] != [int] * 4 or (signature, key) in winners:
                    raise LibraryError(f"a winner needs a new key of four sizes, but has {row['key']}")
                winners[signature, key] = Winner(solution(**row["solution"]), **times)
    return winners


def _write_winners(winners: dict[WinnerKey, Winner]) -> dict[str, Any]:
    tables: dict[str, Any] = {}
    for (signature, sizes), winner in sorted(winners.items()):
        times = {name: float(time) for name, time in _stated(winner).items() if name != "solution"}
        tables.setdefault(signature, []).append({"key": list(sizes), "solution": _stated(winner.solution), **times})
    return tables


def _read_entry(item: dict[str, Any]) -> Entry:
    rates = dict(item["rating"])
    ideals = tuple(sorted((int(k), float(rate)) for k, rate in rates.pop("ideals").items()))
    rating = Rating(ideals, **rates)
    divisors = [rating.residents, rating.sustained, rating.bandwidth, rating.partials, *(rate for _, rate in ideals)]
    if not ideals or min(divisors) <= 0 or min(rating.launch, rating.tile, rating.step, rating.overhang) < 0:
        raise LibraryError(f"a rating needs ideals, positive rates and no negative time, but is {item['rating']}")
    predicate = _read_predicate(item["predicate"]) if "predicate" in item else ALWAYS
    entry = Entry(item["index"], Solution(**item["solution"]), rating, tuple(item.get("splits", [1])), predicate)
    if not entry.solutions:
        raise LibraryError("splits is empty")
    return entry


def _write_entry(entry: Entry) -> dict[str, Any]:
    rating = _stated(entry.rating) | {"ideals": dict(entry.rating.ideals)}
    item = {"index": entry.index, "solution": _stated(entry.solution), "rating": rating}
    if entry.splits != (1,):
        item["splits"] = list(entry.splits)
    if entry.predicate != ALWAYS:
        item["predicate"] = _write_predicate(entry.predicate)
    return item


def _read_node(item: dict[str, Any], entries: dict[int, Entry]) -> Node[Candidate]:
    if item["type"] == "Problem":
        rows = []
        for position, row in enumerate(item["rows"]):
            with at(f"rows[{position}]"):
                rows.append((_read_predicate(row["predicate"]), _read_node(row["library"], entries)))
        return Rows(tuple(rows))
    if item["type"] != "GranularitySelection":
        raise LibraryError(f"node type {item['type']!r} is not one of Problem, GranularitySelection")
    indices = item["indices"]
    if not indices or not entries.keys() >= set(indices):
        raise LibraryError(f"indices must name one or more of the solutions, but is {indices}")
    exact: dict[Any, int] = {}
    for row in item["exact"]:
        key = tuple(row["key"])
        if [type(size) for size in key] != [int] * 4 or key in exact or row["value"] not in indices:
            raise LibraryError(f"exact needs a new key of four sizes and a value from indices, but has {row}")
        exact[key] = row["value"]
    return GranularitySelection(tuple(entries[index] for index in sorted(set(indices))), exact)


def _write_node(node: Any, entries: dict[int, Entry]) -> dict[str, Any]:
    """Also gathers the entries that the tree refers to."""
    if isinstance(node, Rows):
        rows = [
            {"predicate": _write_predicate(test), "library": _write_node(child, entries)} for test, child in node.rows
        ]
        return {"type": "Problem", "rows": rows}
    entries.update({entry.index: entry for entry in node.entries})
    exact = [{"key": list(key), "value": index} for key, index in sorted(node.exact.items())]
    return {"type": "GranularitySelection", "indices": sorted(entry.index for entry in node.entries), "exact": exact}


def _read_predicate(item: dict[str, Any]) -> Predicate:
    if item["type"] == "Not":
        return Not(_read_predicate(item["value"]))
    if item["type"] in ("And", "Or"):
        return (And if item["type"] == "And" else Or)(tuple(map(_read_predicate, item["value"])))
    return Comparison(item["type"], Property(**item["property"]), item["value"])


def _write_predicate(predicate: Predicate) -> dict[str, Any]:
    if isinstance(predicate, Comparison):
        return {"type": predicate.type, "property": _stated(predicate.property), "value": predicate.value}
    if isinstance(predicate, Not):
        return {"type": "Not", "value": _write_predicate(predicate.value)}
    return {"type": type(predicate).__name__, "value": list(map(_write_predicate, predicate.value))}


def _stated(value: Any) -> dict[str, Any]:
    """The fields of a dataclass that differ from their defaults."""
    fields = dataclasses.fields(value)
    return {item.name: getattr(value, item.name) for item in fields if getattr(value, item.name) != item.default}
