"""Whether a solution can compute a problem on a target, and if not, why."""

from ..problem import Problem
from ..solution import Solution
from ..targets import Target
from .resolved import Layout


def objection(solution: Solution, problem: Problem, target: Target) -> str | None:
    """The limit that a solution breaks, or None if it is eligible."""
    return objection_to(Layout(problem, solution, target))


def objection_to(layout: Layout) -> str | None:
    loop = layout.shared_loop
    return loop.common_objection or next(layout.schedule.objections(), None) or loop.own_objection or _too_large(layout)


def _too_large(layout: Layout) -> str | None:
    if (needed := layout.workspace) > layout.problem.max_workspace:
        return f"it needs {needed} bytes of workspace, and the limit is {layout.problem.max_workspace}"
    threads, programs = layout.solution.warps * layout.target.warp_size, layout.schedule.work_items
    if programs >= layout.shared_loop.backend.max_programs(threads):
        return f"it needs {programs} programs, which is too large a grid for one launch"
    return None
