"""Calibration: from end to end with real workers, and its decisions on made-up times."""

import random
import statistics
from collections import Counter
from dataclasses import replace

import pytest
import sabotage
from tensile_files import forget_libraries

from tensile_triton.layout import Layout
from tensile_triton.problem import plain_problem
from tensile_triton.runtime.devices import default_device, target_of
from tensile_triton.selection import registry, select
from tensile_triton.selection.cost_model.projection import project
from tensile_triton.selection.estimated import safe_library
from tensile_triton.selection.library.files import read_library
from tensile_triton.selection.library.model import GranularitySelection
from tensile_triton.selection.vendor import verdict
from tensile_triton.solution import Solution
from tensile_triton.targets import CPU, TARGETS
from tensile_triton.tuning.calibration import session
from tensile_triton.tuning.calibration.survey import Survey
from tensile_triton.tuning.calibration.workload import problems_for
from tensile_triton.tuning.measurement import Effort, Measurement, Setup, Timed
from tensile_triton.tuning.ratings.fitting import kernel_of, slowed, untimed_guess
from tensile_triton.tuning.ratings.speedups import assured
from tensile_triton.tuning.search import contest, trial

TARGET, MI300X, SM90 = target_of(default_device()), TARGETS["gfx942"], TARGETS["sm90"]


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("TENSILE_TRITON_CACHE", str(tmp_path))
    yield
    forget_libraries()


def test_a_wrong_kernel_is_reported_and_left_out(command, monkeypatch):
    monkeypatch.setattr(session, "problems_for", lambda _: [plain_problem(m, 16, 16) for m in range(2, 10)])
    monkeypatch.setattr(Survey, "candidates", lambda *_: [sabotage.SOUND, sabotage.WRONG])
    monkeypatch.setattr(trial, "start", sabotage.start)
    monkeypatch.setattr(contest, "_SURVEY", ((3, 0), (3, 0)))
    text = command("calibrate", status=1)
    assert "8 of 8 problems" in text and f"{sabotage.WRONG}: it is wrong" in text
    library = read_library(registry.calibrated_library_path(TARGET.label))
    assert library.measured and library.speedups["half short" if TARGET == CPU else "thin"][1] > 0
    assert library.entries and sabotage.WRONG not in [entry.solution for entry in library.entries.values()]


@pytest.mark.parametrize("name", ["sm90", "gfx942", "gfx1100"])
def test_the_first_problems_cover_every_size_and_then_the_main_families(name):
    problems = problems_for(TARGETS[name])
    assert {problem.family for problem in problems[:8]} <= {"half NT", "half short"}
    assert min(problem.m for problem in problems[:8]) <= 64 and max(problem.m for problem in problems[:8]) >= 2048
    counts = Counter(problem.family for problem in problems[:200])
    assert min(counts[f"half {kind}"] for kind in ("NT", "NN", "TN", "short", "unaligned output", "unaligned")) >= 8
    assert all(sum(getattr(problem, size) <= 16 for problem in problems[:400]) >= 6 for size in "nk")


def true_us(problem, solution, target):
    """A GPU that is twice as fast as its estimates, but whose kernels differ from them by up to a half."""
    kernel = kernel_of(solution)
    rating = slowed(untimed_guess(kernel, target, "half"), random.Random(str(kernel)).uniform(0.5, 0.75))
    return project(Layout(problem, solution, target), rating)


def measured(problem, solutions, us, vendor_us):
    times = tuple(Timed(solution, us(problem, solution)) for solution in solutions)
    return Measurement(problem, Effort.SURVEY, times[0], min(times, key=lambda timed: timed.us), vendor_us, times)


def linear(m, n=4096):
    return plain_problem(m, n, 4096, layout="NT")


def test_it_resumes_and_then_auto_takes_what_won(command, monkeypatch, tmp_path):
    """torch is made slower than the estimated pick up to 64 rows, and far faster beyond."""
    problems, asked = [linear(m, n) for n in (1024, 4096, 8192) for m in (1, 8, 16, 3000, 4000)], []

    def us(problem, solution):
        return true_us(problem, solution, MI300X)

    def search(left, device, candidates, *_):
        for problem in left[:9]:
            asked.append(problem)
            solutions = candidates(problem)
            yield (
                problem,
                measured(problem, solutions, us, us(problem, solutions[0]) * (1.1 if problem.m < 65 else 0.5)),
            )
        if len(asked) == 9:
            raise KeyboardInterrupt

    setup = Setup("gfx942", MI300X.describe("AMD Instinct MI300X"), "2", "3")
    patches = {"problems_for": lambda _: problems, "target_of": lambda _: MI300X, "setup_of": lambda _: setup}
    for name, replacement in (patches | {"search": search}).items():
        monkeypatch.setattr(session, name, replacement)
    unseen = [linear(4, 2048), linear(12, 6144), linear(3500, 6144)]
    before = [us(problem, select(problem, MI300X).candidates[0].solution) for problem in unseen]
    assert not any(verdict(problem, MI300X).rerouted for problem in unseen)

    command("calibrate", status=130)
    assert read_library(registry.calibrated_library_path("gfx942")).entries
    report = command("calibrate")
    assert asked == problems and (report["measured"], report["resumed"]) == (15, 9)
    assert [item["rerouted"] for item in report["families"]["half NT"]["classes"]] == [True, False]
    forget_libraries()
    assert [verdict(problem, MI300X).rerouted for problem in unseen] == [True, True, False]
    rankings = [select(problem, MI300X) for problem in unseen]
    assert all(ranking.reason.startswith("measured gfx942") for ranking in rankings)
    after = [us(problem, ranking.candidates[0].solution) for problem, ranking in zip(unseen, rankings, strict=True)]
    assert statistics.geometric_mean(after) < statistics.geometric_mean(before)

    own = tmp_path / "mine.yaml"
    replace(read_library(registry.calibrated_library_path("gfx942")), origin="tuned by hand").save(own)
    assert "would replace it" in command("calibrate", "--output", own, status=2)
    assert "above 0" in command("calibrate", "--budget", 0, status=2)


