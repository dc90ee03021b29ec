"""The commands that take a workload, and those of the cache."""

from pathlib import Path
from typing import Annotated

import typer

from ..errors import ArgumentError
from .app import Json, app, present

Workloads = Annotated[
    list[Path],
    typer.Argument(metavar="WORKLOAD...", help="CSV, YAML, hipblaslt-bench logs, TunableOp files or recordings."),
]

cache_app = typer.Typer(help="The folder of compiled kernels.", no_args_is_help=True, rich_markup_mode=None)
app.add_typer(cache_app, name="cache", epilog="Example: tensile-triton cache info")


@app.command("tune", epilog="Example: tensile-triton tune shapes.csv --budget 120")
def tune_command(
    workloads: Workloads,
    budget: Annotated[float | None, typer.Option(metavar="SECONDS", help="Stop after this long.")] = None,
    output: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The library to add to. The default is read by every process.")
    ] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only list the distinct problems.")] = False,
    exhaustive: Annotated[bool, typer.Option("--exhaustive", help="Time every candidate.")] = False,
    fresh: Annotated[bool, typer.Option("--fresh", help="Measure again what the journal already has.")] = False,
    ratings_only: Annotated[
        bool, typer.Option("--ratings-only", help="Write no winners, and rate kernels for all sizes.")
    ] = False,
    refit: Annotated[bool, typer.Option("--refit", help="Measure nothing: write --output from its journal.")] = False,
    as_json: Json = False,
) -> None:
    """Time solutions for a workload, and write the winners to a library. Run it again to resume."""
    from ..workloads import describe, read_workloads
    from . import workload_reports

    if dry_run:
        usages = read_workloads(workloads)
        return present([describe(*item) for item in usages.items()], workload_reports.show_problems, as_json)
    if refit and not output:
        raise ArgumentError("--refit needs --output, which has the journal beside it")
    from ..tuning import session

    if refit and output:
        report = session.refit(read_workloads(workloads), output, ratings_only)
    else:
        options = {"exhaustive": exhaustive, "ratings_only": ratings_only, "fresh": fresh}
        report = session.tune(workloads, budget=budget, output=output, **options)
    return workload_reports.present_tuning(report, as_json)


@app.command("bench", epilog="Example: tensile-triton bench shapes.csv --suite decode")
def bench_command(
    workloads: Workloads,
    suite: Annotated[list[str] | None, typer.Option(help="Only this suite; may be repeated.")] = None,
    as_json: Json = False,
) -> None:
    """Check and time each problem beside torch. It exits 1 if any of our results is wrong or missing."""
    from ..workloads import read_workloads
    from . import workload_reports

    usages = read_workloads(workloads)
    suites = {usage.suite.lower() for usage in usages.values()}
    wanted = {name.strip().lower() for name in suite or ()} or suites
    if unknown := wanted - suites:
        known = ", ".join(sorted(suites - {""})) or "none"
        raise ArgumentError(f"the workload has no suite {min(unknown)!r}; it has {known}")
    from ..tuning.benchmark import benchmark

    report = benchmark({problem: usage for problem, usage in usages.items() if usage.suite.lower() in wanted})
    present(report, workload_reports.show_benchmark, as_json)
    if any("not_measured" in row for row in report["problems"]):
        raise typer.Exit(1)


@app.command("precompile", epilog="Example: tensile-triton precompile shapes.csv --target mi300x")
def precompile_command(
    workloads: Workloads,
    target: Annotated[
        str | None, typer.Option(help="Such as gfx942 or h100. The default is this GPU, or gfx942.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Fill the cache, so that serving this workload compiles nothing. It needs no GPU."""
    from ..workloads import read_workloads
    from . import explain, workload_reports

    problems, chosen = list(read_workloads(workloads)), explain.choose_target(target)
    from ..tuning.precompile import precompile

    report = precompile(problems, chosen)
    present(report, workload_reports.show_precompiled, as_json)
    if report["failures"]:
        raise typer.Exit(1)


@cache_app.command("info", epilog="Example: tensile-triton cache info --json")
def cache_info_command(as_json: Json = False) -> None:
    """Where the cache is, and what it holds."""
    from . import cache

    present(cache.info(), cache.show_info, as_json)


@cache_app.command("clear", epilog="Example: tensile-triton cache clear")
def cache_clear_command(as_json: Json = False) -> None:
    """Delete the compiled kernels and their sources. Tuned libraries, and anything else in the folder, stay."""
    from . import cache

    present(cache.clear(), cache.show_cleared, as_json)
