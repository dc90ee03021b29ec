"""The file of raw times that the sm90 library is fitted to.

It is xz-compressed CSV, under one line of JSON with the format's version and the setup. A row is one time: a workload's
columns, the solution or "torch", the programs that fit on an SM, and the µs. Each race starts with torch's row, whose
time is empty if torch cannot run the problem.
"""

import csv
import functools
import json
import lzma
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from tensile_triton import Solution, targets
from tensile_triton.problem import Problem
from tensile_triton.tuning.calibration.shapes import Row
from tensile_triton.tuning.measurement import Effort, Measurement, Setup, Timed
from tensile_triton.value import stated
from tensile_triton.workloads.formats.rows import parse_row
from tensile_triton.workloads.source import Defaults, Source

from .workload import COLUMNS

SHIPPED = Path(__file__).with_name("sm90_times.csv.xz")
TARGET = targets.named("sm90")
_VERSION = 1


class Race(NamedTuple):
    """Solutions that were timed together on one problem."""

    row: Row
    vendor_us: float | None
    times: tuple[Timed, ...]

    @property
    def measurement(self) -> Measurement:
        best = min(self.times, key=lambda timed: timed.us)
        return Measurement(problem_of(self.row), Effort.SURVEY, None, best, self.vendor_us, self.times)


def problem_of(row: Row) -> Problem:
    cells = tuple((name, str(cell)) for name, cell in row.items())
    ((problem, _),) = parse_row(Source("", Defaults(None, None, TARGET)), cells)
    return problem


def write(path: Path, setup: Setup, races: Iterable[Race]) -> None:
    with lzma.open(path, "wt", newline="") as file:
        print(json.dumps({"version": _VERSION, **setup._asdict()}), file=file)
        writer = csv.DictWriter(file, (*COLUMNS, "solution", "occupancy", "us"), lineterminator="\n")
        writer.writeheader()
        for row, vendor_us, times in races:
            writer.writerow(row | {"solution": "torch", "us": vendor_us})
            writer.writerows(row | timed._asdict() | {"solution": _spelt(timed.solution)} for timed in times)


def read(path: Path) -> tuple[Setup, list[Race]]:
    with lzma.open(path, "rt", newline="") as file:
        header, races = json.loads(file.readline()), list[Race]()
        if (version := header.pop("version")) != _VERSION:
            raise ValueError(f"{path} has version {version}, and only version {_VERSION} can be read")
        for row in csv.DictReader(file):
            solution, occupancy, us = (row.pop(name) for name in ("solution", "occupancy", "us"))
            if solution == "torch":
                races.append(Race({name: cell for name, cell in row.items() if cell}, float(us) if us else None, ()))
            else:
                timed = Timed(_parsed(solution), float(us), int(occupancy))
                races[-1] = races[-1]._replace(times=(*races[-1].times, timed))
    return Setup(**header), races


@functools.cache
def _spelt(solution: Solution) -> str:
    """Its fields that are not at their defaults, as JSON."""
    return json.dumps(stated(solution))


@functools.cache
def _parsed(text: str) -> Solution:
    return Solution(**json.loads(text))
