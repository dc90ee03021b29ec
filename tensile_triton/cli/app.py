"""What every command shares."""

import json
from collections.abc import Callable
from typing import Annotated, TypeVar

import typer

app = typer.Typer(
    help="A JIT compiler for fused matrix multiplication.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)

Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Report = TypeVar("Report")


def present(report: Report, show: Callable[[Report], None], as_json: bool) -> None:
    if as_json:
        print(json.dumps(report, indent=2))
    else:
        show(report)
