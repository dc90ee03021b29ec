"""Products with a quantised weight, in every format, against the float64 reference."""

import re
from dataclasses import replace

import pytest
import torch
from cases import BF16, DEVICE, E4M3, F16, F32, Case, Offsets, T, check
from gluon_simulator import simulating
from hypothesis import given, settings
from hypothesis import strategies as st
from schedules import plan_by

import tensile_triton as tt
from tensile_triton import targets
from tensile_triton.dtypes import E5M3, E8M0, FP4
from tensile_triton.emulator import ARCHITECTURES
from tensile_triton.layout import Layout
from tensile_triton.measure import checking
from tensile_triton.measure.arguments import arguments_for, call
from tensile_triton.measure.recipes import W
from tensile_triton.problem import WeightFormat
from tensile_triton.workloads.recorded import extended, recorded_entries

FORMATS = {
    "int4": ("int4", 128, "bfloat16", True),
    "int4 by 32": ("int4", 32, "float16"),
    "int4 by 64": ("int4", 64, "float32", True),
    "int4 by row": ("int4",),
    "int8": ("int8",),
    "int8 by 64": ("int8", 64, "bfloat16"),
    "fp8": ("float8_e4m3fn",),
    "fp8 by 128": ("float8_e4m3fn", 128, "float32"),
    "e5m2": ("float8_e5m2",),
    "fnuz": ("float8_e4m3fnuz", 32, "float32"),
    "mxfp4": (FP4, 32, E8M0),
    "nvfp4": (FP4, 16, E5M3),
}
NATIVE = "wgmma" if DEVICE == "cuda" and not torch.version.hip else "mfma"
GPU_OR_SM90 = "sm90" if DEVICE == "cpu" else None  # without a GPU, Hopper's source runs in the interpreter
SOLUTIONS = {
    "short step": tt.Solution(16, 32, 32),
    "split": tt.Solution(16, 64, 128, split_k=2, transposed=True),
    "long step": tt.Solution(32, 64, 256, transposed=True),
    "tall and uneven": tt.Solution(80, 96, 64, transposed=True),
    "stream-k": tt.Solution(32, 64, 64, split_k=2, schedule="persistent"),
    "unpacked first": tt.Solution(64, 64, 64, repack=True),
}


def weight(name, *shape, fragments=NATIVE):
    return W(shape, WeightFormat(*FORMATS[name], fragments=fragments))


@pytest.mark.parametrize("dtype", [BF16, F16], ids=str)
@pytest.mark.parametrize("name", FORMATS)
def test_each_format_is_exact_for_few_rows(name, dtype):
    check(**Case(T((5, 300), dtype), weight(name, 150, 300), {"out_dtype": F32}).make())


@pytest.mark.parametrize("name", FORMATS)
def test_each_format_in_hoppers_order_and_instructions(name):
    at = list(FORMATS).index(name)
    for dtype, height in ((BF16, (16, 128)[at % 2]), (F16, (128, 16)[at % 2])):
        solution = tt.Solution(
            height, 64, 128, transposed=True, load="tma" if NATIVE == "wgmma" or GPU_OR_SM90 else "pointer"
        )
        case = Case(
            T((9, 200), dtype), weight(name, 70, 200, fragments="wgmma"), {"out_dtype": F32, "solution": solution}
        )
        checking.check(target=GPU_OR_SM90, **case.make())


@pytest.mark.parametrize(
    ("name", "dtype", "split", "stack"),
    [
        ("int4", BF16, 1, ()),
        ("mxfp4", BF16, 2, ()),
        ("nvfp4", F16, 1, (2,)),
        ("int4 by 32", F16, 2, ()),
        ("fp8 by 128", BF16, 1, ()),
    ],
)
def test_hoppers_tandem_consumers_unpack_too(name, dtype, split, stack):
    solution = tt.Solution(80, 128, 64, split, stages=3, schedule="tandem", load="tma", transposed=True, slice_n=32)
    case = Case(T((*stack, 90, 328), dtype), weight(name, *stack, 136, 328, fragments="wgmma"), {"bias": T((136,))})
    arguments = case.make()
    with simulating():
        check(run=plan_by(solution, units=3, **arguments), **arguments)


@settings(max_examples=25)
@given(
    st.sampled_from(list(FORMATS)),
    st.sampled_from([BF16, F16, F32]),
    st.sampled_from(list(SOLUTIONS)),
    st.tuples(st.integers(1, 40), st.integers(1, 100), st.integers(1, 300)),
    st.sampled_from("NTS"),
    st.sampled_from(["mfma", "wgmma"]),
)
def test_any_size_layout_and_solution(name, dtype, solution, sizes, layout, fragments):
    (m, n, k), more = sizes, {"solution": SOLUTIONS[solution], "out": T(sizes[:2], F32)}
    if dtype == F32 and DEVICE == "cuda":
        more.pop("solution")  # these tiles would take minutes to compile without a matrix instruction
    check(**Case(T((m, k), dtype, layout), weight(name, n, k, fragments=fragments), more).make())


