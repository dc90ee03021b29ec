"""Check every kernel of the shipped gfx942 and gfx950 libraries in the emulator: python -m bench.emulate [TARGET...]"""

import argparse
import sys
from collections.abc import Iterator
from dataclasses import replace

from tensile_triton import Error, Solution
from tensile_triton.emulator import ARCHITECTURES
from tensile_triton.measure.arguments import arguments_for
from tensile_triton.measure.checking import check, planned
from tensile_triton.problem import Problem
from tensile_triton.selection import select
from tensile_triton.targets import TARGETS, Target

from .kinds import kinds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", default=ARCHITECTURES)
    runs = wrong = 0
    for name in parser.parse_args().targets:
        for problem, solution in _jobs(TARGETS[name]):
            runs += 1
            try:
                check(run=planned(name, solution=solution), **arguments_for(problem, "cpu"))
            except (AssertionError, Error) as error:
                wrong += 1
                print(f"{name}, {solution}, {problem}: {error}", flush=True)
    print(f"{wrong} of {runs} wrong")
    sys.exit(wrong > 0)


def _jobs(target: Target) -> Iterator[tuple[Problem, Solution]]:
    """Each has ragged edges, and enough steps to fill the pipeline and then run the loop."""
    for kind in kinds(target).values():
        for m in (16, 512):
            for candidate in select(kind.problem(m, 512, 4096), target).candidates:
                tile = replace(candidate.solution, split_k=min(2, candidate.solution.split_k))
                k = (tile.stages + 1) * tile.split_k * tile.block_k + 32
                for layout in kind.layouts:
                    yield kind.problem(tile.block_m + 16, tile.block_n - 16 or 32, k, layout), tile


if __name__ == "__main__":
    main()
