"""The state of a wave: 64 lanes that run each instruction together."""

import functools
from collections import deque
from collections.abc import Callable

import numpy as np

from .assembly import ACCUMULATORS, EXEC, SCC, EmulationError
from .memory import POISON, AddressSpace, Array, Region, poisoned

LANES = 64
LANE = np.arange(LANES)
ALL_LANES = (1 << LANES) - 1


class Wave:
    def __init__(self, memory: AddressSpace, lds: Region, scratch_size: int) -> None:
        self.scalars = [POISON] * (SCC + 1)
        self.scalars[EXEC] = self.scalars[EXEC + 1] = 0xFFFFFFFF
        self.vectors = np.full((2 * ACCUMULATORS, LANES), POISON, np.uint32)
        self.memory = memory
        self.lds = lds
        self.scratch_stride = 2 * scratch_size  # with a gap between lanes, so that an overrun is seen
        self.scratch = Region("scratch", poisoned(LANES * self.scratch_stride).reshape(LANES, -1)[:, :scratch_size])
        self.in_flight: deque[Callable[[], None] | None] = deque()  # what vmcnt counts, and what completes each
        self.position = 0
        self.executed = 0
        self.paused = False
        self.ended = False

    @property
    def mask(self) -> int:
        return self.scalars[EXEC] | self.scalars[EXEC + 1] << 32

    @property
    def active(self) -> Array:
        return lanes_of(self.mask)

    def require_all_lanes(self) -> None:
        if self.mask != ALL_LANES:
            raise EmulationError("this instruction is only defined with every lane active")

    def wait(self, outstanding: int) -> None:
        """Complete vector memory instructions, oldest first, until only so many are left."""
        while len(self.in_flight) > outstanding:
            if complete := self.in_flight.popleft():
                complete()


Action = Callable[[Wave], None]  # a decoded instruction


@functools.lru_cache(4096)
def lanes_of(mask: int) -> Array:
    lanes = np.unpackbits(np.array([mask], np.uint64).view(np.uint8), bitorder="little").view(np.bool_)
    lanes.flags.writeable = False
    return lanes


def mask_of(lanes: Array) -> int:
    return int.from_bytes(np.packbits(lanes, bitorder="little").tobytes(), "little")
