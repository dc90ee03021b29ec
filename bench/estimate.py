"""Write the estimated gfx942 library, from the tiles that compile cleanly: python -m bench.estimate"""

from dataclasses import replace

from tensile_triton import Solution
from tensile_triton.dtypes import DTYPES, FNUZ_FP8
from tensile_triton.eligibility import objection
from tensile_triton.problem import plain_problem
from tensile_triton.resources import LIBRARIES
from tensile_triton.selection.estimate import estimated_library
from tensile_triton.selection.files import write_library
from tensile_triton.selection.predicates import And, Or, Predicate, equal
from tensile_triton.targets import TARGETS

from .precompile import precompile

TARGET = TARGETS["gfx942"]

# (block_m, block_n, bytes along k, warps). AMD's own tuned Triton configurations are mostly of these kinds: two stages,
# long steps for a small m, and 256x256 in 8 warps for a large one.
_WHOLE = [(16, 16, 512, 2), (16, 32, 512, 2), (16, 64, 512, 4), (16, 128, 256, 4), (32, 64, 512, 4), (32, 128, 256, 4)]
_WHOLE += [(64, 64, 256, 4), (64, 128, 256, 4), (128, 64, 256, 4), (128, 128, 128, 4), (128, 128, 256, 8)]
_WHOLE += [(128, 192, 128, 8), (256, 128, 128, 8), (256, 192, 128, 8), (256, 256, 128, 8)]
_SPLIT = [(16, 64, 256, 4), (32, 64, 256, 4), (64, 64, 256, 4), (128, 128, 128, 4)]

_ALIGNED = equal(LoadWidth=16)
_NATIVE_FP8 = Or(tuple(equal(AType=dtype, BType=dtype) for dtype in FNUZ_FP8))
_ROWS: list[tuple[Predicate, str, str]] = [
    (equal(Arithmetic="half", LoadWidth=16), "half", "bfloat16"),
    (And((_NATIVE_FP8, *_ALIGNED.value)), "fp8", "float8_e4m3fnuz"),
    (equal(Arithmetic="tf32", LoadWidth=16), "tf32", "float32"),
    (equal(Arithmetic="float32", LoadWidth=16), "float32", "float32"),
]


def main() -> None:
    rows = []
    for predicate, arithmetic, dtype in _ROWS:
        # A k that leaves a tail, so that the loop carries its masks.
        problems = [plain_problem(512, 512, 4112, 1, layout, dtype) for layout in ("NN", "NT", "TN")]
        problems = [replace(problem, tf32=arithmetic == "tf32") for problem in problems]
        solutions = [
            Solution(m, n, depth // DTYPES[dtype].itemsize, split_k, group_m=4, warps=warps)
            for split_k, tiles in ((1, _WHOLE), (2, _SPLIT))
            for m, n, depth, warps in tiles
        ]
        jobs = [(problem, s) for problem in problems for s in solutions if not objection(s, problem, TARGET)]
        built = precompile(jobs, TARGET)
        rows.append((predicate, arithmetic, [s for s in solutions if all((p, s) in built for p in problems)]))
    origin = "estimated from published rates and never timed; tiles that spill in a plain product are left out"
    write_library(estimated_library(TARGET, rows, origin), LIBRARIES / f"{TARGET.name}.yaml")


if __name__ == "__main__":
    main()
