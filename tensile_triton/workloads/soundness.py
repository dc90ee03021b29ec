"""Whether a stored problem is one that a call could make. Its text reaches source, and its sizes address memory."""

import dataclasses
from collections.abc import Collection

from ..dtypes import DTYPES, OPERAND_TYPES
from ..problem import Problem, TensorDescriptor
from ..problem.activation import DEFAULTS
from ..problem.descriptor import VECTOR
from ..problem.indices import BatchIndex, BoundIndex, FreeIndex
from ..value import Value
from .cells import MAX_COUNT, quoted
from .entries import WorkloadError

# Text in a field that is not listed is refused.
_WORDS: dict[str, Collection[str]] = {
    "dtype": DTYPES,
    "activation": DEFAULTS,
    "numbers": ("alpha", "beta", "scale_a", "scale_b", "scale_c", "scale_d", "p", "q"),
}


def check_problem(problem: Problem) -> None:
    _check_words(problem)
    _check_indices(problem)
    for name, operand in problem.operands.items():
        sizes = {"m": problem.m, "n": problem.n, "k": problem.k, **problem.batch_axes}
        _require(all(sizes[axis] == size for axis, size in operand.sizes.items()), f"the sizes of {name} do not fit")
        _require(operand.span() <= MAX_COUNT, f"{name} is too large to address")
    _require({problem.a.dtype, problem.b.dtype} <= set(OPERAND_TYPES), "an operand's type cannot be multiplied")
    _require(not problem.d.may_overlap, "the output overlaps itself")
    arguments = {name for name in problem.epilogue.numbers if name in ("p", "q")}
    _require(arguments == set(DEFAULTS.get(problem.epilogue.activation or "", ())), "the numbers do not fit")


def _check_words(value: object, name: str = "") -> None:
    if isinstance(value, TensorDescriptor):
        _require(len(value.sizes) == len(value.strides) >= 3 and all(value.sizes), f"{name} has wrong sizes or strides")
        _require(value.alignment > 0 and VECTOR % value.alignment == 0, f"the alignment of {name} must divide {VECTOR}")
    if isinstance(value, Value):
        for field in dataclasses.fields(value):
            if field.init:
                _check_words(getattr(value, field.name), field.name)
    elif isinstance(value, tuple):
        for item in value:
            _check_words(item, name)
    elif isinstance(value, str):
        _require(value in _WORDS.get(name, ()), f"{name} cannot be {quoted(value)}")


def _check_indices(problem: Problem) -> None:
    rank = len(problem.d.sizes)
    bound = problem.bound_indices[0] if problem.bound_indices else BoundIndex(0, 0)
    expected = (
        (FreeIndex(True, 1 - bound.a, 0, 0), FreeIndex(False, 1 - bound.b, 1, 1)),
        tuple(BatchIndex(at, at, at, at) for at in range(2, rank)),
        (bound,),
    )
    indices = problem.free_indices, problem.batch_indices, problem.bound_indices
    _require(indices == expected and len(problem.a.sizes) == len(problem.b.sizes) == rank, "the indices do not fit")


def _require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise WorkloadError(otherwise)
