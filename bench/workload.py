"""Draw shapes for the sm90 library to be fitted to, as CSV: python -m bench.workload [GROUP...] [--seed N]

They are drawn at random, and owe nothing to the benchmark's lists.
"""

import argparse
import csv
import math
import random
import sys
from collections.abc import Callable
from dataclasses import dataclass, field

Sizes = tuple[int, int, int, int]  # m, n, k, batch
Row = dict[str, int | str]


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


def _experts(rng: random.Random) -> Sizes:
    """The batch is the groups, and m is the rows of each, on average."""
    return (
        _size(rng, 16, 2048, (4,)) // rng.choice([1, 1, 4]),
        _size(rng, 512, 16384),
        _size(rng, 512, 8192),
        2 ** rng.randint(2, 7),
    )


_KINDS = (_decode, _mid, _large, _batched, _narrow, _experts)


@dataclass(frozen=True)
class Group:
    """Shapes for a row of the library, which has ratings of its own."""

    layouts: tuple[str, ...]
    counts: tuple[int, ...]  # of shapes of each kind
    cells: dict[str, str] = field(default_factory=dict)  # the workload's other columns
    spoil: tuple[int, int] = (0, 0)  # added to n and k, to misalign them
    most_flops: float = 1.5e12
    m_unit: int = 1  # a transposed `a` has lines of m elements, which this keeps aligned


_FP8, _FLOAT32 = {"dtype": "float8_e4m3fn"}, {"dtype": "float32"}
_TF32 = _FLOAT32 | {"precision": "tf32"}
GROUPS = {
    "ragged_output": Group(("NT",), (10, 10, 8, 4, 2), spoil=(1, 0)),
    "NT": Group(("NT",), (72, 56, 52, 20, 10)),
    "NN": Group(("NN",), (36, 22, 20, 16, 8)),
    "TN": Group(("TN", "TN", "TN", "TT"), (14, 18, 20, 14, 10), m_unit=8),
    "unaligned": Group(("NT", "NN", "TN"), (12, 10, 6, 6, 6), spoil=(1, 1), most_flops=1e11),
    "fp8": Group(("NT",), (20, 14, 8, 0, 0), _FP8),
    "fp8_fast": Group(("NT",), (18, 14, 12, 0, 0), _FP8 | {"fast_accum": "true"}),
    "tf32_NT": Group(("NT",), (10, 8, 6, 0, 2), _TF32, most_flops=3e11),
    "tf32": Group(("NN", "TN"), (8, 8, 4, 0, 2), _TF32, most_flops=1e11),
    "float32": Group(("NT", "NN", "TN"), (12, 10, 4, 2, 2), _FLOAT32, most_flops=3e10),
    "float32_NT": Group(("NT",), (5, 5, 3, 0, 0), _FLOAT32, most_flops=3e10),
    "fp8_block": Group(("NT",), (18, 22, 12, 0, 0), _FP8 | {"scaling": "block"}),
    "int8": Group(("NT",), (12, 12, 8, 0, 0), {"dtype": "int8"}),
    "experts": Group(("NT", "NT", "NN"), (0, 0, 0, 0, 0, 36)),
    "portable": Group(
        ("NT", "NN", "TN"), (10, 10, 8, 3, 2), {"kernel_language": "portable"}, most_flops=5e11, m_unit=8
    ),
}
COLUMNS = ("m", "n", "k", "batch", "layout", "dtype", "precision", "fast_accum", "scaling", "kernel_language", "groups")
_MOST_ELEMENTS = 5e8


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", default=list(GROUPS), help=f"some of: {', '.join(GROUPS)}")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--no-header", action="store_true", help="to append to a workload")
    options = parser.parse_args()
    if unknown := set(options.groups) - set(GROUPS):
        parser.error(f"{min(unknown)!r} is not one of {', '.join(GROUPS)}")
    writer = csv.DictWriter(sys.stdout, COLUMNS, lineterminator="\n")
    if not options.no_header:
        writer.writeheader()
    rng = random.Random(options.seed)
    for group in map(GROUPS.__getitem__, options.groups):
        for kind, count in zip(_KINDS, group.counts, strict=False):
            writer.writerows(_draw(rng, group, kind) for _ in range(count))


def _draw(rng: random.Random, group: Group, kind: Callable[[random.Random], Sizes]) -> Row:
    while True:
        (m, n, k, batch), layout = kind(rng), rng.choice(group.layouts)
        n, k = n + group.spoil[0], k + group.spoil[1]
        modest = 2 * batch * m * n * k <= group.most_flops and batch * (m * n + m * k + n * k) <= _MOST_ELEMENTS
        if modest and (m == 1 or m % group.m_unit == 0):
            sizes = {"m": m * batch, "groups": batch} if kind is _experts else {"m": m, "batch": batch}
            return {**sizes, "n": n, "k": k, "layout": layout, "dtype": "bfloat16", **group.cells}


if __name__ == "__main__":
    main()
