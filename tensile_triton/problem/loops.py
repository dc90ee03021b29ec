"""Collapsing dimensions: the fewest loops that visit every element of all the tensors, with no copy."""

from dataclasses import dataclass
from itertools import permutations


@dataclass(frozen=True)
class Loop:
    size: int
    strides: dict[str, int]  # of every tensor; 0 where it is broadcast

    def merged(self, outer: "Loop") -> "Loop | None":
        """One loop for both, if `outer` carries on in every tensor exactly where this one stops."""
        if self.size == 1:
            return outer
        if all(outer.strides[name] == stride * self.size for name, stride in self.strides.items()):
            return Loop(self.size * outer.size, self.strides)
        return None


def collapse(rows: Loop, batch: list[Loop]) -> tuple[Loop, list[Loop]]:
    """Merge batch loops with each other, and into the rows where they all share one `b`."""
    loops = [rows, *(loop for loop in batch if loop.size != 1)]
    while _merge_a_pair(loops):
        pass
    return loops[0], loops[1:]


def _merge_a_pair(loops: list[Loop]) -> bool:
    for inner, outer in permutations(range(len(loops)), 2):
        allowed = outer != 0 and (inner != 0 or loops[outer].strides["b"] == 0)
        if allowed and (merged := loops[inner].merged(loops[outer])):
            loops[inner] = merged
            del loops[outer]
            return True
    return False
