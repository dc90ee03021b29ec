"""The numerical case table, under every schedule that takes each case."""

import functools

import pytest
from cases import CASES, DEVICE, check, plain
from schedules import GLUON, RUNNABLE, SCHEDULES, gemm_by, objection

# How many of the table's cases each schedule takes. A number falls only if a kernel is meant to take fewer problems.
TAKEN = {
    "chosen": 201,
    "portable": 201,
    "portable split": 187,
    "portable persistent": 195,
    "TMA persistent": 127,
    "portable subtiles": 201,
    "TMA subtiles": 122,
    "cooperative": 106,
    "pingpong": 106,
    "tandem": 106,
    "merged": 83,
    "transposed tandem": 102,
    "tandem subtiles": 106,
    "portable Stream-K": 167,
    "pingpong Stream-K": 99,
    "tandem Stream-K": 99,
    "tandem repacked": 5,
    "portable repacked": 16,
    "skinny": 127,
    "skinny split": 187,
}


@functools.cache
def meta_arguments(case):
    return CASES[case].make("meta")


@functools.cache
def takes(schedule, case):
    return objection(schedule, meta_arguments(case)) is None


def schedules_for(row, case):
    """A GPU runs them all. The slow CPU runs the chosen one and, in turn, a few of those that take the case."""
    if DEVICE == "cuda":
        return RUNNABLE
    chosen, *others = (name for name in RUNNABLE if name not in GLUON)
    return [chosen, *in_turn(others, row, case), *in_turn(GLUON, row, case)]


def in_turn(schedules, row, case):
    """The next one that takes the case, and any that takes too few cases to wait for its turn."""
    first = row % len(schedules)
    taking = [name for name in schedules[first:] + schedules[:first] if takes(name, case)]
    return [name for at, name in enumerate(taking) if not at or TAKEN[name] < 20]


RUNS = [(case, schedule) for row, case in enumerate(CASES) for schedule in schedules_for(row, case)]


@pytest.mark.parametrize(("case", "schedule"), RUNS)
def test_case(case, schedule):
    check(run=gemm_by(schedule), **CASES[case].make())


def test_how_many_cases_each_schedule_takes():
    assert {name: sum(takes(name, case) for case in CASES) for name in SCHEDULES} == TAKEN


@pytest.mark.parametrize("schedule", RUNNABLE)
def test_this_machine_runs_a_share_of_each_schedules_cases(schedule):
    assert sum(takes(name, case) for case, name in RUNS if name == schedule) >= 5


@pytest.mark.parametrize(
    ("schedule", "case", "reason"),
    [
        ("TMA persistent", plain(offset=1), None),
        ("pingpong", plain(n=67), None),
        ("portable Stream-K", plain(k=32), "no steps to share"),
        ("portable repacked", plain(), "no operand to copy"),
    ],
)
def test_a_schedule_that_does_not_apply_is_skipped_and_not_replaced(schedule, case, reason):
    with pytest.raises(pytest.skip.Exception, match=reason):
        gemm_by(schedule)(**case.make())
