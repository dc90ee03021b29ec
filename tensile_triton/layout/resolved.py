"""The layout: everything that follows from a problem, a solution and a target, each worked out once."""

from dataclasses import replace
from functools import cached_property

from ..problem import Operand, Problem
from ..solution import Solution
from ..targets import Target
from .functions import fusing_mainloop, partial_totals
from .mainloops import MainLoop, mainloop_for, shared_loop
from .repacking import copies, repacked
from .schedule import Schedule
from .workspace import PACKED, nbytes, partial_sums


class Layout:
    def __init__(self, problem: Problem, solution: Solution, target: Target) -> None:
        self.problem, self.solution, self.target = problem, solution, target
        function = problem.function
        self.fused = fusing_mainloop(self._loaded, solution, target) if function else None
        columns = function.width * function.spread if function and self.fused else problem.n
        self.schedule = Schedule(problem, solution, target, columns)

    @cached_property
    def mainloop(self) -> MainLoop:
        return self.fused or mainloop_for(self.solution, self._loaded)(self._loaded, self.solution, self.target)

    @cached_property
    def shared_loop(self) -> MainLoop:
        """A quicker `mainloop` for selection. Unless it fuses a function, it knows only the problem's outline."""
        return self.fused or shared_loop(self._loaded.outline, self.solution, self.target)

    @property
    def _loaded(self) -> Problem:
        """With the operands as the main loop loads them, which is after any repacking."""
        return repacked(self.problem, self.target) if self.solution.repack else self.problem

    @property
    def multiplies(self) -> bool:
        return self.problem.multiplies

    @cached_property
    def copies(self) -> dict[str, Operand]:
        """The repacked form of `a`, `b`, both or neither."""
        return copies(self.problem, self.target) if self.solution.repack else {}

    @cached_property
    def scratch(self) -> dict[str, Operand]:
        """The workspace tensors, which carry copies and partial sums from one kernel to the next."""
        packed = {PACKED[name]: copy for name, copy in self.copies.items()}
        room = self.problem.max_workspace - sum(map(nbytes, packed.values()))
        found = packed | partial_sums(self.schedule, self.shared_loop.mma, room) if self.multiplies else {}
        if self.problem.function:
            found |= partial_totals(self.problem, self.fused)
            found |= {"d": self.problem.operands["d"]} if self.multiplies and not self.fused else {}
        return found

    @property
    def workspace(self) -> int:
        """In bytes. A product that waits for its function is not counted, since torch would hold that too."""
        problem, solution = self.problem, self.solution
        if not (solution.repack or solution.split_k > 1 or problem.sums_columns or problem.function):
            return 0
        return sum(nbytes(tensor) for name, tensor in self.scratch.items() if name != "d")


def launched_layout(problem: Problem, solution: Solution, target: Target) -> Layout:
    """Stream-K with nothing to share is launched as the persistent kernel."""
    layout = Layout(problem, solution, target)
    idle = solution.stream_k and not layout.schedule.stream_k
    return Layout(problem, replace(solution, split_k=1), target) if idle else layout
