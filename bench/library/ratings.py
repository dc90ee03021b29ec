"""Ratings for all the kernels of one arithmetic, fitted together.

A kernel has too few times to settle a dozen figures alone. So the logarithm of each figure is a linear function of the
kernel's traits, plus small departures of its own. On problems that the fit has not seen, that leaves an error of 3%
between close rivals, where separate fits leave 4.5%.
"""

import math
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import replace
from types import SimpleNamespace
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor

from tensile_triton import Solution
from tensile_triton.layout import Layout
from tensile_triton.selection.cost_model.demand import Demand, Wave, demand
from tensile_triton.selection.cost_model.projection import OVERLAPS, Rating, duration
from tensile_triton.solution import CHOICES
from tensile_triton.tuning.ratings.fitting import FIGURES, Sample, first_guess, stacked

_STEPS = 300
_NOISE = 0.03  # in log time; a larger error counts in proportion, and not by its square
_FOCUS = 4  # a sample's weight is its speed over the best one's, to this power
_SHARED_ERROR_FORGIVEN = 0.8  # only the order within a problem matters
_PULL_ON_TRAITS, _PULL_ON_DEPARTURES = 0.03, 1.5


class Rated(NamedTuple):
    """What gets a rating: a kernel, on one class of problems."""

    problems: str
    kernel: Solution


def fitted(samples: Mapping[Rated, list[Sample]]) -> dict[Rated, Rating]:
    guesses = [first_guess(rated.kernel, found) for rated, found in samples.items()]
    start = torch.tensor([[_figure(guess, name) for name in FIGURES] for guess in guesses], dtype=torch.float64).log()
    start[:, FIGURES.index("overhang")].clamp_(min=-10)
    model, errors = _Model(list(samples), start), _Errors(list(samples.values()), guesses)
    optimiser = torch.optim.Adam([{"params": [model.slopes], "lr": 0.03}, {"params": model.departures, "lr": 0.012}])
    schedule = torch.optim.lr_scheduler.CosineAnnealingLR(optimiser, _STEPS)
    for _ in range(_STEPS):
        optimiser.zero_grad()
        torch.autograd.backward(errors.loss(model.figures()) + model.penalty())
        optimiser.step()
        schedule.step()
    rows = (
        {name: float(f"{value:.4g}") for name, value in zip(FIGURES, row, strict=True)}
        for row in model.figures().tolist()
    )
    return {rated: _rating(guess, row) for rated, guess, row in zip(samples, guesses, rows, strict=True)}


def _figure(rating: Rating, name: str) -> float:
    return rating.ideals[0][1] if name == "ideals" else float(getattr(rating, name))


def _rating(guess: Rating, figures: dict[str, Any]) -> Rating:
    figures["ideals"] = ((guess.ideals[0][0], figures["ideals"]),)
    return replace(guess, **figures)


class _Model:
    def __init__(self, rated: list[Rated], start: Tensor) -> None:
        classes = sorted({item.problems for item in rated})
        self._start = start
        self._traits = torch.tensor([_traits(item, classes) for item in rated], dtype=torch.float64)
        # Some departures are a rating's own, some are shared by a kernel's ratings, and some with its split twin's.
        sharers = rated, [item.kernel for item in rated], [replace(item.kernel, split_k=1) for item in rated]
        self._owners = [_numbered(items) for items in sharers]
        self.slopes = start.new_zeros(self._traits.shape[1], len(FIGURES), requires_grad=True)
        self.departures = [start.new_zeros(len(rated), len(FIGURES), requires_grad=True) for _ in sharers]

    def figures(self) -> Tensor:
        own = sum(values[owners] for values, owners in zip(self.departures, self._owners, strict=True))
        least, most = (self._start.new_full((len(FIGURES),), bound) for bound in (0, math.inf))
        least[FIGURES.index("overlap")], most[FIGURES.index("overlap")] = OVERLAPS
        return (self._start + self._traits @ self.slopes + own).exp().clamp(least, most)

    def penalty(self) -> Tensor:
        own = sum(weight * item.square().sum() for weight, item in zip((4, 2, 1), self.departures, strict=True))
        return _PULL_ON_TRAITS * self.slopes.square().sum() + _PULL_ON_DEPARTURES * own


class _Errors:
    def __init__(self, samples: list[list[Sample]], guesses: list[Rating]) -> None:
        flat = [(at, sample) for at, found in enumerate(samples) for sample in found]
        full, last, *others = stacked(
            [demand(Layout(s.problem, s.timed.solution, s.target), guesses[at].occupancy) for at, s in flat]
        )
        waves = (Wave(*map(torch.from_numpy, np.maximum(wave, 1e-12))) for wave in (full, last))  # type: ignore[arg-type]
        self._asked = Demand(*waves, *map(torch.from_numpy, others))  # type: ignore[arg-type]
        self._owners, self._races = torch.tensor([at for at, _ in flat]), _numbered([id(s.problem) for _, s in flat])
        self._times = torch.tensor([s.timed.us for _, s in flat])
        self._behind = torch.tensor([math.log(s.timed.us / s.best) for _, s in flat], dtype=torch.float64)
        self._weights = torch.exp(-_FOCUS * self._behind)

    def loss(self, figures: Tensor) -> Tensor:
        rating: Any = SimpleNamespace(**dict(zip(FIGURES, figures[self._owners].T, strict=True)))
        errors = torch.log(duration(self._asked, rating, rating.ideals) / self._times)
        errors = errors - _SHARED_ERROR_FORGIVEN * self._by_race(self._weights * errors) / self._by_race(self._weights)
        # A slow sample matters too if it is projected to be fast, since the kernel would then be picked.
        weights = torch.exp(-_FOCUS * (self._behind + errors.detach().clamp(max=0)).clamp(min=0))
        return (weights * (errors.square() + _NOISE**2).sqrt()).sum()

    def _by_race(self, values: Tensor) -> Tensor:
        return torch.bincount(self._races).double().zero_().index_add(0, self._races, values)[self._races]


def _numbered(items: Sequence[Hashable]) -> Tensor:
    numbers: dict[Hashable, int] = {}
    return torch.tensor([numbers.setdefault(item, len(numbers)) for item in items])


def _traits(rated: Rated, classes: list[str]) -> list[float]:
    kernel, (m, n) = rated.kernel, (rated.kernel.block_m, rated.kernel.block_n)
    area, loads = math.log(m * n / 128**2), math.log(64 * (m + n) / (m * n))
    side = [subtile.size for subtile in (kernel.heights if kernel.transposed else kernel.widths)]
    waste = sum(map(_wgmma_cost, [sum(side)] if kernel.merged else side)) / sum(side)
    kinds = [kernel.schedule == schedule for schedule in CHOICES["schedule"]]
    kinds += [
        kernel.load == "pointer",
        kernel.split_k > 1,
        kernel.stream_k,
        *(rated.problems == name for name in classes),
    ]
    ratios = waste, m / n, kernel.block_k / 64, kernel.stages / 5, kernel.warps / 4, (kernel.slice_n or 128) / 64
    others = 1, area, area**2 / 2, loads, kernel.transposed, kernel.merged, len(kernel.heights + kernel.widths) / 4
    return [*map(math.log, ratios), *others, *kinds, *(kind * area for kind in kinds)]


def _wgmma_cost(columns: int) -> float:
    """In columns' worth of multiplying. A narrow one is bound by reading its operands from shared memory."""
    return max(columns, 0.56 * (64 + columns))
