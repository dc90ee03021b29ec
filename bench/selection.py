"""Measure selection's quality and speed on shapes outside the library's fit: python -m bench.selection [LIST...]"""

import argparse
import statistics
import time
from pathlib import Path

from tensile_triton.resources import LIBRARIES
from tensile_triton.runtime.devices import default_device, target_of
from tensile_triton.selection import select
from tensile_triton.selection.library.files import read_library
from tensile_triton.selection.registry import libraries_for
from tensile_triton.tuning.measurement import Effort
from tensile_triton.tuning.search.candidates import candidates
from tensile_triton.tuning.search.runner import obstacle, search
from tensile_triton.workloads import read_workloads


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lists", nargs="*", type=Path, default=[Path(__file__).with_name("blind.csv")])
    parser.add_argument("--budget", type=float, help="seconds for the search")
    options = parser.parse_args()
    device = default_device()
    target = target_of(device)

    for path in sorted(LIBRARIES.glob("*.yaml")):
        start = time.perf_counter()
        read_library(path)
        print(f"loading {path.name}: {1e3 * (time.perf_counter() - start):.0f} ms")
    libraries, usages = libraries_for(target), read_workloads(options.lists)
    usages = {p: usage for p, usage in usages.items() if not any(library.winner(p) for library in libraries)}
    costs = []
    for problem in usages:
        start = time.perf_counter()
        select(problem, target)
        costs.append(1e3 * (time.perf_counter() - start))
    print(f"selecting for a new shape: median {statistics.median(costs):.2f} ms, longest {max(costs):.2f} ms")

    problems = [problem for problem in usages if not obstacle(problem, target)]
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
        parser.error("no shape was timed; that needs a GPU, or very small shapes")
    mean, worst = statistics.geometric_mean(shares), min(shares)
    print(f"the pick's speed over the best, on {len(shares)} shapes: geometric mean {mean:.3f}, worst {worst:.2f}")


if __name__ == "__main__":
    main()
