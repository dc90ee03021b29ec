"""Hopper's own kernels, compiled without a GPU. Only a GPU can run those in Gluon."""

import re

import pytest
from cases import CASES, E4M3, F32, I8, T, plain
from schedules import SCHEDULES

import tensile_triton as tt

SIZE = 4096
LARGE = {
    "blocks": plain(SIZE, SIZE, SIZE, E4M3, scale_a=T((SIZE, 32), F32, "T"), scale_b=T((32, 32), F32, "T")),
    "fp8": plain(SIZE, SIZE, SIZE, E4M3),
    "int8": plain(SIZE, SIZE, SIZE, I8),
}


@pytest.mark.parametrize("case", LARGE)
def test_the_first_choice_for_a_large_8_bit_product_does_not_spill(case):
    plan = tt.plan(target="sm90", **LARGE[case].make("meta"))
    (kernel,) = plan.compile()
    assert (kernel.spills, plan.solution.consumers, "runner-up" in plan.reason) == (0, 2, False)


@pytest.mark.parametrize(
    ("case", "schedule"),
    [("bias_grad of d", "tandem"), ("two sums", "pingpong"), ("blocks of one column", "cooperative")],
)
def test_gluon_builds_with(case, schedule):
    plan = tt.plan(target="sm90", solution=SCHEDULES[schedule], **CASES[case].make("meta"))
    assert "wgmma" in plan.compile()[0].assembly


def test_a_consumer_lets_its_warps_meet_before_it_frees_a_buffer():
    plan = tt.plan(target="sm90", solution=SCHEDULES["tandem"], **CASES["blocks"].make("meta"))
    order = " ".join(
        re.findall(r"wgmma\.wait_group|bar(?:rier)?\.sync|mbarrier\.arrive\.shared", plan.compile()[0].assembly)
    )
    assert "mbarrier.arrive" in order and "wait_group mbarrier.arrive" not in order


@pytest.mark.parametrize("case", ["float64 by float16", "complex128", "list", "ragged rows", "MXFP4"])
def test_the_other_kernels_build_with(case):
    assert "mma" in tt.plan(target="sm90", **CASES[case].make("meta")).compile()[0].assembly
