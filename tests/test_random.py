"""Seeded random combinations of sizes, layouts, types, epilogues and tiles. Set EXAMPLES for a longer search."""

import os
from dataclasses import replace

import pytest
from cases import (
    ACTIVATIONS,
    AMAX,
    BF16,
    C64,
    C128,
    DEVICE,
    E4M3,
    E8M0,
    F16,
    F32,
    F64,
    FP4,
    FP8,
    I8,
    SCALAR,
    Case,
    Offsets,
    T,
    check,
    group,
)
from hypothesis import given, seed, settings
from hypothesis import strategies as st
from schedules import RUNNABLE, gemm_by

import tensile_triton as tt

TYPES = st.sampled_from([BF16, F16, F32, F64, *FP8])
SIZES = st.one_of(st.integers(0, 100), st.integers(1, 9).map(lambda size: 16 * size))
NUMBERS = st.sampled_from([0, 0.25, -1.5])
NAMED = st.sampled_from([item for item in ACTIVATIONS if item != "exp"])
BATCHES = st.sampled_from([((), (), ()), ((2,), (), (2,)), ((2, 1), (2,), (2, 2))])


def matrices(shape, dtype=TYPES):
    layouts = st.sampled_from("NNTTS")
    return st.builds(T, st.just(shape), dtype, layouts, st.sampled_from([0, 16, 16, 3]), st.sampled_from([0, 0, 0, 1]))


@st.composite
def products(draw):
    m, n, k, (a_batch, b_batch, batch) = draw(SIZES), draw(SIZES), draw(SIZES), draw(BATCHES)
    types = st.one_of(TYPES, st.just(I8))
    a_type = draw(types)
    b_type = draw(st.one_of(st.just(a_type), st.just(a_type), types))
    whole = matrices((*batch, m, n))
    vectors = st.one_of(matrices((n,)), matrices((m, 1)), matrices((*batch, 1, n)))
    optional = {
        "alpha": NUMBERS,
        "beta": NUMBERS,
        "c": st.one_of(whole, vectors),
        "bias": vectors,
        "alpha_vector": vectors,
        "scale_a": st.one_of(NUMBERS, st.just(SCALAR), matrices((*batch, m, 1))),
        "scale_b": st.one_of(NUMBERS, st.just(SCALAR), matrices((1, n))),
        "scale_c": st.just(SCALAR),
        "scale_d": NUMBERS,
        "activation": NAMED,
        "amax": st.just(AMAX),
        "compute_dtype": st.sampled_from([None, None, BF16, E4M3, (F16, F32)]),
        **dict.fromkeys(("gate", "aux", "out"), whole),
    }
    more = draw(st.fixed_dictionaries({}, optional=optional))
    if source := draw(st.sampled_from([None, None, "d", "a", "b"])):
        sums = {"d": (n,), "a": (*a_batch, m), "b": (*b_batch, n)}[source]
        more |= {"gradient": True, "bias": None, "aux": draw(whole), "alpha": 0.5}
        more |= {"bias_grad": draw(matrices(sums)), "bias_grad_source": source}
    return Case(
        draw(matrices((*a_batch, m, k), st.just(a_type))), draw(matrices((*b_batch, k, n), st.just(b_type))), more
    )


@st.composite
def complex_products(draw):
    m, n, k, dtype = draw(SIZES), draw(SIZES), draw(st.integers(0, 50)), st.just(draw(st.sampled_from([C64, C128])))
    whole = matrices((m, n), st.sampled_from([C64, C128]))
    numbers = st.sampled_from([0, 2, 1j, -0.5 + 2j])
    optional = {"alpha": numbers, "beta": numbers, "bias": matrices((n,)), **dict.fromkeys(("c", "gate", "out"), whole)}
    a, b = (replace(draw(matrices(shape, dtype)), conjugated=draw(st.booleans())) for shape in ((m, k), (k, n)))
    return Case(a, b, draw(st.fixed_dictionaries({}, optional=optional)))


