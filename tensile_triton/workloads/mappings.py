"""YAML: a list of mappings, each a row of ours or a call of hipblaslt-bench."""

from collections.abc import Iterator
from typing import Any

import yaml

from . import hipblaslt
from .cells import Pairs
from .entries import Entry, Found, WorkloadError
from .rows import REQUIRED, check_columns, column, parse_row

MAX_BYTES = 8 * 2**20
MAX_DEPTH = 16
MAX_KEYS = 256
VERSION = "1"


def yaml_entries(text: str, first_line: int = 1) -> Iterator[Entry]:
    """Nothing is constructed or expanded: scalars stay text, so that `N` is a letter and `010` is ten."""
    if len(text) > MAX_BYTES:
        raise WorkloadError(f"YAML may have at most {MAX_BYTES // 2**20} MiB")
    try:
        _check_depth(text)
        for document in yaml.compose_all(text, yaml.CSafeLoader):
            for node in _products(document):
                yield Entry(first_line + node.start_mark.line, _parse_mapping, _pairs(node))
    except yaml.MarkedYAMLError as error:
        line = first_line + (error.problem_mark.line if error.problem_mark else 0)
        raise WorkloadError(f"line {line}: {error.problem}") from None
    except yaml.YAMLError as error:
        raise WorkloadError(" ".join(str(error).split())) from None


def _check_depth(text: str) -> None:
    """Composing recurses, and parsing does not."""
    depth = 0
    for event in yaml.parse(text, yaml.CSafeLoader):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_DEPTH:
            raise _refusal(event, f"YAML may nest at most {MAX_DEPTH} deep")


def _products(document: yaml.Node) -> list[yaml.Node]:
    """The list itself, the list under a key such as `problems`, or one lone mapping."""
    if isinstance(document, yaml.SequenceNode):
        return list(document.value)
    if not isinstance(document, yaml.MappingNode):
        if document.value:
            raise _refusal(document, "expected a list of mappings with m, n and k")
        return []
    settings = {column(name): text for name, text in _pairs(document)}
    if settings.keys() >= set(REQUIRED):
        return [document]
    if settings.get("version", VERSION) != VERSION:
        raise _refusal(document, f"its version is {settings['version']}, and this release reads version {VERSION}")
    lists = [value for _, value in document.value if isinstance(value, yaml.SequenceNode)]
    if len(lists) != 1:
        raise _refusal(document, "expected one list of mappings with m, n and k")
    return list(lists[0].value)


def _pairs(node: yaml.Node) -> Pairs:
    if not isinstance(node, yaml.MappingNode):
        raise _refusal(node, "expected a mapping with m, n and k")
    return tuple(
        (str(key.value), str(value.value) if isinstance(value, yaml.ScalarNode) else "[...]")
        for key, value in node.value
    )


def _parse_mapping(pairs: Pairs) -> Found:
    if any(name.lower() in hipblaslt.KEYS for name, _ in pairs):
        return hipblaslt.parse_options(pairs)
    pairs = tuple((column(name), text) for name, text in pairs)
    check_columns(name for name, _ in pairs)
    return parse_row(pairs)


def _refusal(place: yaml.Node | yaml.Event, problem: str) -> yaml.MarkedYAMLError:
    mark: Any = place.start_mark
    return yaml.MarkedYAMLError(problem=problem, problem_mark=mark)
