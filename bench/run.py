"""Time tt.matmul beside torch.matmul, in bfloat16, after checking each result: python -m bench.run [LIST.csv...]"""

import argparse
import faulthandler
import json
import statistics
from collections import defaultdict
from pathlib import Path
from typing import Any

import torch
import triton

import tensile_triton as tt
from tensile_triton.measure.reference import expect
from tensile_triton.measure.timing import race
from tensile_triton.runtime.devices import default_device, target_of
from tensile_triton.selection import select

from .precompile import precompile
from .shapes import Shape, read_shapes

_LISTS = [Path(__file__).with_name(name) for name in ("shapes.csv", "unseen.csv")]
_HUNG_SECONDS = 60


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lists", nargs="*", type=Path, default=_LISTS)
    parser.add_argument("--suite", action="append", help="only this suite; may be repeated")
    parser.add_argument("--json", type=Path, help="also write every figure to this file")
    options = parser.parse_args()
    if not torch.cuda.is_available():
        parser.error("timing needs a GPU, and torch sees none")

    rows = [(path.stem, *row) for path in options.lists for row in read_shapes(path)]
    rows = [row for row in rows if not options.suite or row[1] in options.suite]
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
    sets = shape.operands()
    if fault := expect(*sets[0])["out"].fault(tt.matmul(*sets[0])):
        raise SystemExit(f"{shape} is wrong: {fault}")
    times = race({"torch_us": shape.vendor(), "ours_us": tt.matmul}, sets, rounds=25)
    return {**times, "solution": str(tt.plan(*sets[0]).solution)}


if __name__ == "__main__":
    main()
