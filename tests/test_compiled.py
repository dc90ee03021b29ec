"""The kernels that the libraries choose, compiled without a GPU and read."""

import re

import pytest
import torch
from cases import BF16, CASES, E4M3, E4M3_FNUZ, F16, F32, T

import tensile_triton as tt
from tensile_triton import targets

NATIVE_FP8 = {"gfx942": E4M3_FNUZ, "sm90": E4M3}
PROBLEMS = {
    "decode": (1, 6144, 4096, "NT", BF16),
    "decode, split": (16, 256, 7168, "NT", BF16),
    "decode NN": (32, 3072, 768, "NN", F16),
    "mid": (257, 28672, 4096, "NT", BF16),
    "mid, small": (197, 2304, 776, "NT", BF16),
    "large": (8192, 8192, 8192, "NT", BF16),
    "large, short k": (4096, 32768, 512, "NT", BF16),
    "past 2 GiB": (4, 262144, 8192, "NT", BF16),
    "input gradient": (4096, 8192, 10240, "NN", BF16),
    "weight gradient": (768, 768, 16384, "TN", BF16),
    "fp8 decode": (16, 4096, 4096, "NT", "fp8"),
    "fp8 large": (4096, 4096, 4096, "NT", "fp8"),
    "tf32": (2048, 2048, 2048, "NT", F32),
}


def assert_sound(plan, target):
    kernels = plan.compile()
    limit = targets.named(target).shared_memory
    assert all(kernel.binary[:4] == b"\x7fELF" and kernel.registers > 0 for kernel in kernels)
    assert [(kernel.spills, kernel.shared_memory <= limit) for kernel in kernels] == [(0, True)] * len(kernels)
    assert re.search(r"v_mfma|v_wmma|wgmma\.mma_async|mma\.sync", kernels[0].assembly)
    return kernels[0].assembly


def load_widths(assembly):
    """In bytes, for each load from global memory. A TMA load moves whole 16-byte units."""
    amd = re.findall(r"(?:buffer|global)_load_(\w+)", assembly)
    copies = re.findall(r"cp\.async\.c[ag]\.shared\.global[^;]*?, (0x\w+)", assembly)
    plain = re.findall(r"ld\.global\S*", assembly)
    return {
        *(16 if width in ("dwordx4", "b128") else width for width in amd),
        *(int(width, 16) for width in copies),
        *(16 if re.search(r"v4\.b32|v2\.b64", load) else load for load in plain),
        *[16] * bool(re.search(r"cp\.async\.bulk\.tensor\.\dd\.shared", assembly)),
    }


def operands(m, n, k, layout, dtype):
    return T((m, k), dtype, layout[0], 0).make("meta"), T((k, n), dtype, layout[1], 0).make("meta")


@pytest.mark.parametrize("target", NATIVE_FP8)
@pytest.mark.parametrize("name", PROBLEMS)
def test_the_chosen_kernel_is_sound_and_loads_16_bytes(name, target):
    *shape, dtype = PROBLEMS[name]
    plan = tt.plan(*operands(*shape, NATIVE_FP8[target] if dtype == "fp8" else dtype), target, precision="tf32")
    assert load_widths(assert_sound(plan, target)) == {16}
    assert "library" in plan.reason and "runner-up" not in plan.reason


@pytest.mark.parametrize("target", NATIVE_FP8)
def test_an_unaligned_problem_is_sound_though_its_loads_are_narrow(target):
    assert 16 not in load_widths(assert_sound(tt.plan(*operands(1000, 769, 1001, "NN", BF16), target), target))


EPILOGUES = {
    "bias, gelu and amax": {"bias": T((4096,)), "activation": "gelu", "amax": T((1,), F32)},
    "residual": {"c": T((4096, 4096)), "beta": 0.5},
    "vector scales": {"scale_a": T((4096, 1), F32), "scale_b": T((1, 4096), F32)},
    "float32 output": {"out_dtype": F32},
}


@pytest.mark.parametrize("target", NATIVE_FP8)
@pytest.mark.parametrize("k", [768, 8192])
@pytest.mark.parametrize("name", EPILOGUES)
def test_a_fused_kernel_is_sound(name, k, target):
    epilogue = {key: item.make("meta") if isinstance(item, T) else item for key, item in EPILOGUES[name].items()}
    assert_sound(tt.plan(*operands(4096, 4096, k, "NT", BF16), target, **epilogue), target)


@pytest.mark.parametrize("target", ["gfx90a", "gfx950", "gfx1100", "gfx1201"])
def test_the_safe_solutions_build_for_the_other_amd_targets(target):
    assert load_widths(assert_sound(tt.plan(*operands(4096, 4096, 4096, "NT", F16), target), target)) == {16}


@pytest.mark.parametrize(("target", "instruction"), [("gfx942", "xf32"), ("sm90", "tf32")])
@pytest.mark.parametrize("precision", [None, "ieee", "tf32"])
def test_tf32_instructions_appear_only_when_asked_for(target, instruction, precision):
    plan = tt.plan(*operands(128, 128, 128, "NT", F32), target, precision=precision)
    assert bool(re.search(rf"(v_mfma|mma)\S*{instruction}", plan.compile()[0].assembly)) == (precision == "tf32")


@pytest.mark.parametrize("schedule", ["cooperative", "pingpong"])
def test_the_specialised_kernels_build_with_every_step_of_the_epilogue(schedule):
    arguments = CASES["every step"].make("meta") | {"out": torch.empty(72, 144, dtype=E4M3, device="meta")}
    solution = tt.Solution(64, 96, 64, schedule=schedule, load="tma", slice_n=32)
    assert "wgmma" in tt.plan(target="sm90", solution=solution, **arguments).compile()[0].assembly


@pytest.mark.parametrize("case", ["no rows", "no columns", "empty batch", "k=0 still runs the epilogue"])
def test_an_empty_problem_compiles(case):
    plan = tt.plan(target="gfx942", solution=tt.Solution(32, 32, 32, split_k=2), **CASES[case].make("meta"))
    assert [kernel.spec.name for kernel in plan.compile()] == ["gemm", "reduce"]
