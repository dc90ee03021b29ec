"""What every kind of workload file is reduced to."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ..errors import Error
from ..problem import Problem


class WorkloadError(Error, ValueError):
    """A workload file is malformed, or cannot be read or written."""


class WorkloadWarning(UserWarning):
    """Some of a workload's products are left out."""


@dataclass(frozen=True)
class Usage:
    """How a workload uses a problem."""

    calls: int = 1
    name: str = ""
    suite: str = ""
    # As the file has it. A single row or column is both row-major and transposed, so the problem cannot tell.
    layout: str = field(default="", compare=False)


Found = tuple[Problem, Usage]


class Entry(NamedTuple):
    """A line, row or mapping that is yet to be parsed. It gives one product, unless it is a group."""

    line: int
    parse: Callable[[Any], list[Found]]
    content: Hashable


@contextmanager
def at_line(line: int) -> Iterator[None]:
    """Name the line in any error."""
    try:
        yield
    except Error as error:
        raise WorkloadError(f"line {line}: {error}") from None
