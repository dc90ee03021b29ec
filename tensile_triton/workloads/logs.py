"""Files with a call on each line, among other programs' output."""

import itertools
import re
from collections.abc import Iterable, Iterator

from . import hipblaslt, tunableop
from .entries import Entry

_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_YAML_LINE = re.compile(r"[\s#-]|$")


def is_log(lines: list[str]) -> bool:
    """hipBLASLt's mappings make a log only if something that is not YAML stands among them."""
    parsers = (entry.parse for entry in log_entries(lines))
    is_yaml = all(map(_YAML_LINE.match, lines))
    return any(parse is not hipblaslt.parse_logged_mapping or not is_yaml for parse in parsers)


def log_entries(lines: list[str]) -> Iterator[Entry]:
    for number, line in _joined(_COLOUR.sub("", line) for line in lines):
        if line.lstrip().startswith("#"):
            continue
        if match := tunableop.LINE.match(line):
            yield Entry(number, tunableop.parse_line, match[1])
        elif match := hipblaslt.COMMAND.search(line):
            yield Entry(number, hipblaslt.parse_command, match[1])
        elif match := hipblaslt.LOGGED_MAPPING.search(line):
            yield Entry(number, hipblaslt.parse_logged_mapping, match[1])


def _joined(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    """As a shell does, carry a command on after a backslash."""
    parts: list[str] = []
    for number, line in enumerate(itertools.chain(lines, [""]), 1):
        if line.rstrip().endswith("\\") and (parts or hipblaslt.PROGRAM in line):
            parts.append(line.rstrip()[:-1])
        else:
            yield number - len(parts), " ".join([*parts, line])
            parts = []
