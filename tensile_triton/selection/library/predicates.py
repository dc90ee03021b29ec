"""Predicates: tests of a problem or of a target, and their combinations."""

import operator
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from ...errors import LibraryError
from ...problem import plain_problem
from .conditions import OF_PROBLEMS, OF_TARGETS
from .properties import TEXT, Property

# For each comparison, the test of a property's value against the predicate's, and the format that prints it.
COMPARISONS: dict[str, tuple[Callable[[Any, Any], bool], str]] = {
    "Equal": (operator.eq, "{} = {}"),
    "LessThan": (operator.lt, "{} < {}"),
    "GreaterThan": (operator.gt, "{} > {}"),
    "Multiple": (lambda found, value: found % value == 0, "{} is a multiple of {}"),
}
_CONDITIONS = OF_PROBLEMS | OF_TARGETS
_PROBE = plain_problem(1, 1, 1)


@dataclass(frozen=True)
class Comparison:
    type: str
    property: Property
    value: int | str

    def __post_init__(self) -> None:
        if self.type not in COMPARISONS:
            raise LibraryError(f"predicate {self.type!r} is not one of And, Or, Not, {', '.join(COMPARISONS)}")
        if self.property.type in TEXT:
            valid = self.type == "Equal" and isinstance(self.value, str)
        else:
            valid = isinstance(self.value, int) and (self.type != "Multiple" or self.value > 0)
        if not valid:
            raise LibraryError(f"predicate {self.type} cannot compare {self.property} with {self.value!r}")

    def __call__(self, subject: Any) -> bool:
        found = self.property(subject)
        return found is not None and COMPARISONS[self.type][0](found, self.value)

    def __str__(self) -> str:
        return COMPARISONS[self.type][1].format(self.property, self.value)


@dataclass(frozen=True)
class Named:
    """One of Tensile's own predicates."""

    type: str
    value: Any = field(default=None, hash=False)
    index: int | None = None

    def __post_init__(self) -> None:
        condition = _CONDITIONS[self.type]
        if condition.indexed and type(self.index) is not int:
            raise LibraryError(f"predicate {self.type} needs an index, but has {self.index!r}")
        try:  # a value of the wrong form must fail now, where its place in the file is known
            if not isinstance(self.value, condition.value):
                raise TypeError
            if self.type in OF_PROBLEMS:
                self(_PROBE)
        except (ArithmeticError, LookupError, TypeError, ValueError) as error:
            raise LibraryError(f"predicate {self.type} cannot have the value {self.value!r}") from error

    def __call__(self, subject: Any) -> bool:
        condition = _CONDITIONS[self.type]
        return bool(condition.test(subject, self.value, *[self.index] * condition.indexed))

    def __str__(self) -> str:
        name = self.type if self.index is None else f"{self.type}[{self.index}]"
        return name if self.value is None else f"{name} {self.value}"


@dataclass(frozen=True)
class Unknown:
    """A predicate that only Tensile can evaluate."""

    type: str

    def __call__(self, subject: Any) -> bool:
        raise LibraryError(f"the answer depends on the predicate {self.type}, which only Tensile can evaluate")


@dataclass(frozen=True)
class AMDGPU:
    value: "Predicate"

    def __call__(self, subject: Any) -> bool:
        return subject.backend == "hip" and self.value(subject)

    def __str__(self) -> str:
        return str(self.value)


@dataclass(frozen=True)
class And:
    value: tuple["Predicate", ...] = ()

    def __call__(self, subject: Any) -> bool:
        for term in self.value:  # noqa: SIM110 (a generator would cost more than the tests)
            if not term(subject):
                return False
        return True

    def __str__(self) -> str:
        return self._text

    @cached_property
    def _text(self) -> str:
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


Predicate = Comparison | Named | Unknown | AMDGPU | And | Or | Not
ALWAYS = And()


def equal(**values: int | str) -> And:
    """The predicate that each named property has the given value."""
    return And(tuple(Comparison("Equal", Property(name), value) for name, value in values.items()))


def terms(predicate: Predicate) -> Iterator[Predicate]:
    """The terms of a conjunction, which must all hold."""
    if isinstance(predicate, And):
        for term in predicate.value:
            yield from terms(term)
    else:
        yield from terms(predicate.value) if isinstance(predicate, AMDGPU) else [predicate]