@st.composite
def scaled_products(draw):
    m, n, k = (
        draw(SIZES),
        draw(st.integers(2, 300)),
        2 * draw(st.one_of(st.integers(1, 200), st.sampled_from([64, 136]))),
    )
    block, scale = draw(st.sampled_from([(128, F32), (128, F32), (32, E8M0), (16, E4M3)]))
    types = [draw(st.sampled_from([E4M3, E4M3, FP8[1], FP8[2], FP4, BF16, F16])) for _ in "ab"]
    count, across = -(-k // block), draw(st.sampled_from([n, -(-n // 128)])) if block == 128 else n
    scales = {"scale_a": matrices((m, count), st.just(scale)), "scale_b": matrices((count, across), st.just(scale))}
    more = draw(st.fixed_dictionaries({}, optional=scales | {"bias": matrices((n,)), "activation": NAMED}))
    a_k, b_k = (k // 2 if dtype == FP4 else k for dtype in types)
    return Case(draw(matrices((m, a_k), st.just(types[0]))), draw(matrices((b_k, n), st.just(types[1]))), more)


@st.composite
def ragged_products(draw):
    sizes, other, n = tuple(draw(st.lists(SIZES, max_size=4))), draw(SIZES), draw(SIZES)
    total, dtype = sum(sizes) + draw(st.sampled_from([0, 5])), st.just(draw(TYPES))
    shapes = draw(st.sampled_from([((total, other), (len(sizes), other, n)), ((other, total), (total, n))]))
    more = draw(
        st.fixed_dictionaries({"offs": st.just(Offsets(sizes))}, optional={"bias": matrices((len(sizes), 1, n))})
    )
    return Case(*(draw(matrices(shape, dtype)) for shape in shapes), more)


@st.composite
def lists(draw):
    dtype, members = st.just(draw(TYPES)), []
    for m, n, k in draw(st.lists(st.tuples(SIZES, SIZES, SIZES), min_size=1, max_size=3)):
        more = {"bias": draw(matrices((n,), dtype)), "alpha": draw(st.sampled_from([1, 0.5]))}
        members.append(Case(draw(matrices((m, k), dtype)), draw(matrices((k, n), dtype)), more))
    return group(*members)


@st.composite
def contractions(draw):
    sizes = dict(zip("abcde", draw(st.permutations([draw(st.integers(0, 3)), 2, 3, 24, 40])), strict=True))
    terms = ["".join(draw(st.lists(st.sampled_from("abcde"), min_size=1, max_size=4, unique=True))) for _ in "ab"]
    kept = draw(st.lists(st.sampled_from(sorted(set("".join(terms)))), unique=True, max_size=4))
    # A program for each element of a long batch would take the interpreter minutes.
    kept = [letter for letter in kept if sizes[letter] < 24 or not all(letter in term for term in terms)]
    dtype = st.just(draw(TYPES))
    a, b = (draw(matrices(tuple(sizes[letter] for letter in term), dtype)) for term in terms)
    return Case(a, b, {"equation": f"{terms[0]},{terms[1]}->{''.join(kept)}"})


KINDS = [products, complex_products, scaled_products, ragged_products, lists, contractions]


@pytest.mark.parametrize("schedule", RUNNABLE)
@pytest.mark.parametrize("kind", KINDS)
def test_any_problem(kind, schedule):
    @seed(f"{kind.__name__} {schedule}")
    @settings(max_examples=int(os.environ.get("EXAMPLES", 8 if kind is products else 4)))
    @given(kind())
    def agrees(case):
        check(run=gemm_by(schedule), **case.make())

    agrees()


SIDES = st.sampled_from([16, 32, 48, 64, 112])


@settings(max_examples=25 if DEVICE == "cuda" else 12)
@given(SIDES, SIDES, st.sampled_from([16, 64]), st.integers(1, 5), st.integers(1, 4), st.booleans(), st.booleans())
def test_any_tile(block_m, block_n, block_k, split_k, group_m, transposed, sliced):
    solution = tt.Solution(block_m, block_n, block_k, split_k, group_m, transposed=transposed, slice_n=16 * sliced)
    check(**Case(T((100, 70)), T((70, 120)), {"bias": T((120,)), "amax": AMAX, "solution": solution}).make())
