"""Subtiles that one WGMMA spans. The simulator runs the source as written, and only a GPU runs the edited PTX."""

import re
import runpy
from dataclasses import replace

import pytest
from cases import E4M3, F16, Case, T, check, plain
from schedules import DEVICE, HOPPER, plan_by, run_exactly

import tensile_triton as tt


def merged(m, n, schedule="tandem", transposed=False, k=64, **fields):
    return tt.Solution(m, n, k, stages=3, schedule=schedule, load="tma", transposed=transposed, merged=True, **fields)


def case(**more):
    return plain(312, 400, 272, padding=0, bias=T((400,)), **{"layout": "NT", **more})


# A solution, a case, and the widths of its WGMMAs.
MERGED = {
    "whole buffers": (merged(128, 160), case(), {160}),
    "a buffer half used": (merged(144, 128, transposed=True, slice_n=16), case(layout="NN"), {144}),
    "three subtiles in a buffer": (merged(64, 112, "cooperative"), case(dtype=F16), {112}),
    "two rows of subtiles": (merged(80, 256, transposed=True), case(), {80}),
    "a subtile of 128 rows": (merged(128, 96, "pingpong"), case(layout="TT"), {96}),
    "eight warps": (merged(128, 192, "cooperative", warps=8), case(), {192}),
    "wider than a WGMMA": (merged(288, 128, transposed=True, slice_n=32), case(), {160, 128}),
    "Stream-K": (merged(128, 176, split_k=3, slice_n=32), case(), {176}),
    "a batch": (merged(128, 48), Case(T((3, 184, 272)), T((3, 272, 104), layout="T"), {}), {48}),
    "fp8": (merged(128, 96, k=128), case(dtype=E4M3, fast_accum=True), {96}),
}
APART = {
    "b is contiguous along n": (merged(128, 96), case(layout="NN")),
    "a line is two swizzled rows": (merged(128, 96, k=128), case()),
    "promoted accumulation": (merged(128, 96, k=128), case(dtype=E4M3)),
}


def widths(ptx):
    return set(map(int, re.findall(r"wgmma\.mma_async\S*m64n(\d+)", ptx)))


@pytest.mark.skipif(DEVICE != "cpu" and not HOPPER, reason="needs a Hopper GPU")
@pytest.mark.parametrize("name", MERGED)
def test_result(name):
    solution, example, _ = MERGED[name]
    check(
        run=lambda a, b, **more: run_exactly(plan_by(solution, a, b, **more), solution, a, b, **more), **example.make()
    )


@pytest.mark.parametrize("name", MERGED)
def test_the_ptx_has_only_whole_wgmmas(name):
    solution, example, expected = MERGED[name]
    kernel = tt.plan(target="sm90", solution=solution, **example.make("meta")).compile()[0]
    assert (widths(kernel.assembly), kernel.spills) == (expected, 0)


@pytest.mark.parametrize("name", APART)
def test_subtiles_that_cannot_be_merged_stay_apart(name):
    solution, example = APART[name]
    plans = (
        tt.plan(target="sm90", solution=replace(solution, merged=flag), **example.make("meta"))
        for flag in (True, False)
    )
    assert len({plan.source for plan in plans}) == 1


def test_an_exported_kernel_merges_too(tmp_path):
    solution, example, expected = MERGED["whole buffers"]
    tt.plan(target="sm90", solution=solution, **example.make("meta")).export(tmp_path / "kernel.py")
    assert widths(runpy.run_path(tmp_path / "kernel.py")["build"]("gemm").asm["ptx"]) == expected
