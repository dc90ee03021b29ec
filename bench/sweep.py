"""Time every candidate on a generated workload: python -m bench.sweep TIMES.jsonl [--seconds LIMIT] [ROW...]"""

import argparse
import dataclasses
import faulthandler
import json
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import torch

import tensile_triton as tt
from tensile_triton.measure.reference import expect
from tensile_triton.measure.timing import Product, race
from tensile_triton.runtime.devices import default_device, target_of

from .candidates import candidates
from .precompile import precompile
from .shapes import Shape
from .workload import ROWS, workload

_ROUNDS = 5
_HUNG_SECONDS = 60


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path)
    parser.add_argument("rows", nargs="*", default=list(ROWS), help=f"some of: {', '.join(ROWS)}")
    parser.add_argument("--seconds", type=float, default=600, help="stop after this long, keeping what is measured")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    deadline = time.monotonic() + options.seconds

    target = target_of(default_device())
    shapes = workload(options.rows, options.seed)
    problems = {shape: shape.problem for shape in shapes}
    offered = {shape: candidates(problem, target) for shape, problem in problems.items()}
    built = precompile([(problems[shape], solution) for shape in shapes for solution in offered[shape]], target)
    print(f"compiled with {deadline - time.monotonic():.0f} s left", flush=True)
    with options.output.open("a") as output:
        for done, shape in enumerate(shapes):
            if time.monotonic() > deadline:
                return print(f"out of time after {done} of {len(shapes)} shapes")
            faulthandler.dump_traceback_later(_HUNG_SECONDS, exit=True)
            resources = {s: built[problems[shape], s] for s in offered[shape] if (problems[shape], s) in built}
            print(json.dumps(_measure(shape, resources)), file=output, flush=True)
    return None


def _measure(shape: Shape, resources: dict[tt.Solution, tuple[int, int]]) -> dict[str, Any]:
    sets = shape.operands()
    expected = expect(*sets[0], **shape.arguments)["out"]
    contenders: dict[tt.Solution | None, Product] = {None: shape.vendor()}
    for solution in resources:
        product: Callable[..., torch.Tensor] = partial(tt.gemm, solution=solution, **shape.arguments)
        if fault := expected.fault(product(*sets[0])):
            print(f"WRONG: {solution} on {shape}: {fault}", flush=True)
        else:
            contenders[solution] = product
    times = race(contenders, sets, _ROUNDS)
    return {
        "device": f"{torch.cuda.get_device_name()}, torch {torch.__version__}",
        "shape": dataclasses.asdict(shape),
        "vendor": times[None],
        "times": [[dataclasses.astuple(s), *resources[s], round(us, 3)] for s, us in times.items() if s],
    }


if __name__ == "__main__":
    main()
