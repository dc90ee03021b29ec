"""Seeded random combinations of sizes, layouts, types, epilogues and tiles."""

from cases import ACTIVATIONS, AMAX, BF16, F16, F32, FP8, SCALAR, Case, T, check
from hypothesis import given, settings
from hypothesis import strategies as st
from schedules import RUNNABLE, gemm_by

import tensile_triton as tt

TYPES = st.sampled_from([BF16, F16, F32, *FP8])


def matrices(shape, dtype=TYPES):
    layouts = st.sampled_from("NNTTS")
    return st.builds(T, st.just(shape), dtype, layouts, st.sampled_from([0, 16, 16, 3]), st.sampled_from([0, 0, 0, 1]))


@st.composite
def cases(draw):
    sizes = st.one_of(st.integers(0, 100), st.integers(1, 9).map(lambda size: 16 * size))
    m, n, k, dtype = draw(sizes), draw(sizes), draw(sizes), st.just(draw(TYPES))
    a_batch, b_batch, batch = draw(st.sampled_from([((), (), ()), ((2,), (), (2,)), ((2, 1), (2,), (2, 2))]))
    whole = matrices((*batch, m, n))
    vectors = st.one_of(matrices((n,)), matrices((m, 1)), matrices((*batch, 1, n)))
    numbers = st.sampled_from([0, 0.25, -1.5])
    optional = {
        "alpha": numbers,
        "beta": numbers,
        "c": st.one_of(whole, vectors),
        "bias": vectors,
        "alpha_vector": vectors,
        "scale_a": st.one_of(numbers, st.just(SCALAR), matrices((*batch, m, 1))),
        "scale_b": st.one_of(numbers, st.just(SCALAR), matrices((1, n))),
        "scale_c": st.just(SCALAR),
        "scale_d": numbers,
        "activation": st.sampled_from([item for item in ACTIVATIONS if item != "exp"]),
        "amax": st.just(AMAX),
        **dict.fromkeys(("gate", "aux", "out"), whole),
    }
    more = draw(st.fixed_dictionaries({}, optional=optional))
    return Case(draw(matrices((*a_batch, m, k), dtype)), draw(matrices((*b_batch, k, n), dtype)), more)


@settings(max_examples=60)
@given(cases(), st.sampled_from(RUNNABLE))
def test_any_problem(case, schedule):
    check(run=gemm_by(schedule), **case.make())


SIDES = st.sampled_from([16, 32, 48, 64, 112])


@settings(max_examples=25)
@given(SIDES, SIDES, st.sampled_from([16, 64]), st.integers(1, 5), st.integers(1, 4), st.booleans(), st.booleans())
def test_any_tile(block_m, block_n, block_k, split_k, group_m, transposed, sliced):
    solution = tt.Solution(block_m, block_n, block_k, split_k, group_m, transposed=transposed, slice_n=16 * sliced)
    check(**Case(T((100, 70)), T((70, 120)), {"bias": T((120,)), "amax": AMAX, "solution": solution}).make())
