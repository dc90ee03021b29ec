"""Naming a file, and writing one safely."""

import errno
import os
import tempfile
import uuid
from contextlib import AbstractContextManager
from pathlib import Path

from .errors import ArgumentError, ArgumentTypeError

DRAFT = r"\.[0-9a-f]{32}\.draft"  # the name of what a killed writer leaves behind


def user_path(path: str | os.PathLike[str], argument: str = "path") -> Path:
    """As a shell would take it: a leading ~ is a home folder."""
    if not isinstance(path, str | os.PathLike):
        raise ArgumentTypeError(f"{argument} must name a file, but is of the type {type(path).__name__}")
    if not (name := os.fsdecode(path)) or "\0" in name:
        raise ArgumentError(f"{argument} must name a file, but is {name!r}")
    return Path(os.path.expanduser(name))


def real_path(path: Path) -> Path:
    """Past any links. `Path.resolve` would raise a RuntimeError at a loop of them."""
    return Path(os.path.realpath(path))


def make_parent(path: Path) -> None:
    """If a file is in the way, it is the writing that fails, with an error that says so."""
    if not os.path.lexists(path.parent):
        path.parent.mkdir(parents=True, exist_ok=True)


def check_writable(path: Path) -> None:
    """Raise the OSError that writing the file would, and change nothing. Permissions alone do not tell."""
    try:
        os.close(os.open(path, os.O_WRONLY | os.O_NONBLOCK))
    except FileNotFoundError:
        tempfile.TemporaryFile(dir=real_path(path).parent).close()


def replace_file(path: Path, content: bytes) -> None:
    """By renaming, so that no reader ever sees half a file."""
    draft = path.with_name(f".{uuid.uuid4().hex}.draft")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def save_file(path: Path, content: bytes) -> None:
    """To a name that a user gave. A link keeps pointing at the file, and a pipe or a device is not replaced."""
    if os.path.lexists(path := real_path(path)) and not path.is_file():
        raise OSError(errno.EINVAL, "it is not a file")
    replace_file(path, content)


def lock_for(path: Path, seconds: float = -1) -> AbstractContextManager[object]:
    """For a file that many processes update. By default it waits for ever."""
    from filelock import FileLock  # it is slow to import

    lock = path.with_name(f".{path.name}.lock")
    check_writable(lock)  # filelock takes some failures to make its file for another's hold on it, and waits
    return FileLock(lock, timeout=seconds)
