"""Measure selection's quality and speed on shapes outside the library's fit: python -m bench.selection [LIST...]"""

import argparse
import statistics
import time
from pathlib import Path

from tensile_triton.problem import plain_problem
from tensile_triton.resources import LIBRARIES
from tensile_triton.runtime.devices import default_device, target_of
from tensile_triton.selection import select
from tensile_triton.selection.library.files import read_library
from tensile_triton.selection.registry import libraries_for
from tensile_triton.tuning.measurement import Effort
from tensile_triton.tuning.search.candidates import candidates
from tensile_triton.tuning.search.runner import obstacle, search
from tensile_triton.workloads import read_workloads

_WEIGHTS = ((4096, 4096), (14336, 4096), (4096, 14336))  # n and k


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lists", nargs="*", type=Path, default=[Path(__file__).with_name("blind.csv")])
    parser.add_argument("--budget", type=float, help="seconds for the search")
    options = parser.parse_args()
    device = default_device()
    if device.type == "cpu":
        parser.error("this needs a GPU")
    target = target_of(device)

    for path in sorted(LIBRARIES.glob("*.yaml")):
        start = time.perf_counter()
        read_library(path)
        print(f"loading {path.name}: {1e3 * (time.perf_counter() - start):.0f} ms")
    libraries, costs = libraries_for(target), []
    for problem in (plain_problem(m, n, k) for n, k in _WEIGHTS for m in range(3, 9000, 61)):
        start = time.perf_counter()
        select(problem, target)
        costs.append(1e3 * (time.perf_counter() - start))
    first, median, tail = costs[0], statistics.median(costs), statistics.quantiles(costs, n=100)[-1]
    print(f"selecting: {first:.2f} ms at first; for a new m, median {median:.2f} ms and 99th percentile {tail:.2f} ms")

    untuned = (p for p in read_workloads(options.lists) if not any(library.winner(p) for library in libraries))
    problems = [problem for problem in untuned if not obstacle(problem, target)]
    shares = []
    outcomes = search(
        problems, device, lambda p: candidates(p, target, libraries, True), Effort.EXHAUSTIVE, options.budget
    )
    for problem, found in outcomes:
        if isinstance(found, str) or not found.before or found.effort != Effort.EXHAUSTIVE:
            print(f"left out {problem}: {found if isinstance(found, str) else found.failures or 'out of time'}")
            continue
        shares.append(found.after.us / found.before.us)  # a pick within 1% of the best counts as the best
        print(f"{shares[-1]:5.2f} of the best of {len(found.times):3}  {problem}: {found.after.solution}", flush=True)
    if not shares:
        parser.error("no shape was timed")
    mean, worst = statistics.geometric_mean(shares), min(shares)
    print(f"the pick's speed over the best, on {len(shares)} shapes: geometric mean {mean:.3f}, worst {worst:.2f}")


if __name__ == "__main__":
    main()
