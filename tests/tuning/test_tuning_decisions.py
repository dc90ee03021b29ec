"""The tuner's decisions, on made-up times."""

import math
import random
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from tensile_triton import Solution
from tensile_triton.layout import Layout, objection
from tensile_triton.problem import plain_problem
from tensile_triton.selection import select
from tensile_triton.selection.cost_model.projection import project
from tensile_triton.selection.library.files import read_library
from tensile_triton.selection.registry import libraries_for
from tensile_triton.targets import CPU, TARGETS
from tensile_triton.tuning import journal
from tensile_triton.tuning.measurement import Effort, Measurement, Setup, Timed
from tensile_triton.tuning.output import Output
from tensile_triton.tuning.ratings import shortlist
from tensile_triton.tuning.ratings.fitting import slowed
from tensile_triton.tuning.search import compiling
from tensile_triton.tuning.search.candidates import candidates
from tensile_triton.tuning.search.compiling import Compiler
from tensile_triton.tuning.search.contest import Contest
from tensile_triton.tuning.search.timer import CandidateError, OutOfTimeError

SM90 = TARGETS["sm90"]
SETUP = Setup("sm90", "a GPU", "2", "3")
SMALL = plain_problem(8, 16, 32)
TODAY, RIVAL = select(SMALL, CPU).candidates[0].solution, Solution(16, 16, 16)


class Scripted:
    """A timer that gives each solution's samples in turn, and then repeats the last."""

    seconds_left = math.inf

    def __init__(self, samples):
        self.samples = samples

    def time(self, problem, solution, projected_us):
        samples = self.samples.get(solution, [None])
        sample = samples.pop(0) if len(samples) > 1 else samples[0]
        if isinstance(sample, Exception):
            raise sample
        return sample


@pytest.mark.parametrize(
    ("today", "rival", "winner", "effort"),
    [
        ([10], [8], RIVAL, Effort.PRUNED),
        ([10], [9.95], TODAY, Effort.PRUNED),
        ([10], [5] * 6 + [11], TODAY, Effort.PRUNED),  # it was lucky in the first race
        ([50] * 6 + [10], [11], TODAY, Effort.PRUNED),  # today's was unlucky
        ([10], [5] * 9 + [CandidateError("it hung")], TODAY, Effort.PRUNED),
        ([CandidateError("it is wrong")], [30], RIVAL, Effort.PRUNED),
        ([10], [5] * 7 + [OutOfTimeError()], TODAY, Effort.PARTIAL),
        ([10], [5] * 12 + [OutOfTimeError()], RIVAL, Effort.PRUNED),
    ],
)
def test_a_rival_has_to_win_the_final(today, rival, winner, effort):
    with Compiler(CPU) as compiler:
        found = Contest(SMALL, CPU, Scripted({TODAY: today, RIVAL: rival}), compiler).run([RIVAL], Effort.PRUNED)
    assert (found.after.solution, found.effort) == (winner, effort)


@pytest.mark.parametrize("target", ["sm90", "gfx942", "gfx950", "gfx1201"])
@pytest.mark.parametrize("sizes", [(1, 4096, 4096), (777, 1280, 8192), (4096, 4096, 4096), (4096, 50257, 769)])
def test_the_candidates_are_eligible_and_the_likeliest_is_first(target, sizes):
    problem, target = plain_problem(*sizes, layout="NT"), TARGETS[target]
    pruned, every = (candidates(problem, target, libraries_for(target), exhaustive) for exhaustive in (False, True))
    assert 3 < len(pruned) <= 40 and set(pruned) <= set(every)
    assert not any(objection(solution, problem, target) for solution in every)
    assert target != SM90 or pruned[0] == select(problem, target).candidates[0].solution


def test_a_compile_that_takes_too_long_costs_only_that_kernel(monkeypatch):
    with Compiler(TARGETS["gfx942"]) as compiler:
        with monkeypatch.context() as patch:
            patch.setattr(compiling, "_COMPILE_TIMEOUT", 0)
            assert "does not compile" in compiler.outcome(SMALL, Solution(32, 16, 16))
        assert compiler.outcome(SMALL, RIVAL).registers > 0


