from dataclasses import replace

import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st

import tensile_triton as tt
from tensile_triton import targets
from tensile_triton.codegen import lower
from tensile_triton.dtypes import FP4, OPERAND_TYPES
from tensile_triton.layout import Layout, objection
from tensile_triton.problem import plain_problem
from tensile_triton.selection import select
from tensile_triton.selection.cost_model.granularity import granularities, score
from tensile_triton.selection.cost_model.projection import Rating
from tensile_triton.selection.library.model import Entry, GranularitySelection, Rows
from tensile_triton.selection.library.predicates import ALWAYS, And, Comparison, Not, Or
from tensile_triton.selection.library.properties import Property
from tensile_triton.selection.registry import libraries_for
from tensile_triton.selection.stand_ins import stand_ins

LINEAR = plain_problem(32, 11008, 4096, batch=3, layout="NT")
MI210, MI300X, H100 = map(targets.named, ("mi210", "mi300x", "h100"))

# Tensile's worked example: work-groups of 256, 128 and 256 threads, on 104 units with wavefronts of 64.
WORKED = (
    Entry(0, tt.Solution(128, 128, 32, warps=4), Rating(((256, 80000), (4096, 100000)))),
    Entry(1, tt.Solution(64, 64, 32, warps=2), Rating(((256, 50000), (4096, 60000)))),
    Entry(2, tt.Solution(64, 64, 32, warps=4), Rating(((256, 20000), (4096, 55000))), splits=(4,)),
)


def winner(node, problem, target=MI210):
    return node.rank(problem, target).candidates[0].solution_index


@pytest.mark.parametrize(
    ("name", "index", "value"),
    [
        ("FreeSizeA", 0, 11008),
        ("FreeSizeB", 0, 32),
        ("BatchSize", 0, 3),
        ("BoundSize", 0, 4096),
        ("AStride", 2, 4096 * 11008),
        ("BStride", 2, 4096 * 32),
        ("CStride", 1, 11008),
        ("DStride", 0, 1),
        ("OperationIdentifier", None, "Contraction_l_Alik_Bljk_Cijk_Dijk"),
        ("BoundSize", 1, None),
        ("AType", None, "bfloat16"),
        ("Arithmetic", None, "half"),
        ("Layout", None, "NT"),
        ("LoadWidth", None, 16),
    ],
)
def test_property(name, index, value):
    assert Property(name, index)(LINEAR) == value


M = Property("FreeSizeB", 0)
TRUE, FALSE = Comparison("Equal", M, 32), Comparison("Equal", M, 33)


@pytest.mark.parametrize(
    ("predicate", "holds"),
    [
        (Comparison("LessThan", M, 33), True),
        (Comparison("LessThan", M, 32), False),
        (Comparison("GreaterThan", M, 31), True),
        (Comparison("GreaterThan", M, 32), False),
        (Comparison("Multiple", M, 16), True),
        (Comparison("Multiple", M, 64), False),
        (Comparison("LessThan", Property("BatchSize", 1), 9), False),
        (And((TRUE, TRUE)), True),
        (And((TRUE, FALSE)), False),
        (Or((FALSE, TRUE)), True),
        (Or(()), False),
        (Not(TRUE), False),
    ],
)
def test_predicate(predicate, holds):
    assert predicate(LINEAR) is holds


@pytest.mark.parametrize(
    ("sizes", "scores", "best"),
    [
        ((4096, 4096, 4096), (98461.54, 59076.92, 54839.34), 0),
        ((520, 1000, 2176), (24414.06, 30517.58, 16276.04), 1),
        ((128, 128, 8192), (961.54, 1153.85, 8461.54), 2),
    ],
)
def test_worked_granularities(sizes, scores, best):
    problem = plain_problem(*sizes)
    found = [score(e.rating.ideals, problem.k, granularities(Layout(problem, e.solutions[0], MI210))) for e in WORKED]
    assert found == pytest.approx(scores, abs=0.01)
    assert winner(GranularitySelection(WORKED), problem) == best