def test_thin_and_narrow_problems_get_their_own_rows_and_speedups():
    """torch is made far faster on narrow problems alone."""
    kinds = {"half NT": linear, "narrow": lambda m: linear(m, 8)}
    kinds["thin"] = lambda m: plain_problem(m, 4096, 24, layout="NT")
    tiles = {"half NT": (128, 128, 64), "narrow": (64, 16, 64), "thin": (64, 128, 16)}
    surveys = session._Surveys(MI300X)
    for name, make in kinds.items():
        for problem in map(make, range(2048, 4096, 256)):
            us = true_us(problem, solution := Solution(*tiles[name], stages=2), MI300X)
            surveys.of(problem).add(
                measured(problem, [solution], lambda *_, us=us: us, us * (2 - 1.5 * (name == "narrow")))
            )
    setup = Setup("gfx942", MI300X.describe("AMD Instinct MI300X"), "2", "3")
    session._library(surveys.verdicts(), setup).save(registry.calibrated_library_path("gfx942"))
    forget_libraries()
    for name, make in kinds.items():
        assert select(make(3000), MI300X).candidates[0].solution == Solution(*tiles[name], stages=2)
        assert verdict(make(3000), MI300X).rerouted == (name != "narrow")


def test_kernels_that_never_build_make_room_for_others():
    """Every tile of over 128 x 192 is made to spill, and those have the best estimates for a large product."""
    survey, counts = Survey(SM90, "half", safe_library(SM90), None), []
    for problem in (linear(8192 + 512 * at, 8192) for at in range(12)):
        offered = survey.candidates(problem)
        built = [solution for solution in offered if solution.block_m * solution.block_n <= 128 * 192]
        survey.add(measured(problem, built, lambda *given: true_us(*given, SM90), 100.0))
        counts.append(Counter(set(map(kernel_of, offered)) - set(map(kernel_of, built))))
    assert max(sum(counts, Counter()).values()) == 2


@pytest.mark.parametrize("hidden", [False, True])
def test_measured_ratings_that_pick_well_are_kept(hidden):
    shipped = registry.shipped_library("sm90")
    survey = Survey(SM90, "half", safe_library(SM90) if hidden else shipped, None)
    for problem in map(linear, (1, 16, 64, 128, 300, 1000, 2048, 8192)):
        times = {item.solution: item.projected_us for item in shipped.offers(problem, SM90)[:6]}
        times |= {safe_library(SM90).rank(problem, SM90).candidates[0].solution: 2 * max(times.values())}
        survey.add(measured(problem, times, lambda _, solution, times=times: times[solution], 10.0))
    entries = survey.verdict().entries
    assert bool(GranularitySelection(tuple(entries)).rank(linear(2048), SM90)) == hidden


@pytest.mark.parametrize(("widths", "rerouted"), [([16384] * 8, True), ([16384] * 7 + [128], False)])
def test_each_problem_is_judged_by_kernels_that_were_chosen_without_it(widths, rerouted):
    """The best kernel always beats torch. But if one problem needs a kernel of its own, others like it will lose."""
    solutions = [Solution(128, 128, 64, stages=3), Solution(32, 32, 128, split_k=4, stages=3)]
    survey = Survey(SM90, "half", safe_library(SM90), None)
    for at, n in enumerate(widths):
        problem = plain_problem(256, n, 8192 + 1024 * at, layout="NT")
        best = min(true_us(problem, solution, SM90) for solution in solutions)
        survey.add(measured(problem, solutions, lambda *given: true_us(*given, SM90), 1.2 * best))
    (ratios,) = survey.verdict().ratios.values()
    assert (assured(ratios) > 1) == rerouted


@pytest.mark.parametrize(
    ("ratios", "speedup"),
    [
        ([1.2] * 4, 1.2),
        ([1.2] * 3, 1.0),
        ([1.5] * 8 + [0.8], 1.0),
        ([1.5] * 19 + [0.8], 1.41),
        ([0.5] * 9, 0.5),
        ([0.96, 1.1] * 2, 0.99),
    ],
)
def test_a_speedup_needs_a_sample_that_vouches_for_it(ratios, speedup):
    assert assured(ratios) == speedup
