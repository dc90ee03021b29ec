import pytest
from cases import CASES, DEVICE, check
from schedules import RUNNABLE, gemm_by


def schedules_for(row):
    """A GPU runs them all. The interpreter is slow, so it runs the chosen one and a quarter of the others, in turn."""
    return RUNNABLE if DEVICE == "cuda" else [RUNNABLE[0], *RUNNABLE[1 + row % 4 :: 4]]


@pytest.mark.parametrize(
    ("case", "schedule"), [(case, s) for row, case in enumerate(CASES) for s in schedules_for(row)]
)
def test_case(case, schedule):
    check(run=gemm_by(schedule), **CASES[case].make())
