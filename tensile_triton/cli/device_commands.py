"""The commands that examine this machine."""

import typer

from .app import Json, app, present


@app.command("doctor", epilog="Example: tensile-triton doctor")
def doctor_command(as_json: Json = False) -> None:
    """Versions, devices and folders, and what is wrong with them. It exits 1 if something is."""
    from ..diagnosis.doctor import examine
    from .diagnosis import show_machine

    report = examine()
    present(report, show_machine, as_json)
    if report["problems"]:
        raise typer.Exit(1)
