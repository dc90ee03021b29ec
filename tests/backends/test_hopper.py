"""Hopper's own kernels and its library. Without that GPU they are only compiled."""

from collections import defaultdict
from dataclasses import replace

import pytest
from cases import CASES, E4M3, F32, I8, T, check, plain, ragged
from schedules import HOPPER, SCHEDULES

import tensile_triton as tt
from tensile_triton.codegen import lower
from tensile_triton.problem import plain_problem
from tensile_triton.selection.registry import shipped_library
from tensile_triton.targets import named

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


@pytest.mark.parametrize(
    ("batch", "k", "block_m", "programs"),
    [
        (19, 64, 128, 687),
        (19, 128, 128, 687),
        (18, 64, 128, 132),
        (19, 72, 128, 132),
        (19, 192, 128, 132),
        (19, 64, 64, 132),
    ],
)
def test_pingpong_works_in_chunks_where_storing_is_the_limit(batch, k, block_m, programs):
    solution = replace(SCHEDULES["pingpong"], block_m=block_m, block_n=128)
    (step,) = lower(plain_problem(2056, 2056, k, batch, "NT"), solution, named("sm90"))
    assert step.programs == programs


@pytest.mark.parametrize("case", ["float64 by float16", "complex128", "list", "ragged rows", "MXFP4"])
def test_the_other_kernels_build_with(case):
    assert "mma" in tt.plan(target="sm90", **CASES[case].make("meta")).compile()[0].assembly


def dense(n=720, k=1040, **more):
    return plain(424, n, k, padding=0, bias=T((n,)), activation="relu", **more)


FAMILIES = [
    *(dense(layout=layout) for layout in ("NT", "NN", "TN")),
    *(
        dense(dtype=F32, layout=layout, precision=precision)
        for layout in ("NT", "NN")
        for precision in ("ieee", "tf32")
    ),
    *(dense(dtype=E4M3, fast_accum=fast) for fast in (False, True)),
    dense(dtype=E4M3, scale_a=T((424, 9), F32), scale_b=T((9, 6), F32)),
    dense(dtype=I8),
    dense(n=721),
    dense(k=1041),
    dense(k=96),
    dense(n=721, k=96),
    dense(options=tt.Options(kernel_language="portable")),
    ragged((200, 0, 9, 215)),
]


def solutions_by_family():
    """Each row's predicate starts with its family. The sizes that it goes on to ask for do not make a kernel right."""
    problems = [tt.plan(target="sm90", **case.make("meta")).problem for case in FAMILIES]
    found = defaultdict(dict)
    for predicate, node in shipped_library("sm90").root.rows:
        at = next((at for at, problem in enumerate(problems) if predicate.value[0](problem)), None)
        found[at] |= dict.fromkeys(entry.solutions[0] for entry in node.entries)
    return found


SOLUTIONS = solutions_by_family()


def test_each_row_of_the_library_has_a_case():
    assert SOLUTIONS.keys() == set(range(len(FAMILIES)))


@pytest.mark.skipif(not HOPPER, reason="needs a Hopper GPU")
@pytest.mark.parametrize(("at", "solution"), [(at, item) for at in SOLUTIONS for item in SOLUTIONS[at]], ids=str)
def test_every_entry_of_the_library_with_an_epilogue(at, solution):
    check(solution=solution, **FAMILIES[at].make())
