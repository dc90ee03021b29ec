"""A solution: one way to tile a problem."""

from dataclasses import dataclass

from .errors import ArgumentError
from .value import Value

MAX_BLOCK = 1024
MAX_SPLIT = 256


def _powers_of_two(least: int, most: int) -> tuple[int, ...]:
    return tuple(1 << bits for bits in range(least.bit_length() - 1, most.bit_length()))


_ALLOWED: dict[str, tuple[object, ...] | range] = {
    **dict.fromkeys(("block_m", "block_n", "block_k"), _powers_of_two(16, MAX_BLOCK)),
    "split_k": range(1, MAX_SPLIT + 1),
    "group_m": range(1, 65),
    "warps": _powers_of_two(1, 16),
    "stages": range(1, 17),
    "schedule": ("tiled", "persistent"),
    "load": ("pointer", "tma"),
    "transposed": (False, True),
    "slices": (1, 2, 4),
}


@dataclass(frozen=True)
class Solution(Value):
    """Each program computes a `block_m` x `block_n` tile of D, stepping along k by `block_k`."""

    block_m: int
    block_n: int
    block_k: int
    split_k: int = 1  # programs that share a tile; a second kernel adds their sums in a fixed order
    group_m: int = 8  # rows of tiles that are walked together, to share operands in the cache
    warps: int = 4
    stages: int = 2  # steps whose loads are in flight at once
    schedule: str = "tiled"  # one program a tile, or "persistent": one a compute unit, looping over tiles
    load: str = "pointer"  # or "tma", on Hopper
    transposed: bool = False  # multiply b.T @ a.T, which puts a small m on the matrix instruction's narrow side
    slices: int = 1  # the epilogue takes the tile in this many pieces, to need less shared memory

    def __post_init__(self) -> None:
        for name, allowed in _ALLOWED.items():
            value = getattr(self, name)
            if type(value) is not type(allowed[0]) or value not in allowed:
                choices = f"from {allowed[0]} to {allowed[-1]}" if isinstance(allowed, range) else f"one of {allowed}"
                raise ArgumentError(f"a solution's {name} must be {choices}, but is {value!r}")
        if self.persistent and self.split_k > 1:
            raise ArgumentError(f"a persistent solution cannot split k, but split_k is {self.split_k}")

    @property
    def persistent(self) -> bool:
        return self.schedule == "persistent"

    def tiles(self, m: int, n: int) -> int:
        return -(-m // self.block_m) * -(-n // self.block_n)

    def __str__(self) -> str:
        traits = [
            f"{self.block_m}x{self.block_n}x{self.block_k}",
            self.persistent and "persistent",
            self.load == "tma" and "TMA",
            self.transposed and "transposed",
            self.split_k > 1 and f"split {self.split_k}",
            f"{self.warps} warps",
            f"{self.stages} stage{'s' * (self.stages > 1)}",
        ]
        return ", ".join(filter(None, traits))
