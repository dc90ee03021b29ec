"""The solutions worth trying on an AMD GPU. They follow the Triton configurations that AMD ships as tuned."""

import itertools
from collections.abc import Iterator
from dataclasses import replace

from ..problem.descriptor import VECTOR
from ..solution import Solution
from ..targets import Target
from .estimate import ITEMSIZES

SMALL_M = 64  # up to this many rows, AMD's configurations mostly stream b

_SIDES = (16, 32, 64, 128, 256)
_DEPTHS = (1024, 512, 256, 128, 64)  # bytes along k
_MOST_OBLONG = 8
_MOST_ACCUMULATORS = 128  # registers of a thread
_MOST_STAGED = 48  # registers of a thread, for the step that is on its way to LDS
_PADDING = 1.04  # of buffers in LDS that are filled by direct copies


def amd_solutions(target: Target, arithmetic: str) -> list[Solution]:
    """None of them splits k. The plain ones come first, and then variants that only timing can tell from them."""
    plain = list(plain_solutions(target, arithmetic))
    return plain + [variant for solution in plain for variant in _variants(solution, target)]


def plain_solutions(target: Target, arithmetic: str) -> Iterator[Solution]:
    """Each tile with its two longest steps that fit, since a long step hides the wait for memory."""
    itemsize = ITEMSIZES[arithmetic]
    for m, n, stages in itertools.product(_SIDES, _SIDES, (2, 3) if _copies_directly(target) else (2,)):
        warps = _warps(m * n, target)
        threads = warps * target.warp_size
        if max(m, n) > _MOST_OBLONG * min(m, n) or m * n > _MOST_ACCUMULATORS * threads:
            continue
        buffers = stages * _PADDING if _copies_directly(target) else stages - 1
        longest = min(target.shared_memory / buffers, 4 * _MOST_STAGED * threads) / (m + n)
        shortest = max(16 * itemsize, VECTOR * threads / min(m, n))  # so that every thread has a whole load to make
        for depth in [depth for depth in _DEPTHS if shortest <= depth <= longest][:2]:
            yield Solution(m, n, depth // itemsize, group_m=4, warps=warps, stages=stages)


def _copies_directly(target: Target) -> bool:
    """Whether newer Tritons load straight into LDS. That takes a buffer for every stage, but makes a third cheap."""
    return target.mx


def _warps(area: int, target: Target) -> int:
    if area <= 16 * 32:
        return 2
    return 4 if area <= 32 * 4 * target.warp_size else 8


def _variants(solution: Solution, target: Target) -> Iterator[Solution]:
    area = solution.block_m * solution.block_n
    if solution.block_m <= SMALL_M:
        yield replace(solution, streamed=True)
    if area <= 128 * 128:
        yield replace(solution, warps=4 if solution.warps != 4 else 8)
        yield replace(solution, waves_per_eu=2 if area > 64 * 64 else 4)
    if target.kpack > 1:
        yield replace(solution, kpack=2)
    if target.mfma and area >= 128 * 128:
        yield replace(solution, mfma=32)
