"""Reading our libraries from files. `docs/libraries.md` describes the format."""

import contextlib
import functools
import math
from collections.abc import Collection
from pathlib import Path
from typing import Any

from ...errors import ArgumentError, LibraryError
from ...solution import Solution
from ...targets import named
from ...value import defaults
from ..cost_model.projection import OVERLAPS, Rating
from .contents import Candidate, Entry, Winner, WinnerKey
from .documents import at, read_document
from .matching import read_key
from .model import Library
from .predicates import ALWAYS
from .serial import TreeReader, read_each
from .writing import RATING_KEYS, VERSION

_KEYS = ("version", "target", "measured", "origin", "provenance", "library", "solutions", "winners", "speedups")


def is_ours(document: Any) -> bool:
    return isinstance(document, dict) and not {"target", "measured", "origin"}.isdisjoint(document)


def read_library(path: Path, placeholders: bool = True) -> Library:
    with at(path):
        return parse_library(read_document(path), path, placeholders)


def parse_library(document: Any, path: Path, placeholders: bool = True) -> Library:
    if not is_ours(document):
        raise LibraryError("it is not one of our libraries; if it is Tensile's, convert it with tensile-triton import")
    if document["version"] != VERSION:
        raise LibraryError(f"its version is {document['version']!r}, and this release reads version {VERSION}")
    _check_keys(document, _KEYS)
    target, measured, origin = document["target"], document["measured"], document.get("origin") or ""
    if not isinstance(target, str) or not isinstance(measured, bool):
        raise LibraryError(f"target must be a name and measured true or false, but they are {target!r}, {measured!r}")
    with contextlib.suppress(ArgumentError):  # an unknown GPU can have a library too
        target = named(target).name

    reader = TreeReader(path, (lambda part: read_library(part, placeholders=False).root) if placeholders else None)
    read_each("solutions", document["solutions"], lambda item: reader.add(_read_entry(item, reader)))
    with at("library", document["library"]):
        root = reader.node(document["library"])
    with at("provenance"):
        provenance = dict(document.get("provenance") or {})
    with at("speedups"):
        speedups = _read_speedups(document.get("speedups") or {})
    winners = _read_winners(document.get("winners") or {})
    return Library(target, measured, str(origin), root, provenance, winners, speedups)


def _check_keys(item: Any, known: Collection[str]) -> None:
    """Refuse unknown keys, as a misspelt one would otherwise be read as absent."""
    if not isinstance(item, dict):
        raise LibraryError(f"it must be a mapping of {', '.join(known)}, but is {item!r}")
    for key in item:
        if key not in known:
            raise LibraryError(f"the key {key!r} is not one of {', '.join(known)}")


_shared_solution = functools.lru_cache(1024, typed=True)(Solution)  # many winners share few solutions


def _read_solution(item: Any) -> Solution:
    _check_keys(item, defaults(Solution))
    return _shared_solution(**item)


def _read_rating(item: Any) -> Rating:
    _check_keys(item, RATING_KEYS.values())
    ideals = tuple(sorted((int(k), float(rate)) for k, rate in item["ideals"].items()))
    given = {name: item[key] for name, key in RATING_KEYS.items() if key in item and name != "ideals"}
    rates: Any = {name: (int if name == "occupancy" else float)(value) for name, value in given.items()}
    rating = Rating(ideals, **rates)
    divisors = [rating.occupancy, rating.sustained, rating.bandwidth, rating.partials, rating.cache]
    divisors += [rate for _, rate in ideals]
    times = [rating.launch, rating.tile, rating.instruction, rating.step, rating.overhang, rating.misses]
    if not (ideals and all(rate > 0 for rate in divisors) and all(0 <= time < math.inf for time in times)):
        raise LibraryError(f"a rating needs ideals, positive rates and no negative time, but is {item}")
    if not OVERLAPS[0] <= rating.overlap <= OVERLAPS[1]:
        raise LibraryError(f"a rating's overlap must be from {OVERLAPS[0]} to {OVERLAPS[1]}, but is {rating.overlap}")
    return rating


def _read_entry(item: Any, reader: TreeReader[Candidate]) -> Entry:
    _check_keys(item, defaults(Entry))
    solution, rating = _read_solution(item["solution"]), _read_rating(item["rating"])
    predicate = reader.predicate(item["predicate"]) if "predicate" in item else ALWAYS
    entry = Entry(item["index"], solution, rating, tuple(item.get("splits", [solution.split_k])), predicate)
    if not entry.solutions:
        raise LibraryError("splits is empty")
    return entry


def _read_speedups(families: Any) -> dict[str, dict[int, float]]:
    if not isinstance(families, dict) or not all(isinstance(classes, dict) for classes in families.values()):
        raise LibraryError("it must map each family to a mapping from the least m to a ratio")
    return {name: {int(m): float(ratio) for m, ratio in classes.items()} for name, classes in families.items()}


def _read_winners(tables: Any) -> dict[WinnerKey, Winner]:
    winners: dict[Any, Winner] = {}

    def add(signature: str, row: Any) -> None:
        _check_keys(row, ["key", *defaults(Winner)])
        if (key := (signature, read_key(row["key"], 4, "Equality"))) in winners:
            raise LibraryError(f"the key {row['key']} is used twice")
        times = {name: float(row[name]) for name in row.keys() - {"key", "solution"}}
        winners[key] = Winner(_read_solution(row["solution"]), **times)

    if not isinstance(tables, dict):
        raise LibraryError("winners must be a mapping from signatures to rows")
    for signature, rows in tables.items():
        read_each(f"winners[{signature!r}]", rows, functools.partial(add, signature))
    return winners
