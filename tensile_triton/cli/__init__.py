"""The command line. Each command imports what it needs when it runs, so that help and errors come at once."""

import sys

from ..errors import Error
from . import device_commands, kernel_commands, library_commands, tuning_commands  # noqa: F401
from .app import app


def main() -> None:
    try:
        app(prog_name="tensile-triton")
    except Error as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(2)