def measured(problem, handicap=lambda solution: 1.0):
    """On a device that is as the shipped library rates it, but for a handicap."""
    (library,) = libraries_for(SM90)
    times = []
    for candidate in library.offers(problem, SM90):
        rating = slowed(library.entries[candidate.solution_index].rating, handicap(candidate.solution))
        us = project(Layout(problem, candidate.solution, SM90), rating)
        times.append(Timed(candidate.solution, us, rating.occupancy))
    return Measurement(problem, Effort.EXHAUSTIVE, times[0], min(times, key=lambda t: t.us), 9.5, tuple(times))


def refitted(path, measurements, from_nothing=False):
    output = Output(path)
    for measurement in measurements:
        output.record(SETUP, measurement)
    output.refit(SETUP, SM90, from_nothing)
    return read_library(path)


def linear(m, n=4096, k=4096):
    return plain_problem(m, n, k, layout="NT")


def test_a_refit_carries_over_to_nearby_sizes_and_no_further(tmp_path):
    favourite = select(linear(4000), SM90).candidates[0].solution
    found = [measured(linear(m), lambda solution: 1.5 if solution == favourite else 1) for m in (3072, 4096)]
    library = refitted(tmp_path / "out.yaml", found)
    assert library.rank(linear(4000), SM90).candidates[0].solution != favourite
    far = [linear(1000), linear(9000), linear(4000, k=512), plain_problem(4000, 4096, 4096, layout="NN")]
    assert not any(library.rank(problem, SM90) for problem in far)
    again = refitted(tmp_path / "out.yaml", [])
    assert [entry.rating for entry in again.entries.values()] == [entry.rating for entry in library.entries.values()]


def test_a_refit_keeps_the_kernels_that_only_the_sizes_nearby_need(tmp_path):
    favourite = select(linear(512), SM90).candidates[0].solution
    library = refitted(tmp_path / "out.yaml", [measured(linear(512), lambda solution: 1 + (solution == favourite))])
    nearby = linear(256, 3072)  # in the same row of the shipped library
    assert select(nearby, SM90).candidates[0].solution in [item.solution for item in library.offers(nearby, SM90)]


@pytest.mark.parametrize("sizes", [(512, 512, 1024), (100, 14336, 4096), (4096, 2048, 4096)])
def test_a_refit_starts_from_the_problems_own_row_though_others_share_its_entries(sizes, tmp_path):
    favourite = select(problem := linear(*sizes), SM90).candidates[0].solution
    library = refitted(tmp_path / "out.yaml", [measured(problem, lambda solution: 1 + (solution == favourite))])
    own = libraries_for(SM90)[-1].root.offers(problem, SM90)
    assert {entry.solutions for entry in library.entries.values()} == {entry.solutions for entry in own}


def test_ratings_that_pick_the_best_are_left_alone(tmp_path):
    assert not refitted(tmp_path / "out.yaml", [measured(linear(4096))]).entries


def test_a_slower_device_does_not_favour_the_kernels_that_were_not_timed(tmp_path):
    favourite = select(linear(4096), SM90).candidates[0].solution
    found = measured(linear(4096), lambda solution: 4 if solution == favourite else 3)
    library = refitted(tmp_path / "out.yaml", [replace(found, times=found.times[:4])])
    best = library.rank(linear(4096), SM90).candidates[0]
    assert (best.solution, best.projected_us) == (found.after.solution, pytest.approx(found.after.us, rel=0.02))


def test_ratings_from_nothing_pick_well_on_other_sizes(tmp_path, monkeypatch):
    monkeypatch.setattr(shortlist, "MOST_ENTRIES", 12)
    rng = random.Random(0)
    sizes = [[16 * round(2 ** rng.uniform(low, 9)) for low in (0, 5, 5)] for _ in range(100)]
    found = [measured(linear(*size)) for size in sizes]
    library = refitted(tmp_path / "out.yaml", found[:70], from_nothing=True)
    assert len(library.entries) <= 12 and not library.winners
    shares = []
    for unseen in found[70:]:
        times = {timed.solution: timed.us for timed in unseen.times}
        picks = (candidate.solution for candidate in library.rank(unseen.problem, SM90).candidates)
        shares.append(unseen.after.us / next(times[pick] for pick in picks if pick in times))
    assert math.prod(shares) ** (1 / len(shares)) > 0.95


def misjudged(m):
    favourite = select(linear(m), SM90).candidates[0].solution
    return measured(linear(m), lambda solution: 1 + (solution == favourite))


