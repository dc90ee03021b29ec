"""The command line. Each command imports what it needs when it runs, so that help and errors come at once."""

import json
import sys
from collections.abc import Callable
from typing import Annotated, Any

import typer

from ..errors import Error

app = typer.Typer(
    help="A JIT compiler for fused matrix multiplication.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)

Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
_MOST = 2**40


@app.command("demo", epilog="Example: tensile-triton demo")
def demo_command(as_json: Json = False) -> None:
    """One fused GEMM, start to end: the choice, the source, the AMD build, the result and, on a GPU, the time."""
    from . import demo

    report = demo.report()
    _print(report, demo.show, as_json)
    if report["fault"]:
        raise typer.Exit(1)


@app.command("explain", epilog="Example: tensile-triton explain 4096 11008 4096 --layout NT --target mi300x")
def explain_command(
    m: Annotated[int, typer.Argument(min=0, max=_MOST, help="Rows of a.")],
    n: Annotated[int, typer.Argument(min=0, max=_MOST, help="Columns of b.")],
    k: Annotated[int, typer.Argument(min=0, max=_MOST, help="Columns of a, and rows of b.")],
    dtype: Annotated[str, typer.Option(help="The operands' type, such as bf16, fp16, fp32 or e4m3fnuz.")] = "bfloat16",
    target: Annotated[
        str | None, typer.Option(help="Such as gfx942 or h100. The default is this GPU, or gfx942.")
    ] = None,
    layout: Annotated[str, typer.Option(help="N (row-major) or T for each operand. A linear layer is NT.")] = "NN",
    batch: Annotated[int, typer.Option(min=0, max=_MOST, help="Independent products.")] = 1,
    source: Annotated[bool, typer.Option("--source", help="Add the Triton source.")] = False,
    assembly: Annotated[bool, typer.Option("--assembly", help="Compile, and add the assembly.")] = False,
    as_json: Json = False,
) -> None:
    """What would run for (M, K) @ (K, N), and why. It needs no GPU."""
    from ..dtypes import parse_dtype
    from ..problem import plain_problem
    from . import explain

    problem = plain_problem(m, n, k, batch, layout.strip().upper(), parse_dtype(dtype))
    _print(explain.report(problem, explain.choose_target(target), source, assembly), explain.show, as_json)


def _print(report: dict[str, Any], show: Callable[[dict[str, Any]], None], as_json: bool) -> None:
    if as_json:
        print(json.dumps(report, indent=2))
    else:
        show(report)


def main() -> None:
    try:
        app(prog_name="tensile-triton")
    except Error as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(2)
