"""The classes of problems that are rated apart: the families, less their thinnest and narrowest members."""

from ..problem import Problem
from .library.predicates import And, Comparison, Or, equal
from .library.properties import Property

LAYOUT_FAMILIES = ("half NT", "half NN", "half TN")
_MOST = 32


def _with_few(size: str, *families: str) -> And:
    among = Or(tuple(equal(Family=family).value[0] for family in families))
    return And((among, Comparison("LessThan", Property(size, 0), _MOST + 1)))


# A k or an n this small has kernels of its own, and makes the others behave unlike they do in the rest of the family.
SPECIAL = {
    "thin": _with_few("BoundSize", *LAYOUT_FAMILIES, "half short"),
    "narrow": _with_few("FreeSizeA", *LAYOUT_FAMILIES, "half unaligned output"),
}


def class_of(problem: Problem) -> str:
    return next((name for name, holds in SPECIAL.items() if holds(problem)), problem.family)
