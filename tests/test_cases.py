import pytest
from cases import CASES, check
from schedules import SCHEDULES, gemm_by


@pytest.mark.parametrize("schedule", SCHEDULES)
@pytest.mark.parametrize("case", CASES)
def test_case(case, schedule):
    check(run=gemm_by(schedule), **CASES[case].make())
