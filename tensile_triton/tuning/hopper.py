"""The solutions worth trying on Hopper, and the portable ones for NVIDIA. Steps along k are for 16-bit operands."""

from collections.abc import Iterator

from ..solution import Solution

# Each is (block_n, block_k, stages), by the kind of load. They multiply transposed.
_SKINNY = {
    "tma": [(64, 256, 5), (64, 256, 4), (64, 128, 5), (64, 128, 4), (64, 64, 8), (128, 64, 3)],
    "pointer": [(64, 64, 4), (64, 64, 8), (128, 64, 5)],
}
# Each is (block_m, block_n, block_k, warps, stages).
_POINTER = [
    *[(16, 32, 128, 4, 3), (16, 64, 64, 4, 3), (32, 64, 64, 4, 3), (64, 32, 64, 4, 3), (64, 64, 64, 4, 3)],
    *[(128, 64, 64, 4, 3), (64, 128, 64, 4, 3), (128, 128, 32, 8, 3), (128, 128, 64, 8, 3), (128, 256, 64, 8, 3)],
    *[(128, 128, 64, 4, 4), (128, 256, 64, 8, 4), (256, 128, 64, 8, 4), (64, 64, 128, 4, 4)],
]
# Each is (block_m, block_n, block_k, warps, stages, slice_n, group_m), by schedule. They load by TMA.
_TMA = {
    "tiled": [
        *[(16, 16, 128, 4, 7, 0, 16), (16, 32, 128, 4, 4, 0, 16), (64, 32, 128, 4, 4, 0, 16)],
        *[(64, 16, 256, 4, 4, 0, 16), (64, 64, 128, 4, 3, 0, 16), (64, 64, 128, 4, 6, 0, 16)],
        *[(64, 128, 128, 4, 4, 0, 16), (64, 128, 64, 4, 8, 0, 16), (64, 256, 64, 4, 5, 0, 16)],
        *[(128, 128, 64, 4, 3, 0, 16), (128, 128, 64, 4, 6, 0, 16), (128, 64, 64, 4, 4, 0, 16)],
        *[(128, 192, 64, 8, 5, 0, 16), (128, 256, 64, 8, 4, 0, 16)],
    ],
    "persistent": [
        (128, 128, 64, 4, 6, 0, 16),
        (128, 128, 64, 8, 5, 0, 16),
        (128, 256, 64, 8, 4, 64, 8),
        (128, 256, 64, 8, 3, 64, 16),
    ],
    "cooperative": [
        *[(64, 64, 128, 4, 6, 64, 16), (64, 96, 64, 4, 8, 32, 16), (64, 128, 64, 4, 8, 128, 16)],
        *[(64, 192, 64, 4, 6, 64, 16), (128, 80, 64, 4, 7, 64, 16), (192, 96, 64, 4, 5, 32, 16)],
        *[(128, 128, 64, 4, 6, 128, 16), (128, 160, 64, 8, 6, 32, 16), (128, 224, 64, 8, 4, 32, 16)],
        *[(128, 256, 64, 8, 4, 128, 8), (128, 256, 64, 8, 4, 128, 16), (256, 192, 64, 8, 3, 64, 8)],
    ],
    "pingpong": [
        (64, 128, 64, 4, 8, 64, 16),
        *[(128, 64, 64, 4, 8, 64, 16), (128, 128, 64, 4, 6, 64, 16), (128, 144, 64, 4, 5, 64, 16)],
        *[(64, 256, 64, 4, 5, 64, 16), (64, 320, 64, 4, 4, 64, 16), (128, 160, 64, 4, 5, 32, 16)],
        *[(128, 192, 64, 4, 5, 32, 8), (192, 128, 64, 4, 5, 32, 8), (192, 128, 64, 4, 4, 64, 16)],
    ],
    "tandem": [
        *[(128, 64, 64, 4, 8, 64, 16), (128, 128, 64, 4, 6, 64, 16), (128, 192, 64, 4, 5, 64, 16)],
        *[(128, 256, 64, 4, 4, 64, 8), (128, 256, 64, 4, 4, 64, 16), (256, 128, 64, 4, 4, 64, 8)],
    ],
}


def pointer_solutions() -> Iterator[Solution]:
    """For operands that TMA cannot load, and for other NVIDIA GPUs."""
    return (Solution(m, n, k, warps=warps, stages=stages) for m, n, k, warps, stages in _POINTER)


def hopper_solutions(rows: int) -> Iterator[Solution]:
    """For operands that TMA can load, where the output has this many rows."""
    for height in (16, 32, 48, 64)[: -(-rows // 16)] if rows <= 64 else (32, 64):
        for load, tiles in _SKINNY.items():
            yield from (Solution(height, n, k, stages=stages, load=load, transposed=True) for n, k, stages in tiles)
    for schedule, shapes in _TMA.items():
        for m, n, k, warps, stages, slice_n, group_m in shapes:
            yield Solution(m, n, k, 1, group_m, warps, stages, schedule, "tma", slice_n=slice_n)
