"""Fitting one kernel's rating to its times."""

import math
import statistics
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..problem import Problem
from ..selection.estimate import estimate
from ..selection.granularity import Granularities, granularities
from ..selection.projection import Rating, project
from ..solution import Solution
from ..targets import Target
from .measurement import Measurement, Timed

Vector = NDArray[np.float64]

_TIMES = ("launch", "tile", "step", "overhang")
_RATES = ("sustained", "bandwidth", "partials")  # and the ideals
_FIGURES = 1 + len(_TIMES) + len(_RATES)
_MOST_ITERATIONS = 30
_SETTLED = 1e-3  # an iteration that lowers the error by less than this share is the last


class Sample(NamedTuple):
    problem: Problem
    timed: Timed
    used: Granularities
    best: float  # µs, of all the solutions on this problem

    def projected(self, rating: Rating) -> float:
        return project(self.problem, self.timed.solution, rating, self.used)


def kernel_of(solution: Solution) -> Solution:
    """One binary serves every split above 1."""
    return replace(solution, split_k=min(solution.split_k, 2))


def samples_by_kernel(measurements: Iterable[Measurement], target: Target) -> dict[Solution, list[Sample]]:
    samples = defaultdict(list)
    for measurement in measurements:
        best = min(timed.us for timed in measurement.times)
        for timed in measurement.times:
            used = granularities(measurement.problem, timed.solution, target)
            samples[kernel_of(timed.solution)].append(Sample(measurement.problem, timed, used, best))
    return dict(samples)


def first_guess(kernel: Solution, samples: list[Sample], target: Target) -> Rating:
    """The estimate from published figures, with every figure finite and above 0 so that a fit can move it."""
    guess = estimate(kernel, target, samples[0].problem.arithmetic)
    residents = statistics.mode(sample.timed.residents for sample in samples)
    overhang = 0.002 * (kernel.load == "tma")
    return replace(guess, sustained=2 * guess.ideals[0][1], overhang=overhang, residents=residents)


def fit(start: Rating, samples: list[Sample], pull: float) -> Rating:
    """Least squares on the logarithm of time. A problem counts for more the nearer this kernel comes to winning it.

    `pull` draws each figure towards `start`, which decides those that the times leave open.
    """
    weights = np.array([(sample.best / sample.timed.us) ** 2 for sample in samples])
    times = np.array([sample.timed.us for sample in samples])

    def residuals(logarithms: Vector) -> Vector:
        trial = _scaled(start, logarithms)
        errors = np.log(np.array([sample.projected(trial) for sample in samples]) / times)
        return np.concatenate([weights * errors, pull * logarithms])

    return _scaled(start, _least_squares(residuals, np.zeros(_FIGURES)), _rounded)


def slowed(rating: Rating, factor: float) -> Rating:
    """The rating that projects every time as this many times longer."""
    return _scaled(rating, np.full(_FIGURES, math.log(factor)), _rounded)


def _scaled(rating: Rating, logarithms: Vector, finish: Callable[[float], float] = float) -> Rating:
    """Each figure, slowed by a factor of its own."""
    ideal, *rest = np.exp(logarithms).tolist()
    factors = dict(zip(_TIMES + _RATES, rest, strict=True))
    figures = {name: finish(getattr(rating, name) * factors[name]) for name in _TIMES}
    figures |= {name: finish(getattr(rating, name) / factors[name]) for name in _RATES}
    ideals = tuple((k, finish(rate / ideal)) for k, rate in rating.ideals)
    return replace(rating, ideals=ideals, **figures)  # type: ignore[arg-type]


def _rounded(value: float) -> float:
    return float(f"{value:.4g}")


def _least_squares(residuals: Callable[[Vector], Vector], x: Vector) -> Vector:
    """Levenberg and Marquardt's method."""
    damping, error, jacobian = 0.1, residuals(x), None
    for _ in range(_MOST_ITERATIONS):
        if jacobian is None:
            jacobian = np.stack([(residuals(x + step) - error) / 1e-5 for step in 1e-5 * np.eye(len(x))], axis=1)
        trial = x - np.linalg.solve(jacobian.T @ jacobian + damping * np.eye(len(x)), jacobian.T @ error).clip(-1, 1)
        trial_error = residuals(trial)
        if (gain := error @ error - trial_error @ trial_error) < 0:
            damping *= 5
        elif gain <= _SETTLED * (error @ error):
            return np.asarray(trial)
        else:
            x, error, damping, jacobian = trial, trial_error, damping / 3, None
    return x
