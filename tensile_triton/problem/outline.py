"""A problem without its sizes, under which selection remembers what it found out about each kernel."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from .descriptor import Storage
from .formats import Format, WeightFormat


@dataclass(frozen=True, eq=False, kw_only=True)
class Outline:
    """All that a main loop's limits may depend on.

    A field that `Problem` also has means the same here. Equal outlines are nearly always one object, so they
    compare by identity, which makes them quick keys.
    """

    tensors: tuple[tuple[str, Storage], ...]  # a, b, d and any block scales
    operand_formats: tuple[Format, Format]
    weight_format: WeightFormat | None
    compute_types: tuple[str, str]
    arithmetic: str
    rounds: bool  # an operand's compute type is not its stored type
    high_precision_accumulate: bool
    tf32: bool
    fast_accum: bool
    deterministic: bool
    batch_invariant: bool
    kernel_language: str
    portable: bool
    gathers: bool
    ragged: str | None
    listed: bool  # it is one of a list of problems
    sums_several_axes: bool
    sums_columns: bool
    takes_amax: bool
    idempotent: bool  # the epilogue's steps may run twice on a tile
    ends_between_loads: str  # those of a and b that are swizzled, and whose k does not end on 16 bytes
    long_scales: str  # those of a and b whose block scales span 2 GiB or more
    starts_anywhere: str  # those of m and n along which a tile may end at the edge, and still be aligned

    @cached_property
    def operands(self) -> dict[str, Storage]:
        return dict(self.tensors)

    @cached_property
    def formats(self) -> dict[str, Format]:
        return dict(zip("ab", self.operand_formats, strict=True))


shared_outline = lru_cache(256)(Outline)
