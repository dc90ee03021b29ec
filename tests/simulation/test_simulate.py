"""`plan.simulate()` and `explain --simulate`."""

import re
from xml.etree import ElementTree

import pytest
import torch
from cases import CASES

import tensile_triton as tt
from tensile_triton.runtime.kernel import Kernel, build
from tensile_triton.simulation import probe

TILE = tt.Solution(32, 32, 64, warps=2)


def planned(m=32, n=32, k=4096, target="gfx950", solution=TILE):
    a, b = (torch.empty(rows, k, dtype=torch.bfloat16, device="meta") for rows in (m, n))
    return tt.plan(a, b.T, target, solution=solution)


@pytest.mark.parametrize(("target", "rate"), [("gfx942", 1024), ("mi355x", 2048)])
def test_busy_time_is_that_of_the_problems_own_flops(target, rate):
    full, padded = (planned(m, target=target).simulate() for m in (32, 16))
    assert full.matrix_busy == pytest.approx(32 * 32 * 64 / rate / full.cycles_per_step)
    assert padded.matrix_busy == pytest.approx(full.matrix_busy / 2)
    assert (full.races, full.unwaited_loads, full.scratch_accesses, full.workgroups) == (0, 0, 0, 1)
    assert full.cycles == pytest.approx(full.overhead_cycles + 64 * full.cycles_per_step)
    assert full.bytes_in_flight == pytest.approx(2 * full.weight_bytes_in_flight, abs=2)  # a and b are the same size


def test_a_gated_function_counts_both_halves_and_a_packed_weight_its_own_bits():
    x, weight = torch.empty(32, 4096, dtype=torch.bfloat16, device="meta"), torch.randn(32, 4096).bfloat16()
    gate_up = torch.empty(8192, 4096, dtype=torch.bfloat16, device="meta")
    gated = tt.plan(x, gate_up.T, "gfx950", solution=TILE, epilogue=lambda v: v[:, :4096] * v[:, 4096:]).simulate()
    assert gated.matrix_busy == pytest.approx(32 * 64 * 64 / 2048 / gated.cycles_per_step)
    packed = tt.plan(weight, tt.QuantizedWeight.quantize(weight, "int4", 128).mT, "gfx950").simulate()
    assert 0 < packed.weight_bytes_in_flight < packed.bytes_in_flight / 2


def test_a_loop_that_drains_its_loads_pays_for_latency():
    near, far = (planned().simulate(latency=cycles) for cycles in (600, 900))
    assert far.cycles_per_step - near.cycles_per_step == pytest.approx(300)
    assert far.activities["waiting for memory"] > near.activities["waiting for memory"] > 0.3


def test_a_huge_problem_runs_on_one_tile_and_fills_each_compute_unit():
    alone, huge = planned().simulate(), planned(2**17, 2**17, 2**22).simulate()
    assert huge.workgroups > 4 and huge.matrix_busy > 2 * alone.matrix_busy
    assert 16 * 1024 < huge.bytes_in_flight <= 32 * 1024


@pytest.mark.parametrize("name", ["list", "ragged rows", "ragged k", "blocks", "two sums", "k=7"])
def test_every_kind_of_plan_is_simulated(name):
    found = tt.plan(**CASES[name].make("cpu"), target="gfx950", solution=tt.Solution(16, 16, 128, warps=1)).simulate()
    assert (found.races, found.unwaited_loads) == (0, 0)
    assert 0 < found.matrix_busy < 0.5 and found.cycles_per_step > 300  # one wave, which waits for every step's loads


@pytest.mark.parametrize(
    ("pattern", "replacement", "fault"),
    [("s_barrier", "s_nop 0", "races"), (r"lgkmcnt\(\d+\)", "lgkmcnt(15)", "unwaited_loads")],
)
def test_hazards_are_counted(pattern, replacement, fault, monkeypatch, request):
    class Edited(Kernel):
        assembly = property(lambda self: re.sub(pattern, replacement, super().assembly))

    monkeypatch.setattr(probe, "build", lambda spec: Edited(spec, build(spec).compiled))
    probe._run.cache_clear()
    request.addfinalizer(probe._run.cache_clear)
    assert getattr(planned(target="gfx942").simulate(), fault) > 0


REFUSED = {
    "knows gfx942 and gfx950, but the target is gfx90a": lambda: planned(target="gfx90a").simulate(),
    "knows gfx942 and gfx950, but the target is sm90": lambda: planned(target="sm90").simulate(),
    "multiplies nothing": lambda: planned(m=0).simulate(),
    "latency must be a whole number": lambda: planned().simulate(-1),
}


@pytest.mark.parametrize("message", REFUSED)
def test_what_cannot_be_simulated_is_named(message):
    with pytest.raises(tt.Error, match=message):
        REFUSED[message]()


def test_the_picture_has_a_row_for_each_wave():
    page = planned().simulate()._repr_html_()
    picture = ElementTree.fromstring(re.search("<svg.*</svg>", page)[0])
    assert [text for text in picture.itertext() if "SIMD" in text] == ["SIMD 0, wave 0", "SIMD 1, wave 1"]
    assert "modelled, not measured" in page


def test_explain_agrees_with_the_plan(command):
    arguments = ["explain", 16, 64, 256, "--layout", "NT", "--target", "gfx942", "--simulate"]
    reported, found = command(*arguments)["simulation"], planned(16, 64, 256, "gfx942", None).simulate()
    assert {"races", "unwaited_loads", "bank_conflicts", "matrix_busy", "cycles_per_step"} <= reported.keys()
    assert reported == {name: getattr(found, name) for name in reported}
    assert f"busy for {found.matrix_busy:.1%}" in command(*arguments, status=0)
