"""Lists of shapes to benchmark, as CSV with the columns of `shapes.csv`."""

import csv
from pathlib import Path
from typing import NamedTuple


class Listed(NamedTuple):
    suite: str
    name: str
    m: int
    n: int
    k: int
    batch: int
    layout: str


def read_list(path: Path) -> list[Listed]:
    """The header is the first line that names every column, and it also shows the separator."""
    lines = path.read_text("utf-8-sig").splitlines()
    for number, line in enumerate(lines, 1):
        for separator in ",;\t":
            header = [cell.strip().lower() for cell in next(csv.reader([line], delimiter=separator))]
            if set(header) >= set(Listed._fields):
                rows = enumerate(csv.reader(lines[number:], delimiter=separator), number + 1)
                return [_listed(header, row, f"{path}, line {at}") for at, row in rows if "".join(row).strip()]
    raise ValueError(f"{path}: no line names the columns {', '.join(Listed._fields)}")


def _listed(header: list[str], row: list[str], place: str) -> Listed:
    cells = dict(zip(header, map(str.strip, row), strict=False))
    suite, name, *sizes, layout = (cells.get(column, "") for column in Listed._fields)
    if not all(size.isdecimal() and int(size) for size in sizes):
        raise ValueError(f"{place}: m, n, k and batch must be positive and written in digits alone, but are {sizes}")
    if layout.upper() not in ("NN", "NT", "TN", "TT"):
        raise ValueError(f"{place}: layout must be NN, NT, TN or TT, but is {layout!r}")
    m, n, k, batch = map(int, sizes)
    return Listed(suite.lower(), name, m, n, k, batch, layout.upper())
