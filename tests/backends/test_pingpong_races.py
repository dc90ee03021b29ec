"""Triton's ping-pong schedules that race on LDS are kept out of every kernel, and the sound ones are kept in."""

import runpy

import pytest
from cases import BF16, E4M3, E4M3_FNUZ, E8M0, F16, F32, FP4, I8, T, check, group, plain, ragged

import tensile_triton as tt
from tensile_triton.backends.amd import Cdna
from tensile_triton.codegen import lower
from tensile_triton.emulator import HazardError
from tensile_triton.measure.checking import planned
from tensile_triton.plans.plan import plan_for
from tensile_triton.resources import EVERY_TRITON, triton_release
from tensile_triton.runtime.bridge.compiler import compile_spec


def product(dtype, k=384, **more):
    return plain(112, 112, k, dtype, **more)


def mx(dtype):
    return product(dtype, 512, scale_a=T((112, 16), E8M0), scale_b=T((16, 112), E8M0, "T"))


def tile(*sizes, **more):
    return tt.Solution(*sizes, warps=8, **more)


RACY = {
    "bfloat16": ("gfx942", product(BF16), tile(128, 256, 64)),
    "float16, deep": ("gfx942", product(F16, layout="NN"), tile(128, 128, 128)),
    "transposed": ("gfx942", product(BF16), tile(256, 128, 64, transposed=True, mfma=32)),
    "fp8": ("gfx942", product(E4M3_FNUZ), tile(128, 256, 128)),
    "int8": ("gfx942", product(I8), tile(256, 128, 128)),
    "float32": ("gfx942", product(F32), tile(128, 128, 64)),
    "tf32": ("gfx942", product(F32, precision="tf32"), tile(128, 256, 32)),
    "split-K": ("gfx942", product(BF16, 768), tile(128, 256, 64, 2)),
    "Stream-K": ("gfx942", product(BF16, 768), tile(128, 256, 64, 2, schedule="persistent")),
    "a list": ("gfx942", group(product(BF16), plain(16, 32, 256)), tile(128, 256, 64)),
    "ragged": ("gfx942", ragged((70, 9)), tile(128, 256, 64)),
    "plain fp8": ("gfx950", plain(272, 240, 640, E4M3, layout="TN", padding=0), tile(256, 256, 128)),
    "MXFP8": ("gfx950", mx(E4M3), tile(256, 256, 128)),
    "MXFP4": ("gfx950", mx(FP4), tile(256, 256, 128)),
}


@pytest.mark.parametrize("name", RACY)
def test_a_tile_that_triton_would_make_racy_runs_clean(name):
    target, case, solution = RACY[name]
    check(run=planned(target, solution=solution), **case.make("cpu"))


@pytest.mark.parametrize(
    ("name", "releases"), [("bfloat16", (6, 7, 8)), ("float32", (6, 7, 8)), ("MXFP8", (8, 9)), ("plain fp8", (9,))]
)
def test_without_the_cure_the_emulator_flags_the_race(name, releases, monkeypatch, request):
    if triton_release()[1] not in releases:
        pytest.skip("this Triton is not known to have the race")
    target, case, solution = RACY[name]
    monkeypatch.setattr(Cdna, "pingpong_needs", lambda *_: EVERY_TRITON)
    monkeypatch.setattr(Cdna, "lds_wait", "")  # which is enough to cure some of the MX tiles
    plan_for.cache_clear()
    request.addfinalizer(plan_for.cache_clear)
    with pytest.raises(HazardError, match="race"):
        check(run=planned(target, solution=solution), **case.make("cpu"))


def staggers(assembly):
    return "s_setprio" in assembly


@pytest.mark.parametrize(
    ("solution", "kept"), [(tile(256, 256, 64), True), (tile(128, 256, 64), triton_release() >= (3, 9))]
)
def test_pingpong_is_kept_where_it_is_sound(solution, kept, monkeypatch):
    monkeypatch.setenv("TRITON_HIP_USE_BLOCK_PINGPONG", "1")
    plan = tt.plan(target="gfx942", solution=solution, **plain(2048, 2048, 2048).make("meta"))
    assert staggers(compile_spec(lower(plan.problem, solution, plan.target)[0].spec).asm["amdgcn"]) == kept


def test_an_exported_kernel_has_the_cure(tmp_path):
    target, case, solution = RACY["bfloat16"]
    tt.plan(target=target, solution=solution, **case.make("meta")).export(tmp_path / "exported.py")
    assert not staggers(runpy.run_path(str(tmp_path / "exported.py"))["build"]("gemm").asm["amdgcn"])
