"""The command line. Each command imports what it needs when it runs, so that help and errors come at once."""

import io
import sys
import warnings

from ..errors import Error
from . import device_commands, kernel_commands, library_commands, running, tuning_commands  # noqa: F401
from .app import app


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # reports hold µ, and users' own text
    warnings.formatwarning = lambda message, *_, **__: f"Warning: {message}\n"
    try:
        app(prog_name="tensile-triton")
    except Error as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(2)
