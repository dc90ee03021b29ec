"""A solution: one way to tile a problem."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from .errors import ArgumentError
from .value import Value

MAX_BLOCK = 1024
MAX_SPLIT = 256


def _powers_of_two(least: int, most: int) -> tuple[int, ...]:
    return tuple(1 << bits for bits in range(least.bit_length() - 1, most.bit_length()))


_ALLOWED: dict[str, tuple[object, ...] | range] = {
    "block_m": range(16, MAX_BLOCK + 1, 16),
    "block_n": range(16, MAX_BLOCK + 1, 16),
    "block_k": _powers_of_two(16, MAX_BLOCK),
    "split_k": range(1, MAX_SPLIT + 1),
    "group_m": range(1, 65),
    "warps": _powers_of_two(1, 16),
    "stages": range(1, 17),
    "schedule": ("tiled", "persistent", "cooperative", "pingpong", "tandem"),
    "load": ("pointer", "tma"),
    "transposed": (False, True),
    "slice_n": (0, *_powers_of_two(16, MAX_BLOCK)),
    "streamed": (False, True),
    "mfma": (16, 32),
    "kpack": (1, 2),
    "waves_per_eu": range(9),
}


class Panel(NamedTuple):
    offset: int
    size: int


def panels(block: int, largest: int = MAX_BLOCK) -> list[Panel]:
    """Triton's tensors come in powers of two, so a side of 192 is a panel of 128 and one of 64."""
    sizes = [largest] * (block // largest) + [size for size in _powers_of_two(16, largest // 2)[::-1] if block & size]
    return [Panel(sum(sizes[:at]), size) for at, size in enumerate(sizes)]


@dataclass(frozen=True)
class Solution(Value):
    """Each program computes a `block_m` x `block_n` tile of D, stepping along k by `block_k`.

    The "tiled" schedule has a program for each tile, and "persistent" one for each compute unit, looping over tiles.
    Hopper's "cooperative" is persistent with a warp set aside for loading. "pingpong" has two teams of `warps` as well,
    which take tiles in turn; in "tandem" each takes half the rows of every tile, at its own pace.
    """

    block_m: int
    block_n: int
    block_k: int
    split_k: int = 1  # programs that share a tile; a second kernel adds their sums in a fixed order
    group_m: int = 8  # rows of tiles that are walked together, to share operands in the cache
    warps: int = 4
    stages: int = 2  # steps whose loads are in flight at once
    schedule: str = "tiled"
    load: str = "pointer"  # or "tma", on Hopper
    transposed: bool = False  # multiply b.T @ a.T, which puts a small m on the matrix instruction's narrow side
    slice_n: int = 0  # columns that the epilogue takes at once, to need less shared memory; 0 for all
    streamed: bool = False  # b is read about once, as with a small m, so its pointer loads pass the nearest cache by
    mfma: int = 16  # the side of AMD's matrix instruction
    kpack: int = 1  # on AMD: the matrix instructions that one read of LDS feeds
    waves_per_eu: int = 0  # on AMD: the wavefronts that a SIMD must have registers for; 0 leaves it to the compiler

    def __post_init__(self) -> None:
        for name, allowed in _ALLOWED.items():
            value = getattr(self, name)
            if type(value) is not type(allowed[0]) or value not in allowed:
                raise ArgumentError(f"a solution's {name} must be {_spell(allowed)}, but is {value!r}")
        if self.persistent and self.split_k > 1:
            raise ArgumentError(f"the {self.schedule} schedule cannot split k, but split_k is {self.split_k}")
        if self.consumers and (unmet := [need for need, met in self._specialised_needs().items() if not met]):
            raise ArgumentError(f"the {self.schedule} schedule needs {' and '.join(unmet)}, but the solution is {self}")

    def _specialised_needs(self) -> dict[str, bool]:
        return {
            "load='tma'": self.load == "tma",
            "transposed=False": not self.transposed,
            "two or more stages": self.stages > 1,
            "4 warps (or 8, if cooperative)": self.warps == 4 or (self.warps, self.consumers) == (8, 1),
            "16 rows for each warp in every panel": self.block_m % (16 * self.warps * self.shares) == 0,
        }

    @property
    def persistent(self) -> bool:
        return self.schedule != "tiled"

    @property
    def consumers(self) -> int:
        """Teams of warps that only multiply; 0 if the same warps also load."""
        return {"cooperative": 1, "pingpong": 2, "tandem": 2}.get(self.schedule, 0)

    @property
    def shares(self) -> int:
        """The teams that divide a tile's rows between them."""
        return 2 if self.schedule == "tandem" else 1

    @cached_property
    def heights(self) -> list[Panel]:
        """Of one share. In tandem a panel is small, so that there are registers to hold one step's product apart."""
        return panels(self.block_m // self.shares, 64 if self.shares > 1 else MAX_BLOCK)

    @cached_property
    def widths(self) -> list[Panel]:
        return panels(self.block_n, 128 if self.shares > 1 else MAX_BLOCK)

    def tiles(self, m: int, n: int) -> int:
        return -(-m // self.block_m) * -(-n // self.block_n)

    def __str__(self) -> str:
        traits = [
            f"{self.block_m}x{self.block_n}x{self.block_k}",
            self.persistent and self.schedule,
            self.load == "tma" and "TMA",
            self.transposed and "transposed",
            self.split_k > 1 and f"split {self.split_k}",
            self.streamed and "streamed",
            self.mfma != 16 and f"MFMA {self.mfma}",
            self.kpack > 1 and f"kpack {self.kpack}",
            self.waves_per_eu > 0 and f"{self.waves_per_eu} waves per EU",
            f"{self.warps} warps",
            f"{self.stages} stage{'s' * (self.stages > 1)}",
        ]
        return ", ".join(trait for trait in traits if trait)


def _spell(allowed: tuple[object, ...] | range) -> str:
    if isinstance(allowed, tuple):
        return f"one of {allowed}"
    return (
        f"a {f'multiple of {allowed.step}' if allowed.step > 1 else 'whole number'} from {allowed[0]} to {allowed[-1]}"
    )
