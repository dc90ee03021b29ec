"""Fitting kernels' ratings to their times."""

import math
import statistics
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from types import SimpleNamespace
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...layout import Layout
from ...problem import Problem
from ...selection.cost_model.demand import demand
from ...selection.cost_model.estimate import estimate
from ...selection.cost_model.granularity import ideal
from ...selection.cost_model.projection import OVERLAPS, Rating, duration, project
from ...solution import Solution
from ...targets import Target
from ..measurement import Measurement, Timed

Vector = NDArray[np.float64]

_TIMES = ("launch", "tile", "instruction", "step", "overhang")
_RATES = ("sustained", "bandwidth", "partials", "cache")  # the ideals are rates too, and are fitted apart from these
_UNITLESS = ("misses", "overlap")  # a uniformly slower device leaves these unchanged
FIGURES = ("ideals", *_TIMES, *_RATES, *_UNITLESS)  # in the order of a fit's logarithms
_NOISE = 0.12  # the noise in log time; a larger error counts for less than its square, as it may be a stall
_UNDERESTIMATE_WEIGHT = 1.7  # the extra weight on too short a projection, which would get the kernel picked wrongly
_PASSES = 3
_SHARED_ERROR_FORGIVEN = 0.8  # the fraction of an error that is forgiven if all of a problem's kernels share it
_MOST_ITERATIONS = 30
_CONVERGED = 1e-3  # the fit stops when an iteration lowers the error by less than this fraction


class Sample(NamedTuple):
    problem: Problem
    timed: Timed
    target: Target
    best: float  # the least µs of any solution on this problem

    def projected(self, rating: Rating) -> float:
        return project(Layout(self.problem, self.timed.solution, self.target), rating)


def kernel_of(solution: Solution) -> Solution:
    """The solution that stands for this one's binary. All splits above 1 share a binary."""
    return replace(solution, split_k=min(solution.split_k, 2))


def samples_by_kernel(measurements: Iterable[Measurement], target: Target) -> dict[Solution, list[Sample]]:
    """The timing samples of each kernel. Repacking solutions give none, as they are rated on the aligned problem."""
    samples = defaultdict(list)
    for measurement in measurements:
        times = [timed for timed in measurement.times if not timed.solution.repack]
        best = min((timed.us for timed in times), default=0)
        for timed in times:
            samples[kernel_of(timed.solution)].append(Sample(measurement.problem, timed, target, best))
    return dict(samples)


def first_guess(kernel: Solution, samples: list[Sample]) -> Rating:
    """The estimate from published figures, with every figure finite and above 0 so that a fit can move it."""
    guess = untimed_guess(kernel, samples[0].target, samples[0].problem.arithmetic)
    return replace(guess, occupancy=statistics.mode(sample.timed.occupancy for sample in samples))


def untimed_guess(kernel: Solution, target: Target, arithmetic: str) -> Rating:
    guess = estimate(kernel, target, arithmetic)
    cache = 2 * target.bandwidth
    return replace(guess, sustained=2 * guess.ideals[0][1], cache=cache, overhang=0.002 * (kernel.load == "tma"))


def fit(start: Rating, samples: list[Sample], pull: float) -> Rating:
    """A rating fitted to the samples.

    `pull` draws each figure towards `start`, which settles any that they leave open.
    """
    one = Fit(start, samples)
    one.solve(pull)
    return one.rating


def fit_together(samples: Mapping[Solution, list[Sample]], pull: float) -> dict[Solution, Rating]:
    """Ratings fitted from scratch.

    Only the order within a problem matters, so an error that all its kernels share is mostly forgiven.
    """
    fits = {kernel: Fit(first_guess(kernel, found), found) for kernel, found in samples.items()}
    # A split-K kernel is timed only where it may help, so its fit starts from its unsplit twin's.
    for kernel, found in samples.items():
        if kernel.split_k > 1 and (twin := fits.get(replace(kernel, split_k=1))):
            twin.solve(pull)
            guess = fits[kernel].rating
            start = replace(twin.rating, launch=2 * twin.rating.launch, occupancy=guess.occupancy)
            fits[kernel] = Fit(start, found, firmness=2)
    excused = dict.fromkeys(fits, np.zeros(1))
    for _ in range(_PASSES):
        for kernel, one in fits.items():
            one.solve(pull, excused[kernel])
        excused = shared_errors(fits)
    return {kernel: one.rating for kernel, one in fits.items()}


