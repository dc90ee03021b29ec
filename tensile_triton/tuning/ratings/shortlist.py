"""Choosing the few rated kernels that together give the best picks, and judging that choice on other problems."""

import math
from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from ...selection.library.model import Entry
from ...solution import Solution
from ...targets import Target
from ..measurement import Measurement

Table = NDArray[np.float64]

# Most entries in a row. One weight uses about two thirds of them, and a sweep over m should compile at most 24.
MOST_ENTRIES = 34
_UNTIMED_PENALTY = 1.06  # the penalty on a projected time that stands in for a measured one
_UNSERVED_REGRET = 20.0  # the regret of having no solution
_COST_PER_BINARY = 0.0001  # the least by which an entry must lower the mean regret to be kept
_FOLDS = 5


class Shortlist:
    """The kernels that may join a row. Its tables have a row for each kernel, and a column for each measurement."""

    def __init__(self, entries: Mapping[Solution, Entry], measurements: Sequence[Measurement], target: Target) -> None:
        self._entries, self._kernels = entries, list(entries)
        shape = len(entries), len(measurements)
        self._projected, self._us = np.full(shape, np.inf), np.zeros(shape)
        self._regrets = np.full(shape, _UNSERVED_REGRET)
        for at, measurement in enumerate(measurements):
            times = {timed.solution: timed.us for timed in measurement.times if not timed.solution.repack}
            best = min(times.values(), default=math.inf)
            for row, entry in enumerate(entries.values() if times else ()):
                if not isinstance(pick := entry.judge(measurement.problem, target), str):
                    us = times.get(pick.solution) or _UNTIMED_PENALTY * max(best, pick.projected_us)
                    self._projected[row, at], self._us[row, at] = pick.projected_us, us
                    self._regrets[row, at] = _regret(us, best, measurement.vendor_us)

    def best_row(self) -> list[Entry]:
        kept = _keep(self._projected, self._regrets)
        return [self._entries[kernel] for kernel in sorted(self._kernels[row] for row in kept)]

    def held_out_us(self) -> list[float | None]:
        """Each problem's time under a row that was chosen without it, or None if that row cannot run it.

        A row that is chosen for a few problems has a kernel for each, so their own times say little about any other.
        """
        us = np.zeros(self._us.shape[1])
        for fold in range(_FOLDS if len(us) > 1 else 0):
            held = np.arange(len(us)) % _FOLDS == fold
            if kept := _keep(self._projected[:, ~held], self._regrets[:, ~held]):
                us[held] = _of_picks(self._us, self._projected, kept)[held]
        return [float(time) or None for time in us]


def _keep(projected: Table, regrets: Table) -> list[int]:
    """Kernels are added greedily by how much each improves the picks, and then each is tried for an exchange."""

    def cost(rows: list[int]) -> float:
        return float(np.mean(_of_picks(regrets, projected, rows))) + _COST_PER_BINARY * len(rows)

    def with_best(rows: list[int]) -> list[int]:
        others = [row for row in range(len(projected)) if row not in rows]
        return min([rows] * bool(rows) + [[*rows, row] for row in others], key=cost, default=rows)

    kept: list[int] = []
    for _ in range(MOST_ENTRIES):
        kept = with_best(kept)
    for row in list(kept):
        kept = with_best([other for other in kept if other != row])
    return kept


def _of_picks(table: Table, projected: Table, rows: list[int]) -> Table:
    """For each problem, the figure of the kernel among `rows` that selection would pick."""
    figures: Table = table[rows][projected[rows].argmin(0), np.arange(table.shape[1])]
    return figures


def _regret(us: float, best: float, vendor_us: float | None) -> float:
    """The cost of a pick. One bad miss outweighs several slight ones, most of all if it leaves us behind torch."""
    miss, behind = math.log(us / best), max(0.0, math.log(us / (vendor_us or math.inf) or 1))
    return miss + 4 * miss**2 + 8 * miss * min(behind, 0.2)
