"""What this process has done so far."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from ..problem import Problem


@dataclass
class Stats:
    calls: int = 0  # products computed
    plan_lookups: int = 0
    plan_misses: int = 0
    compiles: int = 0  # binaries built; one that is found on disk does not count
    left_to_torch: dict[str, int] = field(default_factory=dict)  # by reason; an explicit call never is

    @property
    def plan_hits(self) -> int:
        return self.plan_lookups - self.plan_misses


counters = Stats()
observers: list[Callable[[Problem], None]] = []  # each is told of every product


def stats() -> Stats:
    """A snapshot of the counts since the process started."""
    return replace(counters, left_to_torch=dict(counters.left_to_torch))