@pytest.mark.parametrize(("tile", "split_k", "expected"), [(64, 1, 843.75), (128, 2, 421.875)])
def test_tensiles_own_expected_scores(tile, split_k, expected):
    """Tensile's second example splits k in two inside the work-group, which its formula counts like split-K."""
    target, solution = replace(MI210, compute_units=64), tt.Solution(tile, tile, 32, split_k)
    assert score(((1, 3000),), 64, granularities(Layout(plain_problem(192, 384, 64), solution, target))) == expected


def test_the_exact_entry_comes_first_if_it_is_eligible():
    problem, exact = plain_problem(4096, 1024, 256), {(1024, 4096, 1, 256): 2}
    assert winner(GranularitySelection(WORKED), problem) == 0
    assert winner(GranularitySelection(WORKED, exact), problem) == 2
    assert "exact" in GranularitySelection(WORKED, exact).rank(problem, MI210).reason
    barred = GranularitySelection((*WORKED[:2], replace(WORKED[2], predicate=TRUE)), exact)
    assert winner(barred, problem) == 0
    assert list(barred.rank(problem, MI210).rejected.values()) == ["it needs FreeSizeB[0] = 32"]


def test_a_tie_goes_to_the_lowest_index():
    assert winner(GranularitySelection((replace(WORKED[0], index=7), replace(WORKED[0], index=3))), LINEAR) == 3


def test_a_row_without_an_answer_passes_the_problem_on():
    nothing, first, second = (GranularitySelection((e,)) for e in (replace(WORKED[0], predicate=FALSE), *WORKED[:2]))
    assert winner(Rows(((FALSE, first), (TRUE, nothing), (ALWAYS, second))), LINEAR) == 1


@pytest.mark.parametrize(
    ("solution", "problem", "target", "reason"),
    [
        (tt.Solution(256, 256, 64, warps=8, stages=3), LINEAR, MI300X, "shared memory"),
        (tt.Solution(256, 256, 16, warps=1), LINEAR, MI300X, "accumulators"),
        (tt.Solution(64, 64, 64, load="tma"), LINEAR, MI300X, "gfx942 lacks"),
        (tt.Solution(64, 64, 64, load="tma"), plain_problem(64, 64, 65), H100, "16-byte"),
        (tt.Solution(64, 64, 64, split_k=256), LINEAR, H100, "workspace"),
        (tt.Solution(64, 64, 16), plain_problem(64, 64, 64, dtype="float8_e5m2"), H100, "matrix instruction"),
        (tt.Solution(16, 16, 16), plain_problem(2**16, 2**16, 16), MI300X, "programs"),
    ],
)
def test_an_ineligible_solution_says_why(solution, problem, target, reason):
    with pytest.raises(tt.UnsupportedError, match=reason):
        select(problem, target, solution)


UNKNOWN = [targets.of_device("gfx1151", 20, 32, 64 * 1024), targets.of_device("sm86", 82, 32, 16 * 1024)]
SIZES = st.one_of(st.integers(0, 300), st.integers(1, 1024).map(lambda size: 64 * size))


@given(
    st.sampled_from([*targets.TARGETS.values(), targets.CPU, *UNKNOWN]),
    st.tuples(*[SIZES] * 3),
    st.sampled_from([1, 5]),
    st.sampled_from(["NN", "NT", "TN", "TT"]),
    st.sampled_from(OPERAND_TYPES),
)
def test_every_problem_gets_an_eligible_solution(target, sizes, batch, layout, dtype):
    assume(dtype != FP4 or sizes[2] % 2 == 0)  # it is packed in pairs along k
    problem = plain_problem(*sizes, batch, layout, dtype)
    candidates = select(problem, target).candidates
    assert all(objection(candidate.solution, problem, target) is None for candidate in candidates)
    assert Layout(problem, candidates[0].solution, target).workspace <= 2**30
    assert 0 <= candidates[0].projected_us == min(candidate.projected_us for candidate in candidates)


