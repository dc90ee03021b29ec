"""A solution: one way to tile a problem."""

from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import NamedTuple

from .errors import ArgumentError
from .sizes import cdiv, next_power_of_2
from .value import Value, added

MAX_BLOCK = 1024
MAX_SPLIT = 256
_MOST_PADDING = 16  # lines of a merged operand's last buffer that may go unused
_CONSUMERS = {"cooperative": 1, "pingpong": 2, "tandem": 2}


def _powers_of_two(least: int, most: int) -> tuple[int, ...]:
    return tuple(1 << bits for bits in range(least.bit_length() - 1, most.bit_length()))


CHOICES: dict[str, tuple[object, ...] | range] = {
    "block_m": range(16, MAX_BLOCK + 1, 16),
    "block_n": range(16, MAX_BLOCK + 1, 16),
    "block_k": _powers_of_two(16, MAX_BLOCK),
    "split_k": range(1, MAX_SPLIT + 1),
    "group_m": range(1, 65),
    "warps": _powers_of_two(1, 16),
    "stages": range(1, 17),
    "schedule": ("tiled", "persistent", *_CONSUMERS),
    "load": ("pointer", "tma", "staggered", "decode"),
    "transposed": (False, True),
    "slice_n": (0, *_powers_of_two(16, MAX_BLOCK)),
    "streamed": (False, True),
    "mfma": (16, 32),
    "kpack": (1, 2),
    "waves_per_eu": range(9),
    "repack": (False, True),
    "merged": (False, True),
}


class Subtile(NamedTuple):
    offset: int
    size: int


@cache
def _subtiles(block: int, largest: int = MAX_BLOCK) -> list[Subtile]:
    """The power-of-two subtiles that a tile's side is cut into, as Triton needs. A side of 192 is 128 and 64."""
    sizes = [largest] * (block // largest) + [size for size in _powers_of_two(16, largest // 2)[::-1] if block & size]
    return [Subtile(sum(sizes[:at]), size) for at, size in enumerate(sizes)]


@dataclass(frozen=True)
class Solution(Value):
    """A tiling. Each program computes a `block_m` x `block_n` tile of D, stepping along k by `block_k`.

    The "tiled" schedule has a program for each tile, and "persistent" one for each compute unit, looping over tiles.
    Hopper's "cooperative" is persistent with a producer warp that only loads. "pingpong" has two consumer warpgroups
    as well, which take tiles in turn; in "tandem" each takes half of every tile, at its own pace.

    With `split_k` above 1, the tiled schedule cuts every tile into that many slices along k. The persistent ones cut
    only the tiles of a last wave that would leave units idle, and give all units an equal share: this is Stream-K.
    """

    block_m: int
    block_n: int
    block_k: int
    split_k: int = 1  # programs that may share a tile; a second kernel adds their sums in a fixed order
    group_m: int = 8  # rows of tiles that are walked together, to share operands in the cache
    warps: int = 4
    stages: int = 2  # pipeline stages: the k-steps whose loads are in flight at once
    schedule: str = "tiled"
    load: str = "pointer"  # or "tma" on Hopper; or AMD's own main loops, "staggered" and "decode"
    transposed: bool = False  # multiply b.T @ a.T, which puts a small m on the narrow side of the MFMA or WGMMA
    slice_n: int = 0  # accumulator columns that the epilogue takes at once, to save shared memory; 0 for all
    streamed: bool = False  # pointer loads of b bypass the L1 cache, since with a small m it is read about once
    mfma: int = 16  # on AMD: the m and n of the MFMA
    kpack: int = 1  # on AMD: the MFMAs that one LDS read feeds
    waves_per_eu: int = 0  # on AMD: the wavefronts that a SIMD must have registers for; 0 leaves it to the compiler
    repack: bool = False  # first copy any operand whose alignment or layout prevents wide loads
    merged: bool = added(False)  # on Hopper, where the operands allow it: one WGMMA spans a row of subtiles

    def __post_init__(self) -> None:
        for name, allowed in CHOICES.items():
            value = getattr(self, name)
            if type(value) is not type(allowed[0]) or value not in allowed:
                raise ArgumentError(f"a solution's {name} must be {_spell(allowed)}, but is {value!r}")
        if self.consumers and (unmet := [need for need, met in self._specialised_needs().items() if not met]):
            raise ArgumentError(f"the {self.schedule} schedule needs {' and '.join(unmet)}, but the solution is {self}")

    def _specialised_needs(self) -> dict[str, bool]:
        side, lines = (self.block_n, "columns") if self.transposed else (self.block_m, "rows")
        return {
            "load='tma'": self.load == "tma",
            "two or more stages": self.stages > 1,
            "4 warps (or 8, if cooperative)": self.warps == 4 or (self.warps, self.consumers) == (8, 1),
            f"16 {lines} for each warp in every subtile": side % (16 * self.warps * self.shares) == 0,
        }

    @cached_property
    def persistent(self) -> bool:
        return self.schedule != "tiled"

    @cached_property
    def stream_k(self) -> bool:
        return self.split_k > 1 and self.persistent

    @cached_property
    def parts(self) -> int:
        """The number of split-K slices per tile. Stream-K does not count."""
        return 1 if self.persistent else self.split_k

    @property
    def consumers(self) -> int:
        """The number of consumer warpgroups, which only multiply; 0 if the same warps also load."""
        return _CONSUMERS.get(self.schedule, 0)

    @property
    def shares(self) -> int:
        """The number of consumers that divide a tile between them: its rows, or its columns if it is transposed."""
        return 2 if self.schedule == "tandem" else 1

    @property
    def slices_rows(self) -> bool:
        """Whether the epilogue takes slices of rows. Gluon splits an accumulator only within a thread's registers."""
        return self.transposed and self.consumers > 0

    @property
    def merges(self) -> bool:
        return self.merged and self.consumers > 0

    @property
    def unit(self) -> int:
        """If it merges, the lines in each of the adjacent buffers that hold the WGMMA's second operand."""
        block = self.block_m if self.transposed else self.block_n
        return next(size for size in (128, 64, 32) if -block % size <= _MOST_PADDING)

    @cached_property
    def repacking(self) -> "Solution":
        """The same solution with `repack` set."""
        return replace(self, repack=True)

    @cached_property
    def heights(self) -> list[Subtile]:
        return self._side(self.block_m, divided=not self.transposed)

    @cached_property
    def widths(self) -> list[Subtile]:
        return self._side(self.block_n, divided=self.transposed)

    def _side(self, block: int, divided: bool) -> list[Subtile]:
        """One consumer's subtiles along a side. Tandem's are small, to leave registers for promoted accumulation."""
        if self.load == "staggered" and (self.stages == 1 or (self.stages == 2 and block > 128)):  # to make quarters
            return _subtiles(block, next_power_of_2(block) // 2)
        if self.merges and not divided:
            return _subtiles(block, self.unit)
        if self.shares == 1:
            return _subtiles(block)
        return _subtiles(block // self.shares, 64) if divided else _subtiles(block, 128)

    def tiles(self, m: int, n: int) -> int:
        return cdiv(m, self.block_m) * cdiv(n, self.block_n)

    def __str__(self) -> str:
        traits = [
            f"{self.block_m}x{self.block_n}x{self.block_k}",
            self.persistent and self.schedule,
            {"pointer": "", "tma": "TMA"}.get(self.load, self.load),
            self.transposed and "transposed",
            self.merged and "merged",
            self.split_k > 1 and f"{'Stream-K' if self.persistent else 'split'} {self.split_k}",
            self.repack and "repacked",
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
