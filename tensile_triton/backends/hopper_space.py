"""The solutions worth trying on Hopper, and the portable ones for NVIDIA. Steps along k are for 16-bit operands."""

from collections.abc import Iterator
from dataclasses import replace

from ..problem import Problem
from ..sizes import cdiv
from ..solution import Solution

# Each is (block_n, block_k, stages), by the kind of load. They multiply transposed.
_SKINNY = {
    "tma": [(64, 256, 4), (64, 128, 5), (128, 64, 3)],
    "pointer": [(64, 64, 4), (64, 64, 8), (128, 64, 5)],
}
# Each is (block_m, block_n, block_k, warps, stages).
_POINTER = [
    *[(16, 32, 128, 4, 3), (16, 64, 64, 4, 3), (32, 64, 64, 4, 3), (64, 32, 64, 4, 3), (64, 64, 64, 4, 3)],
    *[(128, 64, 64, 4, 3), (64, 128, 64, 4, 3), (128, 128, 32, 8, 3), (128, 128, 64, 8, 3), (128, 256, 64, 8, 3)],
    *[(128, 128, 64, 4, 4), (128, 256, 64, 8, 4), (256, 128, 64, 8, 4), (64, 64, 128, 4, 4)],
    *[(128, 192, 64, 8, 4), (64, 96, 64, 4, 4)],
]
_POINTER_TRANSPOSED = [(16, 32), (16, 64), (16, 128), (32, 64), (32, 128), (64, 128)]  # (block_m, block_n)
# Each is (block_m, block_n, block_k, stages, slice_n), by schedule, warps and `transposed`. They load by TMA.
_TMA = {
    ("tiled", 4, False): [
        *[(16, 16, 128, 7, 0), (16, 32, 128, 4, 0), (64, 16, 256, 4, 0), (64, 32, 128, 4, 0), (64, 64, 128, 3, 0)],
        *[(64, 64, 128, 6, 0), (64, 128, 64, 4, 0), (64, 128, 64, 8, 0), (64, 256, 64, 5, 0), (128, 64, 64, 4, 0)],
        *[(128, 128, 64, 3, 0), (128, 128, 64, 6, 0)],
    ],
    ("tiled", 8, False): [(128, 192, 64, 5, 0), (128, 256, 64, 4, 0)],
    ("persistent", 4, False): [(128, 128, 64, 6, 0)],
    ("persistent", 8, False): [(128, 128, 64, 5, 0), (128, 256, 64, 4, 64)],
    ("cooperative", 4, False): [
        *[(64, 16, 256, 5, 64), (64, 32, 128, 8, 64), (64, 48, 128, 7, 64), (64, 80, 128, 6, 32)],
        *[(64, 96, 128, 5, 64), (64, 96, 64, 10, 64), (64, 128, 64, 8, 64), (64, 160, 64, 7, 64)],
        (64, 192, 64, 6, 64),
    ],
    ("cooperative", 4, True): [
        *[(16, 64, 128, 5, 64), (16, 64, 256, 5, 64), (16, 128, 128, 6, 64), (32, 64, 128, 8, 64)],
        *[(32, 128, 128, 5, 64), (48, 64, 128, 7, 64), (48, 128, 64, 8, 64), (64, 64, 128, 6, 64)],
        *[(64, 128, 64, 8, 64), (80, 64, 128, 6, 32), (96, 64, 128, 5, 64), (80, 64, 64, 10, 64)],
        *[(96, 64, 64, 10, 64), (112, 64, 64, 9, 32), (128, 64, 64, 8, 64), (160, 64, 64, 7, 64)],
        (192, 64, 64, 6, 64),
    ],
    ("cooperative", 8, False): [(128, 256, 64, 4, 128), (256, 128, 64, 4, 64)],
    ("pingpong", 4, False): [
        *[(64, 128, 64, 8, 64), (64, 192, 64, 6, 64), (64, 256, 64, 4, 64), (64, 256, 64, 5, 64)],
        *[(64, 320, 64, 4, 64), (128, 64, 64, 8, 64), (128, 128, 64, 6, 64), (128, 160, 64, 5, 32)],
        *[(128, 176, 64, 5, 32), (128, 192, 64, 5, 32), (128, 208, 64, 4, 32), (192, 128, 64, 5, 32)],
    ],
    ("pingpong", 4, True): [
        *[(96, 128, 64, 6, 64), (128, 128, 64, 6, 32), (144, 128, 64, 5, 32), (160, 128, 64, 5, 32)],
        *[(176, 128, 64, 5, 32), (192, 128, 64, 4, 32), (192, 128, 64, 5, 32), (208, 128, 64, 4, 32)],
        *[(80, 192, 64, 5, 32), (96, 192, 64, 5, 32), (112, 192, 64, 4, 32), (128, 192, 64, 5, 32)],
    ],
    ("tandem", 4, False): [
        *[(128, 64, 64, 8, 64), (128, 80, 64, 7, 32), (128, 96, 64, 7, 32), (128, 112, 64, 6, 64)],
        *[(128, 128, 64, 6, 64), (128, 144, 64, 6, 16), (128, 160, 64, 6, 32), (128, 176, 64, 5, 32)],
        *[(128, 192, 64, 5, 64), (128, 208, 64, 5, 16), (128, 224, 64, 4, 32), (128, 240, 64, 4, 64)],
        *[(128, 256, 64, 4, 64), (128, 272, 64, 4, 32), (128, 288, 64, 4, 32), (128, 320, 64, 3, 64)],
        *[(128, 384, 64, 3, 64), (256, 128, 64, 4, 64), (256, 144, 64, 4, 32), (256, 160, 64, 4, 32)],
        (256, 192, 64, 3, 64),
    ],
    ("tandem", 4, True): [
        *[(80, 128, 64, 7, 32), (96, 128, 64, 7, 32), (112, 128, 64, 6, 64), (128, 128, 64, 6, 64)],
        *[(144, 128, 64, 6, 16), (160, 128, 64, 6, 32), (176, 128, 64, 5, 32), (192, 128, 64, 5, 64)],
        *[(208, 128, 64, 5, 16), (224, 128, 64, 4, 32), (240, 128, 64, 4, 64), (256, 128, 64, 4, 64)],
        *[(272, 128, 64, 4, 32), (288, 128, 64, 4, 32), (304, 128, 64, 3, 64), (320, 128, 64, 3, 64)],
        *[(80, 256, 64, 4, 32), (96, 256, 64, 4, 32), (112, 256, 64, 4, 64), (144, 256, 64, 4, 32)],
        *[(160, 256, 64, 4, 32), (176, 256, 64, 3, 64), (192, 256, 64, 3, 64), (128, 384, 64, 3, 64)],
    ],
}
# For a short k, where D is the limit: few stages, which leave room for more programs or for wider slices.
_SHORT = [
    *(Solution(height, 128, 64, load="tma", transposed=True) for height in (16, 32)),
    *(Solution(m, n, 64, group_m=16, load="tma") for m, n in [(64, 64), (64, 128), (128, 128)]),
    Solution(64, 256, 64, group_m=16, stages=4, schedule="persistent", load="tma"),
    Solution(64, 128, 64, group_m=16, stages=6, schedule="pingpong", load="tma", slice_n=128),
]
# For a k of at most 32, as in a low-rank adapter, where TMA would spend a longer step on filling with zeros.
_THIN = [
    Solution(m, n, k, group_m=1, warps=warps, stages=1, load=load)
    for m, n, warps in [(16, 256, 4), (64, 128, 4), (64, 256, 4), (128, 128, 8)]
    for k in (16, 32)
    for load in ("pointer", "tma")
]
# For an n of at most 32, as in a router or a reward head. Each is (block_m, block_k, stages), by the kind of load.
_NARROW = {"tma": [(32, 256, 6), (128, 128, 5)], "pointer": [(16, 256, 4), (32, 256, 4), (64, 64, 8), (64, 128, 6)]}
# For a quantised weight. Each is (block_m, block_n, block_k, warps, stages), and multiplies transposed. The best for 16
# and 64 rows depend on the length of the groups whose dots are scaled, which is 0 if the weights are scaled instead.
_NARROW_DECODE = [(16, 64, 128, 4, 5), (16, 64, 256, 4, 3)]
_PACKED_BY_GROUP = {
    0: [*_NARROW_DECODE, (16, 128, 256, 8, 3), (64, 128, 128, 8, 4)],
    128: [*_NARROW_DECODE, (16, 128, 256, 4, 3), (64, 128, 128, 4, 4)],
    **{group: [(16, 128, 128, 4, 4), (64, 128, 128, 8, 4)] for group in (32, 64)},
}
_PACKED = [(32, 64, 128, 4, 4), (32, 128, 128, 8, 4), (64, 64, 128, 4, 4), (128, 64, 128, 4, 3), (256, 128, 128, 8, 3)]
# The same in tandem, as (block_m, block_n, block_k); and those that are wide enough to fuse a gate's two halves.
_PACKED_TANDEM = [(m, 128, 128 if m <= 192 else 64) for m in range(96, 321, 32)]
_PACKED_GATED = [(128, 256, 64), (160, 256, 64)]
_RING_BYTES = 200 * 1024  # of shared memory, which leaves room for the scales and for staging D
_BAND = 2048  # rows that are walked together, which makes a wave of large tiles about square