def test_an_unknown_gpu_gets_portable_solutions_that_suit_it():
    problem = plain_problem(512, 512, 512)
    few, many = (select(problem, targets.of_device("gfx9999", units, 64, 64 * 1024)) for units in (4, 400))
    assert "safe solutions" in few.reason
    assert {candidate.solution.load for candidate in few.candidates} == {"pointer"}
    assert few.candidates[0].solution.tiles(512, 512) < many.candidates[0].solution.tiles(512, 512)


@pytest.mark.parametrize(("target", "kind"), [(H100, "measured sm90"), (MI300X, "estimated gfx942")])
def test_the_reason_says_whether_the_library_was_measured(target, kind):
    assert select(LINEAR, target).reason.startswith(kind)


WIDTHS = st.integers(3, 112).map(lambda size: 256 * size)


@pytest.mark.parametrize("target", [H100, MI300X], ids=lambda target: target.name)
@settings(max_examples=1)
@example(4096, 4096, "NT")
@example(4096, 14336, "NT")
@example(1024, 8192, "NT")
@example(50257, 768, "NT")
@example(14336, 64, "NT")
@given(WIDTHS, WIDTHS, st.sampled_from(["NT", "NN"]))
@pytest.mark.slow
def test_a_sweep_over_m_needs_at_most_24_binaries(target, n, k, layout):
    problems = [plain_problem(m, n, k, layout=layout) for m in (*range(1, 300), *range(300, 9001, 19))]
    specs = {step.spec for p in problems for step in lower(p, select(p, target).candidates[0].solution, target)}
    assert len(specs) <= 24


@given(st.sampled_from([H100, MI300X]), *[st.integers(1, 20000)] * 3, st.sampled_from([1, 7]))
def test_no_projection_is_under_its_floor(target, m, n, k, batch):
    problem = plain_problem(m, 8 * n, 8 * k, batch, "NT")
    for entry in libraries_for(target)[-1].root.offers(problem, target):
        verdict = entry.judge(problem, target)
        assert isinstance(verdict, str) or entry.floor(problem, target) <= verdict.projected_us


@given(st.sampled_from([H100, MI300X]), *[st.integers(1, 200)] * 3)
def test_the_metric_for_compute_units_weighs_every_entry(target, m, n, k):
    def cost(item):
        return item.projected_us * Layout(problem, item.solution, target).schedule.busy_units

    problem = replace(plain_problem(8 * m, 8 * n, 64 * k, layout="NT"), metric="cu_efficiency")
    row, *_ = libraries_for(target)[-1].root.branches(problem, target)  # any later ones are fallbacks
    verdicts = (entry.judge(problem, target) for entry in row.offers(problem, target))
    rated = [item for item in verdicts if not isinstance(item, str)]
    assert cost(select(problem, target).candidates[0]) == min(map(cost, rated))


def test_an_entry_that_may_split_can_always_run_whole():
    entry, problem = replace(WORKED[2], splits=(1, 2, 4, 8, 16)), plain_problem(64, 64, 65536)
    assert entry.judge(problem, MI210).solution.split_k > 1
    assert entry.judge(replace(problem, max_workspace=0), MI210).solution.split_k == 1


@pytest.mark.parametrize(("block_m", "flush"), [(64, "mn"), (96, "")])
def test_tiles_overlap_only_if_one_instruction_computes_both(block_m, flush):
    problem, solution = plain_problem(1000, 1000, 512, layout="NT"), tt.Solution(block_m, 64, 64, load="tma")
    assert Layout(problem, solution, targets.named("sm90")).mainloop.overlapped_axes == flush


@pytest.mark.parametrize(("n", "k"), [(512, 1024), (14336, 1024), (2048, 4096)])
def test_a_kernel_for_one_width_can_stand_in_at_another(n, k):
    others = {item.solution for item in stand_ins(plain_problem(700, 3072, 3072, layout="NT"), H100)}
    picks = {select(plain_problem(m, n, k, layout="NT"), H100).candidates[0].solution for m in (8, 100, 700, 4096)}
    assert {pick for pick in picks if pick.split_k == 1} <= others
