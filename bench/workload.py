"""The shapes that the sm90 library is fitted to. They are drawn at random, and owe nothing to the benchmark's lists."""

import math
import random
from collections.abc import Callable
from dataclasses import dataclass

from tensile_triton.selection.predicates import And, Comparison, Not, Predicate, equal
from tensile_triton.selection.properties import Property

from .shapes import Shape

Sizes = tuple[int, int, int, int]  # m, n, k, batch


def _size(rng: random.Random, low: int, high: int, units: tuple[int, ...] = (64, 128, 256, 256, 512, 1024)) -> int:
    """Uniform in the logarithm, and mostly round, as a model's sizes are."""
    size = math.exp(rng.uniform(math.log(low), math.log(high)))
    unit = rng.choice([unit for unit in units if unit <= size] or [16])
    return unit * round(size / unit)


def _decode(rng: random.Random) -> Sizes:
    m = rng.choice([1, 2, 4, 8, 16, 16, 24, 32, 32, 48, 64, 64])
    return m, _size(rng, 128, 131072), _size(rng, 512, 24576), 1


def _mid(rng: random.Random) -> Sizes:
    return _size(rng, 72, 1800, (8, 64, 128)), _size(rng, 512, 32768), _size(rng, 512, 24576), 1


def _large(rng: random.Random) -> Sizes:
    return _size(rng, 2048, 16384, (8, 256, 1024, 2048)), _size(rng, 768, 32768), _size(rng, 384, 32768), 1


def _batched(rng: random.Random) -> Sizes:
    return _size(rng, 16, 1024), _size(rng, 64, 2048), _size(rng, 64, 2048), _size(rng, 8, 256, (8,))


def _narrow(rng: random.Random) -> Sizes:
    return _size(rng, 64, 16384), _size(rng, 16, 256, (16,)), _size(rng, 1024, 131072), 1


_KINDS = (_decode, _mid, _large, _batched, _narrow)


@dataclass(frozen=True)
class Row:
    """A row of the library, which has ratings of its own. The first whose predicate holds takes a problem."""

    predicate: Predicate
    arithmetic: str
    layouts: tuple[str, ...]
    counts: tuple[int, ...]  # of shapes of each kind
    spoil: tuple[int, int] = (0, 0)  # added to n and k, to misalign them
    most_flops: float = 1.5e12


def _aligned(arithmetic: str, layout: str | None = None) -> And:
    return equal(Arithmetic=arithmetic, LoadWidth=16, **({"Layout": layout} if layout else {}))


_RAGGED_OUTPUT = Not(Comparison("Multiple", Property("DStride", 1), 8))
_OTHER_LAYOUTS = ("NN", "TN")
ROWS = {
    "ragged_output": Row(And((*_aligned("half").value, _RAGGED_OUTPUT)), "half", ("NT",), (10, 10, 8, 4, 2), (1, 0)),
    "NT": Row(_aligned("half", "NT"), "half", ("NT",), (72, 56, 52, 20, 10)),
    "NN": Row(_aligned("half", "NN"), "half", ("NN",), (36, 22, 20, 16, 8)),
    "TN": Row(_aligned("half"), "half", ("TN", "TN", "TN", "TT"), (14, 18, 20, 14, 10)),
    "unaligned": Row(equal(Arithmetic="half"), "half", ("NT", "NN", "TN"), (12, 10, 6, 6, 6), (1, 1), 1e11),
    "fp8": Row(_aligned("fp8", "NT"), "fp8", ("NT",), (20, 14, 8, 0, 0)),
    "fp8_fast": Row(_aligned("fp8_fast", "NT"), "fp8_fast", ("NT",), (18, 14, 12, 0, 0)),
    "tf32_NT": Row(_aligned("tf32", "NT"), "tf32", ("NT",), (10, 8, 6, 0, 2), most_flops=3e11),
    "tf32": Row(equal(Arithmetic="tf32"), "tf32", _OTHER_LAYOUTS, (8, 8, 4, 0, 2), most_flops=1e11),
    "float32": Row(equal(Arithmetic="float32"), "float32", ("NT", *_OTHER_LAYOUTS), (12, 10, 4, 2, 2), most_flops=3e10),
}
_MOST_ELEMENTS = 5e8


def workload(rows: list[str], seed: int) -> list[Shape]:
    """Shuffled, so that a sweep that is cut short is still a fair sample."""
    rng = random.Random(seed)
    shapes = []
    for row in map(ROWS.__getitem__, rows):
        shapes += [_draw(rng, row, kind) for kind, count in zip(_KINDS, row.counts, strict=True) for _ in range(count)]
    rng.shuffle(shapes)
    return shapes


def _draw(rng: random.Random, row: Row, kind: Callable[[random.Random], Sizes]) -> Shape:
    while True:
        (m, n, k, batch), layout = kind(rng), rng.choice(row.layouts)
        shape = Shape(m, n + row.spoil[0], k + row.spoil[1], batch, layout, row.arithmetic)
        modest = 2 * batch * m * n * k <= row.most_flops and batch * (m * n + m * k + n * k) <= _MOST_ELEMENTS
        if modest and row.predicate(shape.problem):
            return shape
