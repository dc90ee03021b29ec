"""The tiles and the workspace of an epilogue function."""

from dataclasses import replace

from ..errors import ArgumentError
from ..problem import Operand, Problem
from ..problem.epilogue.function import Function
from ..sizes import cdiv, next_power_of_2
from ..solution import Solution
from ..targets import Target
from .mainloops import MainLoop, mainloop_for
from .workspace import dense

_TILE = 2048  # elements, in a kernel that runs only the function
_WIDEST = 256
_SUMMED_ROWS, _SUMMED_COLUMNS = 32, 4096  # in such a tile if it reduces them, since each leaves a partial result


def fusing_mainloop(problem: Problem, solution: Solution, target: Target) -> MainLoop | None:
    """The main loop that can run the function in its own epilogue, if the solution has one.

    Its solution's tile is measured in positions. Otherwise the GEMM leaves v in workspace for a second kernel.
    """
    function = problem.function
    if not (function and function.streams) or solution.split_k > 1 or len(problem.graph.writes) > 1:
        return None
    if problem.ragged == "m" and any("m" in node.over for node in function.totals):  # its bands of rows are unknown
        return None
    if problem.formats["b"].group and function.moves_columns(problem.n):
        return None
    if problem.epilogue.bias_grad or solution.block_n % (function.spread * max(16, function.group)):
        return None
    try:
        narrow = replace(solution, block_n=solution.block_n // function.spread)
    except ArgumentError:  # its subtiles are too narrow for the schedule
        return None
    mainloop = mainloop_for(narrow, problem)(problem, narrow, target, function)
    return mainloop if mainloop.solution.widths[-1].size >= function.group and mainloop.fuses else None


def standalone_tile(function: Function) -> tuple[int, int]:
    """The rows and positions that a program takes, where the function has its own kernel."""
    sums_columns = any("m" in node.over for node in function.totals)
    widest = _SUMMED_COLUMNS if function.row_totals and not sums_columns else _WIDEST
    width = max(function.group, min(widest, next_power_of_2(max(1, function.width))))
    return max(1, _TILE // width, min(_SUMMED_ROWS, 8 * _TILE // width) * sums_columns), width


def partial_totals(problem: Problem, fused: MainLoop | None) -> dict[str, Operand]:
    """For each reduction across tiles, a result from each band of rows or of positions that an epilogue call covers."""
    function, m = problem.function, problem.sizes["m"]
    assert function
    if fused:
        solution = fused.solution
        slices = sum(cdiv(side.size, fused.slice_width) for side in solution.widths)
        rows = cdiv(m, solution.block_m) * solution.shares * len(solution.heights)
        columns = cdiv(function.width, solution.block_n) * slices
    else:
        rows, columns = (cdiv(*pair) for pair in zip((m, function.width), standalone_tile(function), strict=True))
    axes = {
        "n": {"m": m, "col_band": columns},
        "m": {"n": function.width, "row_band": rows},
        "mn": {"one": 1, "col_band": columns, "row_band": rows},
    }
    batch = {} if problem.ragged == "m" else problem.batch_axes
    types = {"float64": "float64", "int64": "int64", "int32": "int32"}
    return {
        node.name: dense(types.get(node.dtype, "float32"), axes[node.over.rstrip("b")] | batch)
        for node in function.totals
    }
