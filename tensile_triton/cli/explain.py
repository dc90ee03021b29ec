"""`explain`: the choice for a problem, as data and as text."""

import dataclasses
from typing import Any

from rich import box
from rich.console import Console
from rich.syntax import Syntax
from rich.table import Table

from .. import targets
from ..codegen import lower, render
from ..problem import Problem
from ..selection import select

console = Console(markup=False, highlight=False, soft_wrap=True)

_SHOWN = 6  # candidates in the text; the JSON has them all


def choose_target(name: str | None) -> targets.Target:
    if name is not None:
        return targets.named(name)
    from ..runtime.devices import default_device, target_of

    present = target_of(default_device())
    return targets.named("gfx942") if present == targets.CPU else present


def report(problem: Problem, target: targets.Target, source: bool, assembly: bool) -> dict[str, Any]:
    ranking = select(problem, target)
    solution = ranking.candidates[0].solution
    specs = [step.spec for step in lower(problem, solution, target)]
    found: dict[str, Any] = {
        "problem": str(problem),
        "m": problem.m,
        "n": problem.n,
        "k": problem.k,
        "batch": problem.batch,
        "layout": problem.layout,
        "dtype": problem.b.dtype,
        "operation_identifier": problem.operation_identifier,
        "digest": problem.digest,
        "target": target.name,
        "solution": dataclasses.asdict(solution),
        "reason": ranking.reason,
        "candidates": [
            {"name": str(item.solution), "projected_us": item.projected_us, **item.granularities._asdict()}
            for item in ranking.candidates
        ],
        "rejected": [{"name": str(rejected), "reason": reason} for rejected, reason in ranking.rejected.items()],
    }
    if source:
        found["source"] = render(*specs)
    if assembly:
        from ..runtime.kernel import build

        kernels = [build(spec) for spec in specs]
        figures = ("registers", "spills", "shared_memory")
        found["kernels"] = [{"name": k.spec.name} | {name: getattr(k, name) for name in figures} for k in kernels]
        found["assembly"] = "\n".join(kernel.assembly for kernel in kernels)
    return found


def show(found: dict[str, Any]) -> None:
    console.print(f"Problem   {found['problem']} ({found['operation_identifier']})")
    console.print(f"Target    {found['target']}")
    console.print(f"Solution  {found['candidates'][0]['name']}")
    console.print(f"Reason    {found['reason']}")
    table = Table("Candidate", box=box.SIMPLE_HEAD, caption="Times are projections. Shares are of what is put to use.")
    for heading in ("µs", "m", "n", "units"):
        table.add_column(heading, justify="right")
    for item in found["candidates"][:_SHOWN]:
        shares = (f"{item[name]:.0%}" for name in ("tile_m", "tile_n", "compute_units"))
        table.add_row(item["name"], f"{item['projected_us']:.1f}", *shares)
    console.print(table, soft_wrap=False)
    for item in found["rejected"][:_SHOWN]:
        console.print(f"Rejected  {item['name']}: {item['reason']}")
    if "source" in found:
        source = found["source"]
        console.print()
        console.print(Syntax(source, "python", background_color="default") if console.is_terminal else source)
    for kernel in found.get("kernels", ()):
        resources = "{registers} registers, {spills} spills, {shared_memory} bytes of shared memory".format(**kernel)
        console.print(f"Built     {kernel['name']} for {found['target']}: {resources}")
    if "assembly" in found:
        print(found["assembly"])
