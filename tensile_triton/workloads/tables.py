"""CSV, as spreadsheets and people save it."""

import csv
import re
from collections.abc import Iterator

from ..errors import UnsupportedError
from .entries import Entry, Found, WorkloadError, at_line
from .rows import REQUIRED, check_columns, column, parse_row

MAX_TITLE_LINES = 100
MAX_HEADER = 2**14
_SEPARATORS = ",;\t|"


def find_header(lines: list[str], lacking: int = 0) -> tuple[int, str] | None:
    """The first line that names m, n and k, and the separator that it shows. Above it may stand a title."""
    headers = (
        (number, separator)
        # A title may well speak of m n k, so spaces separate only where nothing else does.
        for separators in (_SEPARATORS, " ")
        for number, line in enumerate(lines[:MAX_TITLE_LINES], 1)
        for separator in separators
        if not line.startswith("#")
        and len(set(REQUIRED) - {column(cell.strip('" ')) for cell in line[:MAX_HEADER].split(separator)}) <= lacking
    )
    return next(headers, None)


def table_entries(lines: list[str]) -> Iterator[Entry]:
    if not (header := find_header(lines) or find_header(lines, lacking=2)):
        cause = "line 1: no header names the columns m, n and k, and it is no other kind of workload"
        raise WorkloadError(cause if any(map(str.strip, lines)) else "it is empty")
    header_line, separator = header
    rows = _rows(lines, header_line, separator)
    columns = [column(cell) for cell in next(rows)[1]]
    with at_line(header_line):
        if missing := [name for name in REQUIRED if name not in columns]:
            raise WorkloadError(f"the column {missing[0]} is missing; m, n and k are required")
        check_columns(columns)
    for line, cells in rows:
        if "".join(cells).strip().strip("-: ") and not _is_comment(cells) and not _repeats_header(cells, columns):
            yield Entry(line, _parse_cells, (tuple(columns), tuple(cells), separator))


def _rows(lines: list[str], first: int, separator: str) -> Iterator[tuple[int, list[str]]]:
    """Each row with the line that it starts on."""
    padding = " " if separator == " " else ""
    reader = csv.reader(
        (line.strip(padding) + "\n" for line in lines[first - 1 :]), delimiter=separator, skipinitialspace=True
    )
    line = first
    try:
        for cells in reader:
            if cells and reader.line_num + first - 1 == len(lines) > line and cells[-1].endswith("\n"):
                raise csv.Error("a quotation mark is never closed")
            yield line, cells
            line = first + reader.line_num
    except csv.Error as error:
        raise WorkloadError(f"line {line}: {error}") from None


def _is_comment(cells: list[str]) -> bool:
    """A spreadsheet's own errors, such as #REF!, are not comments."""
    return cells[0].startswith("#") and not re.fullmatch(r"#+|#[A-Z/0]+[!?]?", cells[0] if len(cells) > 1 else "")


def _repeats_header(cells: list[str], columns: list[str]) -> bool:
    return not any(map(str.isdigit, cells)) and [column(cell) for cell in cells] == columns


def _parse_cells(content: tuple[tuple[str, ...], tuple[str, ...], str]) -> list[Found]:
    columns, cells, separator = content
    if "".join(cells[len(columns) :]).strip():
        raise WorkloadError(f"the row has {len(cells)} cells, but the header has {len(columns)}")
    if re.fullmatch(r"(grand )?totals?:?|sum", next(filter(None, map(str.strip, cells))), re.IGNORECASE):
        raise UnsupportedError("it is a row of totals")
    pairs = tuple(zip(columns, cells, strict=False))
    for name, text in pairs:
        if separator == ";" and name in (*REQUIRED, "batch", "calls") and re.fullmatch(r"\s*\d+,000\s*", text):
            raise WorkloadError(f"{name} is {text.strip()}, whose comma may be a decimal one; write digits alone")
    return parse_row(pairs)
