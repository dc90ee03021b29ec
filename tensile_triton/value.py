"""Equality, hash, order and digest, all derived from one field list."""

import dataclasses
import functools
import hashlib
import json
from typing import Any


@functools.total_ordering
@dataclasses.dataclass(frozen=True)
class Value:
    """The base of frozen dataclasses that order field by field, with None first."""

    def __lt__(self, other: object) -> bool:
        if type(other) is not type(self):
            return NotImplemented
        return _sortable(self) < _sortable(other)

    @property
    def digest(self) -> str:
        """A hash that, unlike `hash()`, is the same in every process."""
        return hashlib.sha256(json.dumps(dataclasses.asdict(self)).encode()).hexdigest()[:32]


@functools.cache
def defaults(kind: type) -> dict[str, Any]:
    """Of each field that a dataclass is made from. One that must be given has `dataclasses.MISSING`."""
    return {
        field.name: field.default if field.default_factory is dataclasses.MISSING else field.default_factory()
        for field in dataclasses.fields(kind)
        if field.init
    }


def stated(value: object) -> dict[str, Any]:
    """The fields that differ from their defaults. Files hold only these, so a later release may add others."""
    kind: type = type(value)
    return {name: getattr(value, name) for name, default in defaults(kind).items() if getattr(value, name) != default}


def _sortable(value: Any) -> tuple[Any, ...]:
    if isinstance(value, Value):
        return tuple(_sortable(getattr(value, field.name)) for field in dataclasses.fields(value))
    if isinstance(value, tuple):
        return tuple(map(_sortable, value))
    return () if value is None else (value,)