@pytest.mark.parametrize("solution", ["split", "unpacked first"])
def test_every_step_of_the_epilogue(solution):
    steps = {"c": T((20, 70)), "beta": 0.5, "alpha": 0.25, "bias": T((70,)), "activation": "gelu", "aux": T((20, 70))}
    steps |= {"scale_a": T((20, 1), F32), "scale_b": T((1, 70), F32), "amax": T((1,), F32), "gate": T((20, 70))}
    check(**Case(T((20, 260)), weight("nvfp4", 70, 260), steps | {"solution": SOLUTIONS[solution]}).make())


def swiglu(v):
    gate, up = v.chunk(2, -1)
    return gate * gate.sigmoid() * up


def alternate_columns(v):
    return v[..., ::2] - 2 * v[..., 1::2]


TANDEM = tt.Solution(80, 256, 64, stages=3, schedule="tandem", load="tma", transposed=True, slice_n=32)


@pytest.mark.parametrize(
    ("name", "function", "target", "solution"),
    [
        ("int4 by 32", swiglu, None, tt.Solution(16, 128, 128, transposed=True)),
        ("nvfp4", alternate_columns, None, tt.Solution(16, 64, 256)),
        ("nvfp4", swiglu, "gfx950", None),
        ("mxfp4", swiglu, GPU_OR_SM90, TANDEM),
    ],
)
def test_an_epilogue_function_moves_the_scales_with_their_columns(name, function, target, solution):
    solution = solution or tt.Solution(16, 128, 128, transposed=True)
    packed = weight(name, 272, 200, fragments="wgmma" if solution.consumers else NATIVE)
    a, b = Case(T((9, 200)), packed).make("cpu" if target == "gfx950" else DEVICE).values()
    with simulating():
        plan = tt.plan(a, b, target, epilogue=function, solution=solution)
        result = plan(a, b, epilogue=function)
    assert Layout(plan.problem, solution, plan.target).fused
    torch.testing.assert_close(result, function(a.double() @ b.dequantize().double()).float(), rtol=1e-4, atol=1e-2)


@pytest.mark.parametrize("name", ["int4", "fp8", "mxfp4"])
def test_a_weight_that_was_packed_elsewhere_gets_only_kernels_that_hopper_can_build(name):
    arguments = Case(T((160, 4096)), weight(name, 4096, 4096, fragments="mfma")).make("meta")
    plan = tt.plan(target="sm90", **arguments)
    assert not any(item.solution.consumers and not item.solution.repack for item in (plan.choice, *plan.candidates))
    with pytest.raises(tt.UnsupportedError, match="packed on another kind of device"):
        tt.plan(target="sm90", solution=TANDEM, **arguments)


@pytest.mark.parametrize("solution", [None, "long step", "unpacked first"])
@pytest.mark.parametrize("name", ["int4", "mxfp4"])
def test_a_stack_of_experts(name, solution):
    more = {"solution": SOLUTIONS[solution]} if solution else {}
    check(**Case(T((3, 6, 160)), weight(name, 3, 40, 160), more).make())
    arguments = Case(
        T((45, 160)), weight(name, 3, 40, 160), {"offs": Offsets((35, 0, 7)), "bias": T((3, 1, 40)), **more}
    ).make()
    result = check(**arguments)
    if not solution:
        assert tt.grouped_mm(arguments["a"], arguments["b"], arguments["offs"], arguments["bias"][:, 0]).equal(result)


@pytest.mark.parametrize(("shape", "more"), [((0, 64), {}), ((2, 3, 64), {}), ((3, 64), {"alpha": 0, "c": T((3, 8))})])
def test_empty_batched_and_unread_products(shape, more):
    check(**Case(T(shape), weight("int4", 8, 64), more).make())


# Each target meets both types, and each way of unpacking is run on CDNA and on RDNA.
EMULATED = {
    "gfx90a": [("int4 by 32", F16), ("fp8", BF16)],
    "gfx942": [("int4", BF16), ("nvfp4", F16)],
    "gfx950": [("mxfp4", BF16), ("fp8 by 128", F16)],
    "gfx1100": [("nvfp4", BF16), ("int4", F16)],
    "gfx1201": [("int8", BF16), ("mxfp4", F16)],
}


@pytest.mark.parametrize(("target", "name", "dtype"), [(t, *case) for t in ARCHITECTURES for case in EMULATED[t]])
@pytest.mark.sampled(3)
def test_amds_decode_kernels_in_the_emulator(target, name, dtype):
    arguments = Case(T((5, 304), dtype), weight(name, 72, 304, fragments="mfma"), {"out_dtype": F32}).make("cpu")
    checking.check(target=target, **arguments)
    kernel = tt.plan(target=target, **arguments).compile()[0]
    assert kernel.spills == 0
    if targets.named(target).mfma:  # only a, whose tile has 16 rows, passes through LDS
        assert set(re.findall(r"local_alloc.*x(\d+)xb?f16, #shared", kernel.compiled.asm["ttgir"])) == {"16"}