def lose_journal(path, how):
    file = Output(path).journal
    file.unlink() if how == "absent" else file.write_text(file.read_text().replace('"triton": "3"', '"triton": "2"'))


@pytest.mark.parametrize("how", ["absent", "another Triton"])
@pytest.mark.parametrize("new", [lambda: misjudged(4096), lambda: measured(linear(640))], ids=["far", "near"])
def test_ratings_outlive_their_journal(new, how, tmp_path):
    before = refitted(path := tmp_path / "out.yaml", [misjudged(512)]).rank(linear(500), SM90)
    lose_journal(path, how)
    library = refitted(path, [new()])
    assert library.rank(linear(500), SM90) == before
    assert len(refitted(path, []).entries) == len(library.entries)  # a refit replaces its own ratings


@pytest.mark.parametrize("how", ["absent", "another Triton"])
def test_ratings_from_nothing_are_not_replaced_by_those_of_fewer_problems(how, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(shortlist, "MOST_ENTRIES", 2)
    before = refitted(path := tmp_path / "out.yaml", [measured(linear(m)) for m in (64, 4096)], from_nothing=True)
    lose_journal(path, how)
    after = refitted(path, [misjudged(64)], from_nothing=True)
    assert after.rank(linear(4000), SM90) == before.rank(linear(4000), SM90) and after.origin == before.origin
    assert "journal has only 1" in capsys.readouterr().err


@pytest.mark.parametrize("size", [0, 10, 60, 200])
def test_a_journal_that_was_cut_short_anywhere_goes_on(size, tmp_path):
    journal.append(path := tmp_path / "journal", SETUP, found := measured(linear(64)))
    path.write_bytes(path.read_bytes()[:size])
    assert journal.read_journal(path) == {}
    journal.append(path, SETUP, found)
    assert journal.read_journal(path) == {SETUP: {linear(64): found}}


def test_a_search_that_was_cut_short_replaces_no_winner(tmp_path):
    store, whole = Output(tmp_path / "library.yaml"), measured(linear(64))
    partial = replace(whole, effort=Effort.PARTIAL, after=whole.after._replace(us=2 * whole.after.us))
    for found, kept in ((partial, partial), (whole, whole), (partial, whole)):
        assert store.merge(SETUP, [found]).winner(linear(64)).us == kept.after.us


def test_the_journal_keeps_the_latest_whole_measurement(tmp_path):
    first = replace(measured(linear(64)), failures={"16x16x16": "it hung"})
    second = replace(first, before=None, vendor_us=None, effort=Effort.PRUNED)
    other = SETUP._replace(triton="4")
    for setup, found in (
        (other, first),
        (SETUP, first),
        (SETUP, second),
        (SETUP, replace(first, effort=Effort.PARTIAL)),
    ):
        journal.append(tmp_path / "journal", setup, found)
    assert journal.read_journal(tmp_path / "journal") == {other: {linear(64): first}, SETUP: {linear(64): second}}


def test_two_processes_write_one_library_and_lose_nothing(tmp_path):
    source = """
import sys
from pathlib import Path
from tensile_triton import Solution
from tensile_triton.problem import plain_problem
from tensile_triton.tuning.measurement import *
from tensile_triton.tuning.output import Output

output, timed, setup = Output(Path(sys.argv[1])), Timed(Solution(16, 16, 16), 2.0), Setup("sm90", "a GPU", "2", "3")
print(flush=True)
sys.stdin.read()
for m in range(1, 21):
    found = Measurement(plain_problem(m, int(sys.argv[2]), 64), Effort.PRUNED, timed, timed, 1.0, (timed,))
    output.record(setup, found)
    output.merge(setup, [found])
"""
    path = tmp_path / "out.yaml"
    (shipped,) = libraries_for(SM90)
    row = replace(shipped, root=replace(shipped.root, rows=shipped.root.rows[:1]))
    row.save(path)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "cwd": Path(__file__).parents[2]}
    writers = [subprocess.Popen([sys.executable, "-c", source, path, n], **pipes) for n in ("64", "128")]
    for writer in writers:
        writer.stdout.readline()
    for writer in writers:
        writer.stdin.close()
    assert [writer.wait() for writer in writers] == [0, 0]
    library = Output(path).refit(SETUP, SM90, from_nothing=False)
    assert len(library.winners) == len(Output(path).read()[1][SETUP]) == 40
    assert row.root.rows[0] in library.root.rows
