"""Naming a file, and replacing one."""

import os
import uuid
from pathlib import Path

from .errors import ArgumentTypeError

DRAFT = r"\.[0-9a-f]{32}\.draft"  # the name of what a killed writer leaves behind


def user_path(path: str | os.PathLike[str], argument: str = "path") -> Path:
    """As a shell would take it: a leading ~ is a home folder."""
    if not isinstance(path, str | os.PathLike):
        raise ArgumentTypeError(f"{argument} must name a file, but is of the type {type(path).__name__}")
    return Path(os.path.expanduser(path))


def replace_file(path: Path, content: bytes) -> None:
    """By renaming, so that no reader ever sees half a file."""
    draft = path.with_name(f".{uuid.uuid4().hex}.draft")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
