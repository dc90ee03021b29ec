"""CSV, as spreadsheets and people save it."""

import csv
import re
from collections.abc import Iterator

from .entries import Entry, Found, WorkloadError
from .rows import REQUIRED, check_columns, column, parse_row

MAX_TITLE_LINES = 100
_SEPARATORS = ",;\t| "


def find_header(lines: list[str]) -> tuple[int, str] | None:
    """The first line that names m, n and k, and the separator that it shows. Above it may stand a title."""
    headers = (
        (number, separator)
        # A title may well speak of m n k, so spaces separate only where nothing else does.
        for separators in (_SEPARATORS[:-1], " ")
        for number, line in enumerate(lines[:MAX_TITLE_LINES], 1)
        for separator in separators
        if {column(cell.strip('" ')) for cell in line.split(separator)} >= set(REQUIRED)
    )
    return next(headers, None)


def table_entries(lines: list[str], header_line: int, separator: str) -> Iterator[Entry]:
    rows = _rows(lines, header_line, separator)
    columns = [column(cell) for cell in next(rows)[1]]
    try:
        check_columns(columns)
    except WorkloadError as error:
        raise WorkloadError(f"line {header_line}: {error}") from None
    for line, cells in rows:
        if "".join(cells).strip() and not _is_comment(cells) and not _repeats_header(cells, columns):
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


def _parse_cells(content: tuple[tuple[str, ...], tuple[str, ...], str]) -> Found:
    columns, cells, separator = content
    if "".join(cells[len(columns) :]).strip():
        raise WorkloadError(f"the row has {len(cells)} cells, but the header has {len(columns)}")
    pairs = tuple(zip(columns, cells, strict=False))
    for name, text in pairs:
        if separator == ";" and name in (*REQUIRED, "batch", "calls") and re.fullmatch(r"\s*\d+,000\s*", text):
            raise WorkloadError(f"{name} is {text.strip()}, whose comma may be a decimal one; write digits alone")
    return parse_row(pairs)
