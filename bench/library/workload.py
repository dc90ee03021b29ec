"""The shapes that the sm90 library is fitted to. They are drawn at random, independently of the benchmark's lists."""

import random
from collections.abc import Iterable, Iterator

from tensile_triton.tuning.calibration.shapes import (
    Group,
    Row,
    any_forward,
    any_weight_gradient,
    draw,
    head,
    low_rank,
    scores,
    thin,
)

_FP8, _FLOAT32 = {"dtype": "float8_e4m3fn"}, {"dtype": "float32"}
_TF32 = _FLOAT32 | {"precision": "tf32"}
_FUSED = {"bias": "true", "activation": "gelu_tanh"}
GROUPS = {
    "NT": Group(("NT",), (130, 190, 90, 24, 14, 0, 26, 8, 44, 50)),
    "NN": Group(("NN",), (44, 44, 46, 14, 10, 0, 22, 6, 8, 24)),
    "TN": Group(("TN", "TN", "TN", "TT"), (14, 24, 36, 10, 12, 0, 14, 36, 0, 14), m_unit=8),
    "forward": Group(("NT",), (500,), kinds=(any_forward,), most_flops=8e11),
    "input_gradient": Group(("NN",), (400,), kinds=(any_forward,), most_flops=8e11),
    "weight_gradient": Group(("TN",), (400,), kinds=(any_weight_gradient,), most_flops=8e11),
    "thin": Group(("NT", "NT", "NN", "TN"), (60,), kinds=(thin,)),
    "head": Group(("NT", "NT", "NT", "NN", "TN"), (120,), kinds=(head,)),
    "fused": Group(("NT",), (0, 36, 8, 0, 0, 0, 0, 0, 0, 20), _FUSED, most_flops=4e11),
    "scores": Group(("NT",), (220,), kinds=(scores,)),
    "low_rank": Group(("NT", "NT", "NN", "NN", "TN"), (70,), kinds=(low_rank,)),
    "low_rank_fused": Group(("NT",), (16,), _FUSED, kinds=(low_rank,)),
    "low_rank_ragged_output": Group(("NT",), (24,), spoil=(1, 0), kinds=(low_rank,)),
    "ragged_output": Group(("NT",), (14, 14, 8, 4, 6, 0, 18), spoil=(1, 0)),
    "unaligned": Group(("NT", "NN", "TN"), (16, 10, 4, 4, 10, 0, 16), spoil=(1, 1), most_flops=5e10),
    "fp8": Group(("NT",), (40, 50, 10, 0, 0, 0, 0, 0, 14, 14), _FP8 | {"scaling": "vector"}),
    "fp8_fast": Group(("NT",), (24, 30, 16), _FP8 | {"fast_accum": "true"}),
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
COLUMNS = (
    "m",
    "n",
    "k",
    "batch",
    "layout",
    "dtype",
    "precision",
    "fast_accum",
    "scaling",
    "kernel_language",
    "groups",
    "bias",
    "activation",
)


def drawn(groups: Iterable[str], seed: int) -> Iterator[Row]:
    for name in groups:
        group, rng = GROUPS[name], random.Random(f"{name} {seed}")
        for kind, count in zip(group.kinds, group.counts, strict=False):
            yield from (draw(rng, group, kind) for _ in range(count))
