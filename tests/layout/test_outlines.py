"""Outlines: problems that differ only in their sizes share a main loop, and no others do."""

import contextlib
import pickle
import random
from dataclasses import replace

import pytest
from schedules import SCHEDULES

import tensile_triton as tt
from tensile_triton.errors import UnsupportedError
from tensile_triton.layout import Layout, objection
from tensile_triton.layout.mainloops import shared_loop
from tensile_triton.problem import Options, TensorDescriptor, gemm_problem, plain_problem
from tensile_triton.selection import select
from tensile_triton.targets import named

TARGETS = [named(name) for name in ("sm90", "gfx942", "gfx950")]
DECODE = tt.Solution(16, 16, 256, load="decode")
SOLUTIONS = [*filter(None, SCHEDULES.values()), DECODE, tt.Solution(256, 256, 64, warps=8, load="staggered")]


def random_problem(draw):
    def matrix(rows, columns):
        flipped = draw([False, True])
        lines, length = (columns, rows) if flipped else (rows, columns)
        stored = TensorDescriptor(dtype, (lines, length), (length + draw([0, 0, 0, 2**21]), 1), draw([16, 16, 16, 4]))
        return stored.transposed if flipped else stored

    m, n, k = (draw([0, 1, 100, 256, 256, 4096, 4096, 4099, 2**30]) for _ in range(3))
    dtype = draw(["bfloat16", "bfloat16", "float8_e4m3fn", "float32"])
    tensors = {"a": matrix(m, k), "b": matrix(k, n), **draw([{}, {}, {"amax": TensorDescriptor.dense("float32")}])}
    permissions = {name: draw([False, True]) for name in ("tf32", "fast_accum", "deterministic")}
    return gemm_problem(tensors, options=Options(kernel_language=draw(["any", "any", "portable"])), **permissions)


def verdicts(problem, target):
    found = [objection(solution, problem, target) for solution in SOLUTIONS]
    with contextlib.suppress(UnsupportedError):
        found.append(select(problem, target))
    return found


def test_a_verdict_does_not_depend_on_earlier_problems():
    draw = random.Random(0).choice
    asked = [(random_problem(draw), draw(TARGETS)) for _ in range(200)]
    for (problem, target), found in zip(asked, [verdicts(*item) for item in asked], strict=True):
        shared_loop.cache_clear()
        assert verdicts(replace(problem), target) == found


def test_a_shared_loop_says_what_the_problems_own_does():
    draw = random.Random(1).choice
    for _ in range(1000):
        layout = Layout(random_problem(draw), draw(SOLUTIONS), draw(TARGETS))
        for name in ("common_objection", "own_objection", "overlapped_axes", "mma"):
            assert getattr(layout.shared_loop, name) == getattr(layout.mainloop, name)


def test_a_new_size_reuses_a_loop_that_knows_no_size():
    first, second = (Layout(plain_problem(m, m + 8, 512), SCHEDULES["tandem"], TARGETS[0]) for m in (304, 7000))
    assert first.shared_loop is second.shared_loop
    assert not hasattr(first.shared_loop, "problem")


@pytest.mark.parametrize(
    ("solution", "target", "fits", "breaks", "reason"),
    [
        (SCHEDULES["tandem"], "sm90", (2**30 - 8, 256, 512), (2**30, 256, 512), "loads by TMA"),
        (SCHEDULES["tandem"], "sm90", (64, 256, 512), (64, 257, 512), "stores by TMA"),
        (DECODE, "gfx942", (16, 256, 2**19), (16, 256, 2**19 + 8), "1 MiB apart"),
        (DECODE, "gfx942", (16, 256, 512), (0, 256, 512), "non-empty"),
    ],
)
def test_a_size_that_breaks_a_limit_makes_another_outline(solution, target, fits, breaks, reason):
    assert objection(solution, plain_problem(*fits, layout="NT"), named(target)) is None
    assert reason in objection(solution, plain_problem(*breaks, layout="NT"), named(target))


def test_a_problem_can_be_pickled_after_selection():
    ranking = select(problem := plain_problem(300, 512, 512), TARGETS[0])
    assert select(pickle.loads(pickle.dumps(problem)), TARGETS[0]) == ranking
