"""Ratings from a target's published figures, and from them a library of safe solutions for any GPU."""

import functools
import itertools
from dataclasses import replace

from ..solution import Solution
from ..targets import Target
from .library import Entry, GranularitySelection, Library, Rows
from .predicates import Predicate, equal
from .projection import Rating

ITEMSIZES = {"half": 2, "fp8": 1, "fp8_fast": 1, "tf32": 4, "float32": 4}  # by arithmetic
SPLITS = (2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128)

# Assumptions, not measurements: what a good Triton kernel reaches, and what it pays.
_SHARE_OF_PEAK = 0.6
_SHARE_OF_BANDWIDTH = 0.8
_CACHE_SPEEDUP = 3  # of the caches that feed the tiles, over main memory
_LAUNCH_US = 3.0
_LOAD_LATENCY_US = 0.7
_MOST_RESIDENTS = 4

# (block_m, block_n, bytes along k, split_k, warps): small enough for any GPU, even with loads of one element.
_SAFE = [(16, 16, 128, 1, 2), (16, 64, 128, 1, 4), (16, 64, 128, 2, 4), (32, 64, 128, 1, 4), (64, 64, 64, 1, 4)]
_SAFE += [(64, 64, 64, 2, 4), (128, 64, 64, 1, 8), (128, 128, 64, 1, 8)]


def estimate(solution: Solution, target: Target, arithmetic: str) -> Rating:
    """A small tile does less arithmetic for each byte that it loads, and so is held back by the caches."""
    itemsize = ITEMSIZES[arithmetic]
    area, edges = solution.block_m * solution.block_n, solution.block_m + solution.block_n
    cache_bandwidth = _CACHE_SPEEDUP * target.bandwidth
    fed = 2 * area / (edges * itemsize) * cache_bandwidth
    rate = 1 / (1 / (_SHARE_OF_PEAK * _peak(target, arithmetic)) + 1 / fed)
    in_flight = max(1, solution.stages - 1)
    return Rating(
        ideals=((4096, round(rate)),),
        launch=_LAUNCH_US * (1 if solution.split_k == 1 else 2),
        tile=round(1e-3 * area * itemsize * target.compute_units / cache_bandwidth, 3),
        step=round(_LOAD_LATENCY_US / in_flight, 3),
        residents=max(
            1, min(_MOST_RESIDENTS, target.shared_memory // (in_flight * edges * solution.block_k * itemsize))
        ),
        bandwidth=round(_SHARE_OF_BANDWIDTH * target.bandwidth, 1),
        partials=target.bandwidth / 2,
    )


def estimated_library(target: Target, rows: list[tuple[Predicate, str, list[Solution]]], origin: str) -> Library:
    """Each row is a predicate, its arithmetic and its solutions. One that splits k at all is offered at every split."""
    indices = itertools.count()

    def entry(solution: Solution, arithmetic: str) -> Entry:
        splits = SPLITS if solution.split_k > 1 else (1,)
        return Entry(next(indices), replace(solution, split_k=1), estimate(solution, target, arithmetic), splits)

    nodes = [
        (predicate, GranularitySelection(tuple(entry(solution, arithmetic) for solution in solutions)))
        for predicate, arithmetic, solutions in rows
    ]
    return Library(target.name, False, origin, Rows(tuple(nodes)))


@functools.cache
def safe_library(target: Target) -> Library:
    """Modest portable solutions, for an unknown GPU or a problem that the target's own library cannot serve."""
    stages = 3 if target.backend == "cuda" else 2  # NVIDIA's loads go straight to shared memory, so depth is cheap
    rows: list[tuple[Predicate, str, list[Solution]]] = []
    for arithmetic, itemsize in ITEMSIZES.items():
        tiles = [Solution(m, n, depth // itemsize, split, 8, warps, stages) for m, n, depth, split, warps in _SAFE]
        rows.append((equal(Arithmetic=arithmetic), arithmetic, tiles))
    return estimated_library(target, rows, "sized from the device's properties")


def _peak(target: Target, arithmetic: str) -> float:
    if arithmetic == "float32" or (arithmetic == "tf32" and not target.tf32):
        return target.float_rate
    if arithmetic == "tf32":
        return target.half_rate / 2
    return target.half_rate * (2 if arithmetic != "half" and target.fp8_products else 1)
