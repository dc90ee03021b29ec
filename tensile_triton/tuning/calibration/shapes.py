"""Random shapes like those of real models, for ratings to be fitted to."""

import math
import random
from collections.abc import Callable
from dataclasses import dataclass, field

Sizes = tuple[int, int, int, int]  # m, n, k, batch
Row = dict[str, int | str]
Kind = Callable[[random.Random], Sizes]


def _size(rng: random.Random, low: int, high: int, units: tuple[int, ...] = (64, 128, 256, 256, 512, 1024)) -> int:
    """A random size. It is log-uniform, and usually a multiple of a power of two, as a model's sizes are."""
    size = math.exp(rng.uniform(math.log(low), math.log(high)))
    unit = rng.choice([unit for unit in units if unit <= size] or [16])
    return unit * round(size / unit)


def decode(rng: random.Random) -> Sizes:
    m = rng.choice([1, 1, 2, 4, 8, 12, 16, 16, 24, 32, 32, 40, 48, 56, 64, 64])
    return m, _size(rng, 128, 131072), _size(rng, 512, 24576), 1


def mid(rng: random.Random) -> Sizes:
    return _size(rng, 66, 2000, (1, 1, 8, 32, 128)), _size(rng, 512, 32768), _size(rng, 512, 24576), 1


def large(rng: random.Random) -> Sizes:
    return _size(rng, 2048, 16384, (8, 256, 1024, 2048)), _size(rng, 768, 32768), _size(rng, 384, 32768), 1


def batched(rng: random.Random) -> Sizes:
    return _size(rng, 16, 1024), _size(rng, 64, 8192), _size(rng, 64, 8192), _size(rng, 8, 256, (8,))


def attention(rng: random.Random) -> Sizes:
    """Sizes of attention's scores or values product, for a few queries or for a whole sequence."""
    keys, head = _size(rng, 64, 8192, (8, 64, 128, 512)), rng.choice([64, 64, 80, 96, 128, 128, 192, 256])
    queries = rng.choice([keys, keys, 1, 4, 8, 16, 64])
    return queries, *rng.sample([keys, head], 2), _size(rng, 16, 1024, (4, 16))  # type: ignore[return-value]


def weight_gradient(rng: random.Random) -> Sizes:
    return _size(rng, 384, 6144), _size(rng, 384, 6144), _size(rng, 2048, 65536), 1


def just_past(rng: random.Random) -> Sizes:
    """Sizes with a wide weight and an m just above a multiple of the tile, such as a class token causes."""
    m = 64 * rng.randint(1, 6) + rng.choice([1, 1, 5, 16, 20, 44])
    return m, _size(rng, 2048, 65536), _size(rng, 1024, 8192), 1


def layer(rng: random.Random) -> Sizes:
    """Sizes of a transformer's linear layer on many tokens."""
    hidden = _size(rng, 768, 8192, (128, 256, 512))
    other = 64 * round(hidden * rng.choice([1, 1.25, 1.5, 2.7, 3, 3.5, 4, 5.4, 7]) / 64)
    return _size(rng, 2048, 16384, (16, 1024, 2048, 2048)), *rng.sample([hidden, other], 2), 1  # type: ignore[return-value]


def narrow(rng: random.Random) -> Sizes:
    return _size(rng, 64, 16384), _size(rng, 8, 256, (8,)), _size(rng, 1024, 131072), 1


def experts(rng: random.Random) -> Sizes:
    """Sizes of a grouped MoE product. The batch is the number of groups, and m is their mean number of rows."""
    return (
        _size(rng, 16, 2048, (4,)) // rng.choice([1, 1, 4]),
        _size(rng, 512, 16384),
        _size(rng, 512, 8192),
        2 ** rng.randint(2, 7),
    )


def scores(rng: random.Random) -> Sizes:
    """Sizes of attention's scores product, where a sequence may have any length."""
    keys = _size(rng, 48, 8192, rng.choice([(1, 1, 2, 4), (8, 64, 128, 256, 512)]))
    queries = rng.choice([keys] * 6 + [_size(rng, 64, 4096), rng.choice([1, 2, 4, 8]), rng.choice([16, 32, 64])])
    return queries, keys, rng.choice([32, 64, 64, 64, 72, 80, 96, 128, 128, 128]), _size(rng, 8, 1024, (4, 16))


def low_rank(rng: random.Random) -> Sizes:
    m = rng.choice([_size(rng, 8, 128, (8,)), _size(rng, 128, 16384), _size(rng, 1024, 16384)])
    return m, _size(rng, 128, 65536), rng.choice([16, 32, 64, 64, 128, 128]), rng.choice([1, 1, _size(rng, 16, 128)])


def thin(rng: random.Random) -> Sizes:
    """Sizes of a low-rank adapter's second product."""
    return _size(rng, 16, 32768, (8, 64, 512)), _size(rng, 512, 32768), rng.choice([8, 8, 8, 16, 16, 24, 32]), 1


def head(rng: random.Random) -> Sizes:
    """Sizes of a router, a reward head, or a low-rank adapter's first product."""
    return _size(rng, 16, 65536, (8, 64, 512)), rng.choice([1, 1, 2, 4, 8, 8, 8, 16, 16, 32]), _size(rng, 512, 32768), 1


def _any_layer(rng: random.Random, fewest_tokens: int) -> tuple[int, int, int]:
    """The tokens, inputs and outputs of a linear layer, with no relation between them."""
    tokens = round(math.exp(rng.uniform(math.log(fewest_tokens), math.log(24000))))
    return tokens, _size(rng, 320, 48000, (64, 128, 128, 256)), _size(rng, 320, 48000, (64, 128, 128, 256))


def any_forward(rng: random.Random) -> Sizes:
    """Also an input gradient's sizes."""
    return *_any_layer(rng, rng.choice([8, 96, 96])), 1


def any_weight_gradient(rng: random.Random) -> Sizes:
    return *_any_layer(rng, 200)[::-1], 1


_KINDS = (decode, mid, large, batched, narrow, experts, attention, weight_gradient, just_past, layer)


@dataclass(frozen=True)
class Group:
    """The shapes for one row of the library. Each row has ratings of its own."""

    layouts: tuple[str, ...]
    counts: tuple[int, ...]  # the number of shapes of each of `kinds`
    cells: dict[str, str] = field(default_factory=dict)  # the workload's other columns
    spoil: tuple[int, int] = (0, 0)  # added to n and k, to misalign them
    most_flops: float = 1.5e12
    most_elements: float = 5e8
    m_unit: int = 1  # m is a multiple of this, which keeps a transposed `a` aligned
    kinds: tuple[Kind, ...] = _KINDS


def draw(rng: random.Random, group: Group, kind: Kind) -> Row:
    while True:
        (m, n, k, batch), layout = kind(rng), rng.choice(group.layouts)
        n, k = n + group.spoil[0], k + group.spoil[1]
        modest = 2 * batch * m * n * k <= group.most_flops and batch * (m * n + m * k + n * k) <= group.most_elements
        if modest and (m == 1 or m % group.m_unit == 0):
            sizes = {"m": m * batch, "groups": batch} if kind is experts else {"m": m, "batch": batch}
            return {**sizes, "n": n, "k": k, "layout": layout, "dtype": "bfloat16", **group.cells}