def pointer_solutions() -> Iterator[Solution]:
    """For operands that TMA cannot load, and for other NVIDIA GPUs."""
    for m, n, k, warps, stages in _POINTER:
        for schedule in ("tiled", "persistent")[: 1 + (m * n >= 128 * 256)]:  # which fill a unit alone
            yield Solution(m, n, k, warps=warps, stages=stages, schedule=schedule)
    yield from (Solution(m, n, 64, stages=4, transposed=True) for m, n in _POINTER_TRANSPOSED)


def hopper_solutions(problem: Problem) -> Iterator[Solution]:
    """For operands that TMA can load."""
    if problem.short:
        yield from _SHORT
    if problem.k <= 32:
        yield from _THIN
    for load, tiles in _NARROW.items() if problem.n <= 32 else ():
        yield from (Solution(m, 16, k, stages=stages, load=load) for m, k, stages in tiles)
    for height in (16, 32, 48, 64)[: cdiv(problem.m, 16)] if problem.m <= 64 else (32, 64):
        for load, tiles in _SKINNY.items():
            yield from (Solution(height, n, k, stages=stages, load=load, transposed=True) for n, k, stages in tiles)
    for (schedule, warps, transposed), shapes in _TMA.items():
        for m, n, k, stages, slice_n in shapes:
            solution = Solution(m, n, k, 1, min(16, _BAND // m), warps, stages, schedule, "tma", transposed, slice_n)
            yield replace(solution, merged=_merges(solution, problem))


def _merges(solution: Solution, problem: Problem) -> bool:
    """Whether it has subtiles to merge, along an operand that allows it."""
    second, subtiles = ("a", solution.heights) if solution.transposed else ("b", solution.widths)
    several = solution.consumers > 0 and len(subtiles) > 1 and solution.block_k == 64
    return several and problem.operands[second].contiguous == "k" and problem.arithmetic in ("half", "fp8_fast")


def packed_solutions(problem: Problem) -> Iterator[Solution]:
    """The solutions for a quantised weight. Beyond 16 rows a is best loaded by TMA, where its layout allows that."""
    form = problem.weight_format
    assert form
    for m, n, k, warps, stages in (*_PACKED_BY_GROUP[0 if form.has_row_scale else form.group], *_PACKED):
        for load in ("tma", "pointer") if m > 16 else ("pointer",):
            yield Solution(m, n, k, warps=warps, stages=stages, load=load, transposed=True)
    for m, n, k in _PACKED_TANDEM + _PACKED_GATED * bool(problem.function):
        stages = min(6, _RING_BYTES // (k * (2 * m + n * form.bits // 8)))
        yield Solution(m, n, k, 1, min(16, _BAND // m), 4, stages, "tandem", "tma", True, 32)
