"""Predicates: tests on a problem's properties, and their combinations."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from ..errors import LibraryError
from .properties import TEXT_PROPERTIES, Property

# The test of a property's value against the predicate's, and how it reads.
_COMPARISONS: dict[str, tuple[Callable[[Any, Any], bool], str]] = {
    "Equal": (lambda found, value: found == value, "{} = {}"),
    "LessThan": (lambda found, value: found < value, "{} < {}"),
    "GreaterThan": (lambda found, value: found > value, "{} > {}"),
    "Multiple": (lambda found, value: found % value == 0, "{} is a multiple of {}"),
}


@dataclass(frozen=True)
class Comparison:
    type: str
    property: Property
    value: int | str

    def __post_init__(self) -> None:
        if self.type not in _COMPARISONS:
            raise LibraryError(f"predicate {self.type!r} is not one of And, Or, Not, {', '.join(_COMPARISONS)}")
        if self.property.type in TEXT_PROPERTIES:
            valid = self.type == "Equal" and isinstance(self.value, str)
        else:
            valid = isinstance(self.value, int) and (self.type != "Multiple" or self.value > 0)
        if not valid:
            raise LibraryError(f"predicate {self.type} cannot compare {self.property} with {self.value!r}")

    def __call__(self, subject: Any) -> bool:
        found = self.property(subject)
        return found is not None and _COMPARISONS[self.type][0](found, self.value)

    def __str__(self) -> str:
        return _COMPARISONS[self.type][1].format(self.property, self.value)


@dataclass(frozen=True)
class And:
    value: tuple["Predicate", ...] = ()

    def __call__(self, subject: Any) -> bool:
        return all(term(subject) for term in self.value)

    def __str__(self) -> str:
        return " and ".join(map(str, self.value)) or "true"


@dataclass(frozen=True)
class Or:
    value: tuple["Predicate", ...] = ()

    def __call__(self, subject: Any) -> bool:
        return any(term(subject) for term in self.value)

    def __str__(self) -> str:
        return f"({' or '.join(map(str, self.value)) or 'false'})"


@dataclass(frozen=True)
class Not:
    value: "Predicate"

    def __call__(self, subject: Any) -> bool:
        return not self.value(subject)

    def __str__(self) -> str:
        return f"not ({self.value})"


Predicate = Comparison | And | Or | Not
ALWAYS = And()


def equal(**values: int | str) -> And:
    """The predicate that each named property has the given value."""
    return And(tuple(Comparison("Equal", Property(name), value) for name, value in values.items()))
