"""What timing one problem found."""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

from ..problem import Problem
from ..solution import Solution


class Setup(NamedTuple):
    """What the times were taken on."""

    target: str
    device: str
    torch: str
    triton: str


class Effort(IntEnum):
    PARTIAL = 0  # the budget ran out
    PRUNED = 1
    EXHAUSTIVE = 2


class Timed(NamedTuple):
    solution: Solution
    us: float
    residents: int = 1  # programs that fit on a compute unit


@dataclass(frozen=True)
class Measurement:
    problem: Problem
    effort: Effort
    before: Timed | None  # what the libraries picked, unless that failed; this and the next two are from one race
    after: Timed
    vendor_us: float | None
    times: tuple[Timed, ...]  # of every candidate that was right, from the first race
    failures: dict[str, str] = field(default_factory=dict)  # the cause, by the candidate's name
