"""The few split-K and Stream-K factors that are worth projecting for one kernel."""

from collections.abc import Sequence

from ...layout.schedule import Schedule
from ...problem import Problem
from ...solution import Solution
from ...targets import Target

SPLITS = (2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128)

_MOST_PROGRAMS = 4  # programs per compute unit beyond which more splitting cannot help
_UNDERFILL_FACTOR = 4  # a split this many times smaller than fills the GPU may still win, as it has less to reduce
_LEAST_IDLE = 0.2  # Stream-K pays off only if this fraction of the last wave would be idle,
_LEAST_WASTE = 0.03  # and this fraction of all the waves
_FEWEST_STEPS = 2  # the fewest k-steps in a split-K slice


def likely_splits(solutions: Sequence[Solution], problem: Problem, target: Target) -> Sequence[Solution]:
    """The likely ones among `solutions`, which differ only in a rising `split_k`. With Stream-K there may be none."""
    first, units = solutions[0], target.compute_units
    if len(solutions) == 1:
        return solutions
    tiles = first.tiles(problem.m, problem.n) * problem.batch
    most = max(1, Schedule(problem, first, target).k_steps // _FEWEST_STEPS)
    if problem.deterministic and not first.persistent:  # each slice then needs room for its own sums
        most = min(most, problem.max_workspace // max(1, 4 * problem.batch * problem.m * problem.n))
    solutions = [item for item in solutions if item.split_k <= most] or solutions[: not first.persistent]
    if not first.persistent:
        useful = [item for item in solutions if item.split_k * tiles <= _MOST_PROGRAMS * units] or solutions[:1]
        filling = min(units / max(1, tiles), useful[-1].split_k)
        return [item for item in useful if item.split_k == 1 or _UNDERFILL_FACTOR * item.split_k >= filling]
    unsplit, split = ([item for item in solutions if item.stream_k == wanted] for wanted in (False, True))
    idle, left = -tiles % units, tiles % units
    if idle < max(_LEAST_IDLE * units, _LEAST_WASTE * (tiles + idle)):
        return unsplit
    # Keep the largest splits that give each slice its own compute unit, and the smallest that uses every unit.
    apart = [item for item in split if item.split_k * left <= units]
    return [*unsplit, *apart[-2:], *split[len(apart) : len(apart) + 1]]
