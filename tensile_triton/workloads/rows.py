"""Our own rows, in torch's terms: what a CSV row or a YAML mapping says, and the same said of a problem."""

import difflib
import re
from collections.abc import Iterable
from typing import Any

from ..dtypes import default_out_dtype, parse_dtype
from ..problem import Problem, gemm_problem
from ..problem.activation import DEFAULTS
from .cells import MAX_COUNT, Cells, Pairs, quoted
from .entries import Found, Usage, WorkloadError
from .shapes import Shape, dense

REQUIRED = ("m", "n", "k")
_OPTIONAL: tuple[str, ...] = (
    "batch",
    "layout",
    "dtype",
    "calls",
    "dtype_b",
    "out_dtype",
    "precision",
    "fast_accum",
    "bias",
)
_OPTIONAL += ("activation", "scaling")
COLUMNS = (*REQUIRED, *_OPTIONAL, "name", "suite")
_SYNONYMS = {
    **dict.fromkeys(("b", "batch_size", "batch_count", "batches"), "batch"),
    **dict.fromkeys(("count", "call_count", "num_calls"), "calls"),
    **dict.fromkeys(("data_type", "dtype_a"), "dtype"),
    "output_dtype": "out_dtype",
}
_SPELLINGS = {name.replace("_", ""): _SYNONYMS.get(name, name) for name in (*COLUMNS, *_SYNONYMS)}


def column(heading: str) -> str:
    """The column that a heading names, whatever its case and punctuation; or else its bare letters."""
    letters = re.sub(r"[\s_#-]", "", heading.lower())
    return _SPELLINGS.get(letters, letters)


def check_columns(columns: Iterable[str]) -> None:
    """Columns of the user's own are welcome, but to ignore a mistyped one would be to tune another problem."""
    seen = [name for name in columns if name]
    absent = [name for name in _OPTIONAL if name not in seen]
    for name in seen:
        if name in COLUMNS:
            if seen.count(name) > 1:
                raise WorkloadError(f"{name} is given twice")
        elif name in ("transa", "transb"):
            raise WorkloadError(f"{name} does not say whether the sizes are row-major, as torch's are; give a layout")
        elif meant := difflib.get_close_matches(name, absent, n=1, cutoff=0.8):
            raise WorkloadError(f"{quoted(name)} is not a column; did you mean {meant[0]}?")


def parse_row(pairs: Pairs) -> list[Found]:
    cells = Cells(pairs)
    m, n, k = map(cells.whole, REQUIRED)
    shape = Shape(m, n, k, cells.whole("batch", 1), cells.choice("layout", ("NN", "NT", "TN", "TT")))
    usage = Usage(cells.whole("calls", 1, most=MAX_COUNT), cells.get("name", ""), cells.get("suite", ""), shape.layout)

    dtype = parse_dtype(cells.get("dtype", "bfloat16"))
    out_dtype = parse_dtype(cells.get("out_dtype", default_out_dtype(dtype)))
    tensors = {"a": shape.matrix("a", dtype), "b": shape.matrix("b", parse_dtype(cells.get("dtype_b", dtype)))}
    if cells.switch("bias"):
        tensors["bias"] = dense(default_out_dtype(out_dtype), n)
    if (scaling := cells.choice("scaling", ("none", "tensor", "vector", "block", "mx"))) != "none":
        tensors |= {f"scale_{operand}": shape.scale(operand, scaling) for operand in "ab"}
    activation = cells.choice("activation", ("none", *DEFAULTS))
    problem = gemm_problem(
        tensors,
        activation=None if activation == "none" else activation,
        out_dtype=out_dtype,
        tf32=cells.choice("precision", ("ieee", "tf32")) == "tf32",
        fast_accum=cells.switch("fast_accum"),
    )
    return [(problem, usage)]


def describe(problem: Problem, usage: Usage) -> dict[str, Any]:
    """A row for JSON. After `calls`, a key is present only where the problem departs from a plain product."""
    a, b, d = (problem.operands[name] for name in "abd")
    row: dict[str, Any] = {"m": problem.m, "n": problem.n, "k": problem.k, "batch": problem.batch}
    row |= {"layout": usage.layout or problem.layout, "dtype": a.dtype, "calls": usage.calls}
    departures = {
        "name": usage.name,
        "suite": usage.suite,
        "dtype_b": b.dtype != a.dtype and b.dtype,
        "out_dtype": d.dtype != default_out_dtype(a.dtype) and d.dtype,
        "precision": problem.tf32 and "tf32",
        "fast_accum": problem.fast_accum,
        "bias": "bias" in problem.operands,
        "activation": problem.epilogue.activation,
        "scaling": _scaling(problem),
        "arguments": [name for name in (*problem.operands, *problem.epilogue.numbers) if name not in _DESCRIBED],
        "strides": {name: problem.operands[name].strides for name in "abd" if not _is_dense(problem, name)},
    }
    return row | {name: value for name, value in departures.items() if value}


_DESCRIBED = ("a", "b", "d", "bias", "scale_a", "scale_b", "p", "q")


def _scaling(problem: Problem) -> str | None:
    scales = [problem.operands[name] for name in ("scale_a", "scale_b") if name in problem.operands]
    if not scales:
        return None
    return "vector" if any(any(scale.strides.values()) for scale in scales) else "tensor"


def _is_dense(problem: Problem, name: str) -> bool:
    operand, expected = problem.operands[name], 1
    for axis, stride in operand.strides.items():
        if operand.sizes[axis] != 1 and stride != expected:
            return False
        expected *= operand.sizes[axis]
    return True