def test_hopper_feeds_the_weights_from_registers():
    arguments = Case(T((16, 1024)), weight("int4", 256, 1024, fragments="wgmma")).make("cpu")
    kernel = tt.plan(target="sm90", **arguments).compile()[0]
    assert kernel.spills == 0 and "lop3" in kernel.assembly
    loads = [line for line in kernel.compiled.asm["ttgir"].splitlines() if "local_load" in line]
    assert loads and not [line for line in loads if "bf16" in line]


def layer(n, fragments="mfma"):
    """An int4 weight with no values, as the (4096, n) operand."""
    w = tt.QuantizedWeight.quantize(torch.empty(1, 4096, device="meta"), "int4")
    form = replace(w.format, fragments=fragments)
    return replace(w, format=form, words=w.words.new_empty(n, 512).T, scales=w.scales.new_empty(32, n)).mT


def test_by_the_cycle_model_gfx942_unpacks_faster_than_its_memory_delivers():
    plan = tt.plan(torch.empty(16, 4096, dtype=BF16, device="meta"), layer(57344), "gfx942")
    simulated, tile, target = plan.simulate(), plan.solution, plan.target
    bytes_a_cycle = simulated.workgroups * tile.block_n * tile.block_k * 4.25 / 8 / simulated.cycles_per_step
    assert 2.1 * bytes_a_cycle * target.compute_units > target.bandwidth  # in GB/s, at 2.1 GHz
    assert (simulated.races, simulated.unwaited_loads, simulated.bank_conflicts) == (0, 0, 0)


@pytest.mark.parametrize("target", targets.TARGETS)
def test_selection_follows_the_number_of_rows(target):
    w = layer(14336, "wgmma" if target == "sm90" else "mfma")

    def chosen(m, **keywords):
        return tt.plan(torch.empty(m, 4096, dtype=BF16, device="meta"), w, target, **keywords).solution

    assert (chosen(1).block_m, chosen(1).repack, chosen(64).repack) == (16, False, False)
    assert chosen(300).schedule == "tandem" if target == "sm90" else chosen(16384).repack
    assert not chosen(16384, options=tt.Options(max_workspace=0)).repack
    assert chosen(1, batch_invariant=True) == chosen(4000, batch_invariant=True)


@pytest.mark.parametrize("stack", [(), (2,)])
def test_a_recorded_problem_can_be_read_and_run_again(stack):
    more = {"offs": Offsets((4, 5))} if stack else {}
    problem = tt.plan(**Case(T((9, 96)), weight("nvfp4", *stack, 24, 96), more).make()).problem
    (entry,) = recorded_entries(extended([], {problem: 1}).splitlines())
    assert [found for found, _ in entry.parse(entry.content)] == [problem]
    checking.check(
        run=lambda a, b, **rest: call(problem, None, {"a": a, "b": b, **rest}), **arguments_for(problem, DEVICE)
    )


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda x, w: tt.gemm(x, w), r"pass its \.mT"),
        (lambda x, w: tt.gemm(x[:, :60], w.mT), r"must be \(\.\.\., m, 64\)"),
        (lambda x, w: tt.gemm(w, x), "a must be a tensor"),
        (lambda x, w: tt.gemm(x.to(E4M3), w.mT), "the input is float8_e4m3fn"),
        (lambda x, w: tt.gemm(x, w.mT, compute_dtype=F16), "cannot be combined with compute_dtype"),
        (lambda x, w: tt.gemm(x, w.to("meta").mT), "one device"),
        (lambda x, w: tt.gemm(x, w.mT, solution=tt.Solution(16, 16, 16)), "shorter than the 32 weights"),
        (lambda x, w: tt.grouped_mm(x, w.mT, x.new_ones(1).int()), "stack of experts"),
        (lambda x, w: tt.linear(x, w.mT), "transposed view"),
        (lambda x, w: tt.linear(x, w, quantize_input=True), "no instruction for int4"),
        (lambda x, w: tt.linear(x, x, quantize_input=True), "needs a QuantizedWeight"),
        (lambda x, w: tt.plan(x, w.mT).export("unwritten.py"), "cannot be exported"),
    ],
)
def test_what_cannot_be_multiplied_is_named(call, message):
    x = torch.ones(64, 64, dtype=BF16, device=DEVICE)
    with pytest.raises(tt.Error, match=message):
        call(x, tt.QuantizedWeight.quantize(x, "int4"))


@pytest.mark.parametrize("dtype", [BF16, torch.float32], ids=str)
@pytest.mark.parametrize("target", ["sm90", "gfx942"])
def test_unpacking_first_whichever_axis_the_target_prefers(target, dtype):
    a, w = torch.randn(80, 160).to(dtype), tt.QuantizedWeight.quantize(torch.randn(72, 160), "int4")
    check(a, w.mT, run=checking.planned(target, solution=tt.Solution(64, 64, 32, repack=True)))
