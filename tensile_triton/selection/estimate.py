"""Ratings from a target's published figures, and from them a library of safe solutions for any GPU."""

import functools
from collections.abc import Iterable

from ..solution import Solution
from ..targets import Target
from .library import Entry, GranularitySelection, Library, Rows
from .predicates import equal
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


def estimated_library(target: Target, solutions: dict[str, Iterable[Solution]], origin: str) -> Library:
    """A row for each arithmetic. A solution that splits k at all is offered at every split."""
    rows, index = [], 0
    for arithmetic, row in solutions.items():
        entries = []
        for solution in row:
            splits = SPLITS if solution.split_k > 1 else (1,)
            entries.append(Entry(index, solution, estimate(solution, target, arithmetic), splits))
            index += 1
        rows.append((equal(Arithmetic=arithmetic), GranularitySelection(tuple(entries))))
    return Library(target.name, False, origin, Rows(tuple(rows)))


@functools.cache
def safe_library(target: Target) -> Library:
    """Modest portable solutions, for an unknown GPU or a problem that the target's own library cannot serve."""
    shapes = [(16, 16, 1), (16, 64, 1), (16, 64, 2), (32, 64, 1), (64, 64, 1), (64, 64, 2), (128, 64, 1), (128, 128, 1)]
    stages = 3 if target.backend == "cuda" else 2  # NVIDIA's loads go straight to shared memory, so depth is cheap
    solutions: dict[str, Iterable[Solution]] = {
        arithmetic: [
            Solution(
                m, n, (128 if m < 128 else 64) // itemsize, split, warps=4 if m * n < 128 * 128 else 8, stages=stages
            )
            for m, n, split in shapes
        ]
        for arithmetic, itemsize in ITEMSIZES.items()
    }
    return estimated_library(target, solutions, "sized from the device's properties")


def _peak(target: Target, arithmetic: str) -> float:
    if arithmetic == "float32" or (arithmetic == "tf32" and not target.tf32):
        return target.float_rate
    if arithmetic == "tf32":
        return target.half_rate / 2
    return target.half_rate * (2 if arithmetic != "half" and target.fp8_products else 1)