def shared_errors(fits: Mapping[Solution, "Fit"]) -> dict[Solution, Vector]:
    """The part of each sample's error that is forgiven, because all of that problem's kernels have it."""
    numbers: dict[int, int] = {}
    places = [np.array([numbers.setdefault(id(s.problem), len(numbers)) for s in one.samples]) for one in fits.values()]
    errors, weights = np.zeros((2, len(numbers)))
    for one, at in zip(fits.values(), places, strict=True):
        np.add.at(errors, at, one.weights**2 * one.errors(one.logarithms))
        np.add.at(weights, at, one.weights**2)
    return {kernel: _SHARED_ERROR_FORGIVEN * errors[at] / weights[at] for kernel, at in zip(fits, places, strict=True)}


def slowed(rating: Rating, factor: float) -> Rating:
    """The rating that projects every time as this many times longer."""
    logarithms = np.array([math.log(factor)] * (len(FIGURES) - len(_UNITLESS)) + [0] * len(_UNITLESS))
    return scaled(rating, logarithms, _rounded)


class Fit:
    """A least-squares fit of log time. A problem's weight is greater the closer this kernel comes to winning it."""

    def __init__(self, start: Rating, samples: list[Sample], firmness: float = 1) -> None:
        self._start, self._firmness, self.samples = start, firmness, samples
        self._asked = stacked([demand(Layout(s.problem, s.timed.solution, s.target), start.occupancy) for s in samples])
        self._ideals = np.array([ideal(start.ideals, sample.problem.k) for sample in samples])
        self._times = np.array([sample.timed.us for sample in samples])
        self.weights = np.array([sample.best / sample.timed.us for sample in samples])
        self.logarithms = np.zeros(len(FIGURES))

    @property
    def rating(self) -> Rating:
        return scaled(self._start, self.logarithms, _rounded)

    def errors(self, logarithms: Vector) -> Vector:
        """Each sample's error in log time. For several rows of logarithms, it gives a row of errors for each."""
        slower, *factors = np.exp(logarithms).T[..., None]
        rating: Any = SimpleNamespace(**_figures(self._start, factors))
        return np.asarray(np.log(duration(self._asked, rating, self._ideals / slower) / self._times))

    def solve(self, pull: Vector | float, excused: Vector | float = 0.0, centre: Vector | float = 0.0) -> None:
        """`pull` draws the logarithms towards `centre`."""

        def residuals(logarithms: Vector) -> Vector:
            errors = self.weights * (self.errors(logarithms) - excused)
            errors = np.where(errors < 0, _UNDERESTIMATE_WEIGHT * errors, errors)
            pulled = self._firmness * pull * (logarithms - centre)
            return np.concatenate([errors / (1 + (errors / _NOISE) ** 2) ** 0.25, pulled], axis=-1)

        self.logarithms = _least_squares(residuals, self.logarithms)


def stacked(items: list[Any]) -> Any:
    """A list of named tuples of numbers, turned into one named tuple of arrays."""
    if isinstance(items[0], tuple):
        return type(items[0])(*(stacked(list(column)) for column in zip(*items, strict=True)))
    return np.array(items, float)


def scaled(rating: Rating, logarithms: Vector, finish: Callable[[float], float] = float) -> Rating:
    """The rating with each figure slowed by its own factor, whose logarithm is given."""
    slower, *factors = np.exp(logarithms).tolist()
    figures: dict[str, Any] = {name: finish(figure) for name, figure in _figures(rating, factors).items()}
    return replace(rating, ideals=tuple((k, finish(rate / slower)) for k, rate in rating.ideals), **figures)


def _figures(rating: Rating, factors: Iterable[Any]) -> dict[str, Any]:
    """All but the ideals, each slowed by a factor or by an array of them."""
    figures = {
        name: getattr(rating, name) / factor if name in _RATES else getattr(rating, name) * factor
        for name, factor in zip(FIGURES[1:], factors, strict=True)
    }
    return figures | {"overlap": np.clip(figures["overlap"], *OVERLAPS)}


def _rounded(value: float) -> float:
    return float(f"{value:.4g}")


def _least_squares(residuals: Callable[[Vector], Vector], x: Vector) -> Vector:
    """The x that minimises the squared residuals, by the Levenberg-Marquardt method."""
    damping, error, jacobian = 0.1, residuals(x), None
    for _ in range(_MOST_ITERATIONS):
        if jacobian is None:
            jacobian = (residuals(x + 1e-5 * np.eye(len(x))) - error).T / 1e-5
        trial = x - np.linalg.solve(jacobian.T @ jacobian + damping * np.eye(len(x)), jacobian.T @ error).clip(-1, 1)
        trial_error = residuals(trial)
        if (gain := error @ error - trial_error @ trial_error) < 0:
            damping *= 5
        elif gain <= _CONVERGED * (error @ error):
            return np.asarray(trial)
        else:
            x, error, damping, jacobian = trial, trial_error, damping / 3, None
    return x
