"""Libraries as YAML. `docs/libraries.md` describes the format."""

import dataclasses
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import yaml

from ..errors import LibraryError
from ..solution import Solution
from .library import Entry, GranularitySelection, Library, Node, Rows
from .predicates import ALWAYS, And, Comparison, Not, Or, Predicate
from .projection import Rating
from .properties import Property

VERSION = 1


def read_library(path: Path) -> Library:
    with _at(path):
        document = yaml.load(path.read_bytes(), yaml.CSafeLoader)
        if document["version"] != VERSION:
            raise LibraryError(f"its version is {document['version']!r}, and this release reads version {VERSION}")
        entries: dict[int, Entry] = {}
        for position, item in enumerate(document["solutions"]):
            with _at(f"solutions[{position}]"):
                if item["index"] in entries:
                    raise LibraryError(f"the index {item['index']} is used twice")
                entries[item["index"]] = _read_entry(item)
        with _at("library"):
            root = _read_node(document["library"], entries)
        return Library(document["target"], document["measured"], document["origin"], root)


def write_library(library: Library, path: Path) -> None:
    entries: dict[int, Entry] = {}
    root = _write_node(library.root, entries)
    document = {"version": VERSION, "target": library.target, "measured": library.measured, "origin": library.origin}
    document |= {"library": root, "solutions": [_write_entry(entries[index]) for index in sorted(entries)]}
    path.write_text(yaml.safe_dump(document, sort_keys=False, default_flow_style=None, width=120))


@contextmanager
def _at(place: object) -> Iterator[None]:
    """Name the place of whatever is wrong inside."""
    try:
        yield
    except KeyError as error:
        raise LibraryError(f"{place}: {error} is missing") from error
    except (OSError, ValueError, TypeError, AttributeError, yaml.YAMLError) as error:
        raise LibraryError(f"{place}: {error}") from error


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


def _read_node(item: dict[str, Any], entries: dict[int, Entry]) -> Node:
    if item["type"] == "Problem":
        rows = []
        for position, row in enumerate(item["rows"]):
            with _at(f"rows[{position}]"):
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


def _write_node(node: Node, entries: dict[int, Entry]) -> dict[str, Any]:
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
