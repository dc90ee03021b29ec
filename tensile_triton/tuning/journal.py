"""Every measurement, appended as it is made: a line of JSON each, after one that names the format."""

import dataclasses
import json
import os
from pathlib import Path
from typing import Any

from ..errors import Error, LibraryError
from ..problem import Problem
from ..solution import Solution
from ..workloads.serial import decode, encode
from .measurement import Effort, Measurement, Setup, Timed

_FORMAT, _VERSION = "tensile_triton tuning journal", 1
_HEADER = json.dumps({"format": _FORMAT, "version": _VERSION}).encode()

Journal = dict[Setup, dict[Problem, Measurement]]


def read_journal(path: Path) -> Journal:
    """The setup that measured last comes last. A line that a kill cut short is passed over."""
    header, *lines = (path.read_bytes() if path.exists() else b"").splitlines() or [_HEADER]
    if header != _HEADER:
        raise LibraryError(f"{path}: it is not a tuning journal of version {_VERSION}; move it, or name another output")
    journal: Journal = {}
    for number, line in enumerate(lines, 2):
        try:
            record = json.loads(line)
        except ValueError:
            continue
        try:
            setup, measurement = Setup(**record["setup"]), _measurement(record)
        except (Error, LookupError, TypeError, ValueError) as error:
            raise LibraryError(f"{path}, line {number}: it is not a measurement ({error!r})") from error
        measured = journal[setup] = journal.pop(setup, {})
        earlier = measured.get(measurement.problem)
        if not (earlier and measurement.effort == Effort.PARTIAL < earlier.effort):
            measured[measurement.problem] = measurement
    return journal


def append(path: Path, setup: Setup, measurement: Measurement) -> None:
    record = {item.name: encode(getattr(measurement, item.name)) for item in dataclasses.fields(measurement)}
    line = json.dumps(record | {"effort": measurement.effort.name.lower(), "setup": setup._asdict()}).encode()
    with path.open("ab") as file:
        # A line starts with its break, so that it never joins one that was cut short.
        file.write((b"" if os.fstat(file.fileno()).st_size else _HEADER) + b"\n" + line)


def _measurement(record: dict[str, Any]) -> Measurement:
    return Measurement(
        decode(Problem, record["problem"], "problem"),
        Effort[record["effort"].upper()],
        record["before"] and _timed(*record["before"]),
        _timed(*record["after"]),
        record["vendor_us"],
        tuple(_timed(*timed) for timed in record["times"]),
        record["failures"],
    )


def _timed(solution: dict[str, Any], us: float, residents: int) -> Timed:
    return Timed(Solution(**solution), us, residents)
