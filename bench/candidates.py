"""The solutions that the sweep tries on Hopper. `fit` keeps the few that between them win nearly everywhere."""

from collections.abc import Iterator
from dataclasses import replace

from tensile_triton import Solution
from tensile_triton.eligibility import objection
from tensile_triton.problem import Problem
from tensile_triton.selection.estimate import SPLITS
from tensile_triton.targets import Target

# Each is (block_m, block_n, block_k, warps, stages), for 16-bit operands; the specialised ones add slice_n and group_m.
_SKINNY = {
    "tma": [(64, 256, 5), (64, 256, 4), (64, 128, 5), (64, 128, 4), (128, 64, 3)],  # (block_n, block_k, stages)
    "pointer": [(64, 64, 4), (64, 64, 8), (128, 64, 5)],
}
_NARROW = [(16, 16, 128, 4, 7), (16, 32, 128, 4, 4), (64, 32, 128, 4, 4), (64, 16, 256, 4, 4), (64, 64, 128, 4, 3)]
_TILED = [
    (64, 64, 128, 4, 6),
    (64, 128, 128, 4, 4),
    (64, 128, 64, 4, 8),
    (64, 256, 64, 4, 5),
    (128, 128, 64, 4, 3),
    (128, 128, 64, 4, 6),
]
_TILED += [(128, 64, 64, 4, 4), (128, 192, 64, 8, 5), (128, 256, 64, 8, 4)]
_SPECIALISED = {
    "cooperative": [
        *[(64, 64, 128, 4, 6, 64, 16), (64, 96, 64, 4, 8, 32, 16), (64, 128, 64, 4, 8, 128, 16)],
        *[(64, 192, 64, 4, 6, 64, 16), (128, 80, 64, 4, 7, 64, 16), (192, 96, 64, 4, 5, 32, 16)],
        *[(128, 128, 64, 4, 6, 128, 16), (128, 160, 64, 8, 6, 32, 16), (128, 224, 64, 8, 4, 32, 16)],
        *[(128, 256, 64, 8, 4, 128, 8), (128, 256, 64, 8, 4, 128, 16), (256, 192, 64, 8, 3, 64, 8)],
    ],
    "pingpong": [
        *[(128, 64, 64, 4, 8, 64, 16), (128, 128, 64, 4, 6, 64, 16), (128, 144, 64, 4, 5, 64, 16)],
        *[(64, 256, 64, 4, 5, 64, 16), (64, 320, 64, 4, 4, 64, 16), (128, 160, 64, 4, 5, 32, 16)],
        *[(128, 192, 64, 4, 5, 32, 8), (192, 128, 64, 4, 5, 32, 8), (192, 128, 64, 4, 4, 64, 16)],
    ],
}
_PERSISTENT = [(128, 128, 64, 4, 6, 0, 16), (128, 128, 64, 8, 5, 0, 16), (128, 256, 64, 8, 4, 64, 8)]
_POINTER = [(16, 32, 128, 4, 3), (16, 64, 64, 4, 3), (32, 64, 64, 4, 3), (64, 32, 64, 4, 3), (64, 64, 64, 4, 3)]
_POINTER += [(128, 64, 64, 4, 3), (64, 128, 64, 4, 3), (128, 128, 32, 8, 3), (128, 128, 64, 8, 3), (128, 256, 64, 8, 3)]


def candidates(problem: Problem, target: Target) -> list[Solution]:
    """Those that are eligible and not hopeless for this problem, each at its likeliest splits."""
    found = []
    itemsize = problem.operands["a"].itemsize
    for sixteen_bit in _solutions(problem, target):
        solution = replace(sixteen_bit, block_k=sixteen_bit.block_k * 2 // itemsize)
        tiles = solution.tiles(problem.m, problem.n) * problem.batch
        too_small = tiles > 3000 and solution.block_m * solution.block_n < 128 * 64 and solution.block_m < problem.m
        if not too_small and solution.block_m < 4 * max(problem.m, 17) and 8 * solution.block_m > min(problem.m, 256):
            splits = [] if solution.persistent else _splits(tiles, problem.k // solution.block_k, target)
            found += [replace(solution, split_k=count) for count in (1, *splits)]
    return [solution for solution in dict.fromkeys(found) if not objection(solution, problem, target)]


def _solutions(problem: Problem, target: Target) -> Iterator[Solution]:
    if problem.arithmetic == "float32" or objection(Solution(64, 64, 64, load="tma"), problem, target):
        yield from (Solution(m, n, k, warps=warps, stages=stages) for m, n, k, warps, stages in _POINTER)
        return
    for height in (16, 32, 48, 64)[: -(-problem.m // 16)] if problem.m <= 64 else (32, 64):
        for load, shapes in _SKINNY.items():
            yield from (Solution(height, n, k, stages=stages, load=load, transposed=True) for n, k, stages in shapes)
    for m, n, k, warps, stages in _NARROW + _TILED:
        yield Solution(m, n, k, warps=warps, stages=stages, load="tma", group_m=16)
    for schedule, tiles in {"persistent": _PERSISTENT, **_SPECIALISED}.items():
        for m, n, k, warps, stages, slice_n, group_m in tiles:
            yield Solution(m, n, k, 1, group_m, warps, stages, schedule, "tma", slice_n=slice_n)


def _splits(tiles: int, steps: int, target: Target) -> list[int]:
    """The three that come nearest to filling the chip once or twice."""
    fills = {count: tiles * count / target.compute_units for count in SPLITS if 2 * count <= steps}
    likely = [count for count, fill in fills.items() if 0.2 <= fill <= 4]
    return sorted(likely, key=lambda count: min(abs(fills[count] - 0.9), abs(fills[count] / 2 - 0.9)))[:3]
