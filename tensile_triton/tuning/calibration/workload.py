"""The built-in workload, in an order that makes any first part of it a balanced one."""

import random
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from ...problem import Problem
from ...targets import CPU, TARGETS, Target
from ...workloads.formats.rows import parse_row
from ...workloads.source import Defaults, Source
from . import shapes
from .shapes import Group, Row

FEWEST_PROBLEMS = 8  # that a family needs to be rated. A part starts with this many in a row
_MOST_FLOPS = 6e11  # about a millisecond on an H100, and in proportion on other GPUs
_MOST_ELEMENTS = 2.5e8  # the same; the float64 reference has to fit in memory too
_SMALLEST_SHARE = 0.25


class _Part(NamedTuple):
    joins: float  # the fraction of the workload that comes before it
    group: Group


def problems_for(target: Target) -> list[Problem]:
    """The same list on every run. The families that matter most come first, and each then grows at its own rate."""
    share = min(1, max(_SMALLEST_SHARE, target.half_rate / TARGETS["sm90"].half_rate))
    source, placed = Source("", Defaults(None, None, target)), []
    for name, (joins, group) in _parts(target).items():
        flops = share * min(group.most_flops, _MOST_FLOPS)
        rows = list(_rows(name, replace(group, most_flops=flops, most_elements=share * _MOST_ELEMENTS)))
        for at, row in enumerate(rows):
            cells = _shrunk(row) if target == CPU else row
            ((problem, _),) = parse_row(source, tuple((name, str(cell)) for name, cell in cells.items()))
            placed.append((joins + (1 - joins) * max(0, at + 1 - FEWEST_PROBLEMS) / len(rows), problem))
    return list(dict.fromkeys(problem for _, problem in sorted(placed, key=lambda item: item[0])))


def _parts(target: Target) -> dict[str, _Part]:
    """The counts are of decode, mid, large, batched, narrow, experts, attention, gradient, just past, and layer."""
    fused, odd = {"bias": "true", "activation": "gelu_tanh"}, (1, 0)
    short = shapes.scores, shapes.low_rank
    parts = {
        "NT": _Part(0, Group(("NT",), (90, 140, 44, 26, 20, 0, 10, 0, 30, 44))),
        "NN": _Part(0.02, Group(("NN",), (30, 32, 30, 16, 14, 0, 20, 6, 0, 22))),
        "TN": _Part(0.03, Group(("TN",), (14, 16, 28, 8, 10, 0, 14, 30, 0, 12), m_unit=8)),
        "short": _Part(0.05, Group(("NT", "NT", "NT", "NN"), (80, 20), kinds=short)),
        "odd output": _Part(0.06, Group(("NT",), (10, 16, 16, 0, 12, 0, 0, 0, 0, 8), spoil=odd)),
        "short odd output": _Part(0.07, Group(("NT",), (24, 8), spoil=odd, kinds=short)),
        "unaligned": _Part(0.08, Group(("NT", "NN"), (14, 10, 4, 0, 8), spoil=(1, 1), most_flops=3e10)),
        "experts": _Part(0.1, Group(("NT", "NT", "NN"), (44,), kinds=(shapes.experts,))),
        "fused": _Part(0.12, Group(("NT",), (0, 20, 8, 0, 0, 0, 0, 0, 0, 12), fused)),
        "few columns": _Part(0.13, Group(("NT", "NT", "NT", "NN"), (36,), kinds=(shapes.head,))),
        "thin": _Part(0.14, Group(("NT", "NT", "NT", "NN"), (20,), kinds=(shapes.thin,))),
        "int8": _Part(0.35, Group(("NT",), (12, 14, 10), {"dtype": "int8"})),
        "float32": _Part(0.5, Group(("NT", "NN"), (16, 16, 8), {"dtype": "float32"}, most_flops=3e10)),
    }
    if e4m3 := next((name for name in target.fp8_products if "e4m3" in name), None):
        fp8 = {"dtype": e4m3, "scaling": "vector"}
        parts["fp8"] = _Part(0.04, Group(("NT",), (36, 48, 16, 0, 0, 0, 0, 0, 10, 14), fp8))
        parts["fp8 blocks"] = _Part(0.2, Group(("NT",), (16, 20, 12), fp8 | {"scaling": "block"}))
        parts["fast fp8"] = _Part(0.3, Group(("NT",), (14, 18, 12), fp8 | {"fast_accum": "true"}))
    if target.tf32:
        cells = {"dtype": "float32", "precision": "tf32"}
        parts["tf32"] = _Part(0.5, Group(("NT",), (10, 12, 8), cells, most_flops=2e11))
    return parts


def _rows(name: str, group: Group) -> Iterator[Row]:
    """One of each kind, and then all kinds mixed in their proportions."""
    rng = random.Random(f"calibration {name}")
    turns = sorted((at / count, kind) for kind, count in enumerate(group.counts) for at in range(count))
    return (shapes.draw(rng, group, group.kinds[kind]) for _, kind in turns)


def _shrunk(row: Row) -> Row:
    """A row that the interpreter can run. An odd size stays odd, and k stays on its side of 128."""
    m, n, k = (int(row[name]) for name in "mnk")
    sizes = {"m": 2 * m.bit_length() - 1, "n": (8 if n < 4096 else 16) + n % 2}
    sizes |= {"k": (136 if k > 128 else 16) + k % 2}
    return row | sizes | {name: min(2, int(row[name])) for name in ("batch", "groups") if name in row}
