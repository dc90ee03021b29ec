import pytest
from cases import CASES, DEVICE, check
from schedules import RUNNABLE, gemm_by


def schedules_for(row):
    """A GPU runs them all. The interpreter is slow, so it runs the chosen one and two of the others, in turn."""
    chosen, *others = RUNNABLE
    return (
        RUNNABLE if DEVICE == "cuda" else [chosen, *(others[(row + at) % len(others)] for at in (0, len(others) // 2))]
    )


@pytest.mark.parametrize(
    ("case", "schedule"), [(case, s) for row, case in enumerate(CASES) for s in schedules_for(row)]
)
def test_case(case, schedule):
    check(run=gemm_by(schedule), **CASES[case].make())
