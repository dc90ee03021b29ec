"""Every measurement, appended as it is made: a line of JSON each, after one that names the format."""

import dataclasses
import json
import os
from pathlib import Path
from typing import Any

from ..errors import LibraryError
from ..problem import Problem
from ..value import Value
from .measurement import Effort, Measurement, Setup, Timed

_FORMAT, _VERSION = "tensile_triton tuning journal", 1
_HEADER = json.dumps({"format": _FORMAT, "version": _VERSION}).encode()

Journal = dict[Setup, dict[Problem, Measurement]]


def read_journal(path: Path) -> Journal:
    """The setup that measured last comes last. A line that a kill cut short is passed over."""
    header, *lines = (path.read_bytes() if path.exists() else b"").splitlines() or [_HEADER]
    if header != _HEADER:
        raise LibraryError(f"{path}: it is not a tuning journal of version {_VERSION}; move it, or name another output")
    kinds = _kinds(Value)
    journal: Journal = {}
    for number, line in enumerate(lines, 2):
        try:
            record = json.loads(line)
        except ValueError:
            continue
        try:
            setup, measurement = Setup(**record["setup"]), _measurement(record, kinds)
        except (LookupError, TypeError, ValueError) as error:
            raise LibraryError(f"{path}, line {number}: it is not a measurement ({error!r})") from error
        measured = journal[setup] = journal.pop(setup, {})
        earlier = measured.get(measurement.problem)
        if not (earlier and measurement.effort == Effort.PARTIAL < earlier.effort):
            measured[measurement.problem] = measurement
    return journal


def append(path: Path, setup: Setup, measurement: Measurement) -> None:
    record = {item.name: _plain(getattr(measurement, item.name)) for item in dataclasses.fields(measurement)}
    line = json.dumps(record | {"effort": measurement.effort.name.lower(), "setup": setup._asdict()}).encode()
    with path.open("ab") as file:
        # A line starts with its break, so that it never joins one that was cut short.
        file.write((b"" if os.fstat(file.fileno()).st_size else _HEADER) + b"\n" + line)


def _measurement(record: dict[str, Any], kinds: dict[str, type]) -> Measurement:
    problem, before, after, times = (_value(record[name], kinds) for name in ("problem", "before", "after", "times"))
    return Measurement(
        problem,
        Effort[record["effort"].upper()],
        before and Timed(*before),
        Timed(*after),
        record["vendor_us"],
        tuple(Timed(*timed) for timed in times),
        record["failures"],
    )


def _plain(value: Any) -> Any:
    """Fields at their defaults are left out, so a later release reads the same value whatever fields it adds."""
    if isinstance(value, Value):
        stated = [item for item in dataclasses.fields(value) if item.init and getattr(value, item.name) != item.default]
        return {type(value).__name__: {item.name: _plain(getattr(value, item.name)) for item in stated}}
    return list(map(_plain, value)) if isinstance(value, tuple) else value


def _value(plain: Any, kinds: dict[str, type]) -> Any:
    if isinstance(plain, dict):
        ((kind, fields),) = plain.items()
        return kinds[kind](**{name: _value(field, kinds) for name, field in dict(fields).items()})
    return tuple(_value(item, kinds) for item in plain) if isinstance(plain, list) else plain


def _kinds(base: type) -> dict[str, type]:
    derived: list[type] = base.__subclasses__()
    return {base.__name__: base} | {name: kind for child in derived for name, kind in _kinds(child).items()}
