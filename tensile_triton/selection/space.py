"""The solutions worth trying on an AMD GPU. They follow the Triton configurations that AMD ships as tuned."""

import itertools
from collections.abc import Iterator
from dataclasses import replace

from ..problem.descriptor import VECTOR
from ..problem.model import LONG_BLOCK
from ..solution import MAX_BLOCK, Solution
from ..targets import Target
from .estimate import MXFP4, REGISTERS, itemsize_of, multiplies_by_vector, unrolls_modestly

SMALL_M = 64  # up to this many rows, AMD's configurations mostly stream b

_SIDES = (16, 32, 64, 128, 256)
_DEPTHS = (1024, 512, 256, 128, 64)  # bytes along k
_WIDE_STEP = 128  # the k of the fastest instruction for fp8 and fp4, where there is one
_MOST_OBLONG = 8
_MOST_ACCUMULATORS = 128  # registers of a thread
_MOST_STAGED = 48  # registers of a thread, for the step that is on its way to LDS
_PADDING = 1.04  # of buffers in LDS that are filled by direct copies


def amd_solutions(target: Target, arithmetic: str) -> list[Solution]:
    """None of them splits k. The plain ones come first, and then variants that only timing can tell from them."""
    plain = list(plain_solutions(target, arithmetic))
    if arithmetic == "mx" and target.mx:
        plain += plain_solutions(target, MXFP4)
    variants = [variant for solution in plain for variant in _variants(solution, target)]
    return list(dict.fromkeys(plain + variants))


def plain_solutions(target: Target, arithmetic: str) -> Iterator[Solution]:
    """Each tile with its two longest steps that fit, since a long step hides the wait for memory."""
    if (arithmetic.startswith("fp8") and not target.fp8_products) or (arithmetic == "mx" and not target.mx):
        arithmetic = "converted"
    registers = 1 if arithmetic == "mx" else REGISTERS.get(arithmetic, 1)
    for m, n, stages in itertools.product(_SIDES, _SIDES, (2, 3) if _copies_directly(target) else (2,)):
        warps = _warps(m * n * registers * (4 if multiplies_by_vector(target, arithmetic) else 1), target)
        if max(m, n) <= _MOST_OBLONG * min(m, n) and m * n * registers <= _MOST_ACCUMULATORS * warps * target.warp_size:
            tiles = (Solution(m, n, k, group_m=4, warps=warps, stages=stages) for k in _steps(target, arithmetic))
            yield from itertools.islice((tile for tile in tiles if _fits(tile, target, arithmetic)), 2)


def _steps(target: Target, arithmetic: str) -> list[int]:
    """The longest first."""
    shortest = _WIDE_STEP if target.mx and arithmetic.startswith(("fp8", "mx")) else 16
    longest = LONG_BLOCK if arithmetic == "fp8_block" else MAX_BLOCK
    return [k for depth in _DEPTHS if shortest <= (k := int(depth / itemsize_of(arithmetic))) <= longest]


def _fits(solution: Solution, target: Target, arithmetic: str) -> bool:
    sides, threads = (solution.block_m, solution.block_n), solution.warps * target.warp_size
    depth = solution.block_k * itemsize_of(arithmetic)
    buffers = solution.stages * _PADDING if _copies_directly(target) else solution.stages - 1
    return (
        sum(sides) * depth <= min(target.shared_memory / buffers, 4 * _MOST_STAGED * threads)
        and min(sides) * depth >= VECTOR * threads  # every thread has a whole load to make
        and unrolls_modestly(solution, target, arithmetic)
    )


def _copies_directly(target: Target) -> bool:
    """Whether newer Tritons load straight into LDS. That takes a buffer for every stage, but makes a third cheap."""
    return target.mx


def _warps(registers: int, target: Target) -> int:
    if registers <= 16 * 32:
        return 2
    return 4 if registers <= 32 * 4 * target.warp_size else 8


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
