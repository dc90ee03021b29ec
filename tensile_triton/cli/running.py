"""`run`."""

import runpy
import sys
from pathlib import Path
from typing import Annotated

import typer

from ..errors import ArgumentError
from .app import app


@app.command(context_settings={"allow_interspersed_args": False})
def run(
    script: Annotated[Path, typer.Argument(help="A Python file. All that follows it is its own.")],
    arguments: Annotated[list[str] | None, typer.Argument(help="The script's arguments.")] = None,
    policy: Annotated[str, typer.Option(help="auto, or always to reroute even what torch does faster.")] = "auto",
    batch_invariant: Annotated[
        bool, typer.Option("--batch-invariant", help="Give a row the same bits in any batch.")
    ] = False,
    cpu: Annotated[bool, typer.Option("--cpu", help="Reroute CPU tensors too, to the slow interpreter.")] = False,
) -> None:
    """Run a script as if it began with tt.enable().

    Example: tensile-triton run train.py --epochs 3
    """
    if not script.is_file():
        raise ArgumentError(f"{script}: there is no such file")
    from ..dropin.switch import enable

    enable(policy, batch_invariant, devices=("cuda", "cpu") if cpu else ("cuda",))
    sys.argv[:] = [str(script), *(arguments or ())]
    sys.path[0] = str(script.resolve().parent)
    try:
        runpy.run_path(str(script), run_name="__main__")
    except Exception as error:  # the script's own failure, which is not to pass for a mistake on the command line
        sys.excepthook(type(error), error, error.__traceback__)
        raise typer.Exit(1) from None
