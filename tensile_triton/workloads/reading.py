"""From files of any kind to distinct problems."""

import functools
import warnings
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from ..errors import Error, UnsupportedError
from ..problem import Problem
from . import hipblaslt, tunableop
from .entries import Entry, Found, Usage, WorkloadError, WorkloadWarning
from .mappings import yaml_entries
from .tables import find_header, table_entries

MAX_BYTES = 256 * 2**20
MAX_PROBLEMS = 100_000


def read_workloads(paths: Iterable[str | Path]) -> dict[Problem, Usage]:
    """The distinct problems in order of first appearance, with their calls added up."""
    workload: dict[Problem, Usage] = {}
    for path in paths:
        try:
            found, left_out = _parse(_entries(_text(Path(path))))
        except WorkloadError as error:
            raise WorkloadError(f"{path}{',' if str(error).startswith('line ') else ':'} {error}") from None
        if left_out:
            warnings.warn(f"{path}: {left_out}", WorkloadWarning, stacklevel=2)
        for problem, usage in found:
            first = workload.get(problem)
            workload[problem] = replace(first, calls=first.calls + usage.calls) if first else usage
    return workload


def _text(path: Path) -> str:
    try:
        # A log holds other programs' output too, so a stray byte is no reason to refuse it.
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            text = "" if (too_large := path.stat().st_size > MAX_BYTES) else file.read(MAX_BYTES + 1)
    except OSError as error:
        raise WorkloadError(error.strerror) from None
    if too_large or len(text) > MAX_BYTES:
        raise WorkloadError(f"a workload may have at most {MAX_BYTES // 2**20} MiB")
    if "\0" in text[:100]:
        raise WorkloadError("line 1: this is not UTF-8 text; from a spreadsheet, save it as CSV UTF-8")
    return text


def _entries(text: str) -> Iterator[Entry]:
    """The content shows the kind of file, whatever its name."""
    lines = text.split("\n")
    if any(tunableop.LINE.match(line) or hipblaslt.COMMAND.search(line) for line in lines if line[:1] != "#"):
        return _log_entries(lines)
    if header := find_header(lines):
        return table_entries(lines, *header)
    return yaml_entries(text)


def _log_entries(lines: list[str]) -> Iterator[Entry]:
    for number, line in enumerate(lines, 1):
        if match := tunableop.LINE.match(line):
            yield Entry(number, tunableop.parse_line, match[1])
        elif match := hipblaslt.COMMAND.search(line):
            yield Entry(number, hipblaslt.parse_command, match[1])


def _parse(entries: Iterator[Entry]) -> tuple[list[Found], str]:
    """The products that can be computed, and an account of the rest."""
    found, left_out = [], []
    parsed = functools.cache(lambda parse, content: parse(content))
    for entry in entries:
        try:
            found.append(parsed(entry.parse, entry.content))
        except UnsupportedError as error:
            left_out.append(f"line {entry.line}: {error}")
        except Error as error:
            raise WorkloadError(f"line {entry.line}: {error}") from None
    if not found:
        raise WorkloadError(left_out[0] if left_out else "it lists no product")
    return found, f"left out {len(left_out)} that cannot be computed; the first is on {left_out[0]}" if left_out else ""
