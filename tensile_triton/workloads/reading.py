"""From files of any kind to distinct problems."""

import warnings
from collections.abc import Hashable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from ..errors import UnsupportedError
from ..paths import user_path
from ..problem import Problem
from .entries import Entry, Usage, WorkloadError, WorkloadWarning, at_line
from .logs import is_log, log_entries
from .mappings import is_yaml, yaml_entries
from .recorded import is_recording, recorded_entries
from .tables import find_header, table_entries

MAX_BYTES = 256 * 2**20
MAX_ENTRIES = 100_000  # that differ, in one file


def read_workloads(paths: Iterable[str | Path]) -> dict[Problem, Usage]:
    """The distinct problems in order of first appearance, with their calls added up."""
    workload: dict[Problem, Usage] = {}
    for path in map(user_path, paths):
        with in_file(path):
            left_out = _add(workload, _entries(path))
        if left_out:
            warnings.warn(f"{path}: {left_out}", WorkloadWarning, stacklevel=2)
    return workload


@contextmanager
def in_file(path: Path) -> Iterator[None]:
    """Name the file in any error."""
    try:
        yield
    except OSError as error:
        raise WorkloadError(f"{path}: {error.strerror or error}") from None
    except WorkloadError as error:
        raise WorkloadError(f"{path}{',' if str(error).startswith('line ') else ':'} {error}") from None


def read_lines(path: Path) -> list[str]:
    too_large = WorkloadError(f"a workload may have at most {MAX_BYTES // 2**20} MiB")
    if path.stat().st_size > MAX_BYTES:
        raise too_large
    # A log holds other programs' output too, so a stray byte is no reason to refuse it.
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        text = file.read(MAX_BYTES + 1)  # a pipe has no size
    if len(text) > MAX_BYTES:
        raise too_large
    if "\0" in text[:100]:
        raise WorkloadError("line 1: this is not UTF-8 text; from a spreadsheet, save it as CSV UTF-8")
    return text.split("\n")


def _entries(path: Path) -> Iterator[Entry]:
    """The content shows the kind of file, whatever its name."""
    lines = read_lines(path)
    if is_recording(lines):
        return recorded_entries(lines)
    if is_log(lines):
        return log_entries(lines)
    if is_yaml(lines) and not find_header(lines):
        return yaml_entries(lines)
    return table_entries(lines)


def _add(workload: dict[Problem, Usage], entries: Iterator[Entry]) -> str:
    """Add the products that can be computed, and give an account of the rest."""
    added, left_out, reasons = False, 0, []
    for entry, repeats in _distinct(entries):
        with at_line(entry.line):
            try:
                found = entry.parse(entry.content)
            except UnsupportedError as error:
                left_out += repeats
                reasons.append(f"line {entry.line}: {error}")
                continue
        for problem, usage in found:
            first = workload.get(problem) or replace(usage, calls=0)
            workload[problem], added = replace(first, calls=first.calls + repeats * usage.calls), True
    if not added:
        raise WorkloadError(f"{reasons[0]}, and no other line can be computed" if reasons else "it lists no product")
    return f"left out {left_out} of its lines, which cannot be computed; the first is {reasons[0]}" if reasons else ""


def _distinct(entries: Iterator[Entry]) -> list[tuple[Entry, int]]:
    """Logs repeat themselves. Each content's first entry, and how often it occurs."""
    seen: dict[Hashable, tuple[Entry, int]] = {}
    for entry in entries:
        first, repeats = seen.get(entry.content, (entry, 0))
        seen[entry.content] = first, repeats + 1
        if len(seen) > MAX_ENTRIES:
            raise WorkloadError(f"line {entry.line}: a workload may have at most {MAX_ENTRIES} different lines")
    return list(seen.values())
