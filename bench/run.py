"""Time our product beside torch's, after checking each result: python -m bench.run [LIST.csv...]"""

import argparse
import faulthandler
import json
import statistics
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import torch
import triton

import tensile_triton as tt
from tensile_triton.measure.reference import expect
from tensile_triton.measure.timing import race
from tensile_triton.runtime.devices import default_device, target_of
from tensile_triton.selection import select

from .lists import read_list
from .precompile import precompile
from .shapes import DTYPES, Shape

_LISTS = [Path(__file__).with_name(name) for name in ("shapes.csv", "unseen.csv")]
_HUNG_SECONDS = 60


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lists", nargs="*", type=Path, default=_LISTS)
    parser.add_argument("--suite", action="append", help="only this suite; may be repeated")
    parser.add_argument("--arithmetic", choices=list(DTYPES), default="half", help="the default is bfloat16")
    parser.add_argument("--json", type=Path, help="also write every figure to this file")
    options = parser.parse_args()
    try:
        rows = [
            (path.stem, suite, name, Shape(m, n, k, batch, layout, options.arithmetic))
            for path in options.lists
            for suite, name, m, n, k, batch, layout in read_list(path)
            if suite in (options.suite or [suite])
            and (layout == "NT" or not options.arithmetic.startswith("fp8"))  # which is all that torch takes
        ]
    except (OSError, ValueError) as error:
        parser.error(str(error))
    if not rows:
        parser.error("the lists have no shape in those suites")
    if not torch.cuda.is_available():
        parser.error("timing needs a GPU, and torch sees none")

    target = target_of(default_device())
    problems = [shape.problem for *_, shape in rows]
    precompile([(problem, select(problem, target).candidates[0].solution) for problem in problems], target)
    print(f"{torch.cuda.get_device_name()}, torch {torch.__version__}, Triton {triton.__version__}")

    results, ratios = [], defaultdict(list)
    for source, suite, name, shape in rows:
        faulthandler.dump_traceback_later(_HUNG_SECONDS, exit=True)
        result = _measure(shape)
        results.append({"list": source, "suite": suite, "name": name, **result})
        ratios[source, suite].append(ratio := result["torch_us"] / result["ours_us"])
        print(f"{suite:8}{name:36}{result['ours_us']:9.1f} µs {ratio:5.2f}  {result['solution']}", flush=True)
    print("\ntorch's time over ours: the geometric mean, and the worst shape")
    for (source, suite), found in ratios.items():
        print(f"{source:8}{suite:8}{statistics.geometric_mean(found):6.3f}{min(found):6.2f}")
    if options.json:
        options.json.write_text(json.dumps(results, indent=1))


def _measure(shape: Shape) -> dict[str, Any]:
    sets, vendor = shape.operands(), shape.vendor()
    ours: Callable[..., torch.Tensor] = partial(tt.gemm, fast_accum=True) if shape.problem.fast_accum else tt.matmul
    if fault := expect(*sets[0], **shape.arguments)["out"].fault(ours(*sets[0])):
        raise SystemExit(f"{shape} is wrong: {fault}")
    times = race({"torch_us": vendor, "ours_us": ours}, sets, rounds=25)
    return {**times, "solution": str(tt.plan(*sets[0], **shape.arguments).solution)}


if __name__ == "__main__":
    main()
