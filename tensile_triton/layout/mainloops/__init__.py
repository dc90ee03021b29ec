"""The main loops. Each is a class here, with its limits and resources, and a template in `templates/mainloops`."""

import functools

from ...problem import Outline, Problem
from ...solution import Solution
from ...targets import Target
from .decode import DecodeLoop
from .packed import PackedLoop, SpecializedPackedLoop
from .pointer import MainLoop
from .staggered import StaggeredLoop
from .tma import TmaLoop
from .warp_specialized import WarpSpecializedLoop

__all__ = ["MainLoop", "mainloop_for", "shared_loop"]

_BY_LOAD: dict[str, type[MainLoop]] = {
    "pointer": MainLoop,
    "tma": TmaLoop,
    "staggered": StaggeredLoop,
    "decode": DecodeLoop,
}


def mainloop_for(solution: Solution, problem: Problem | Outline | None = None) -> type[MainLoop]:
    if problem and problem.weight_format:
        return SpecializedPackedLoop if solution.consumers else PackedLoop
    return WarpSpecializedLoop if solution.consumers else _BY_LOAD[solution.load]


@functools.lru_cache(4096)
def shared_loop(outline: Outline, solution: Solution, target: Target) -> MainLoop:
    """The main loop of every problem with this outline, so that its limits are worked out once for all sizes."""
    return mainloop_for(solution, outline)(outline, solution, target)
