"""Files in the cache folder. Many processes may share it, anything in it may be damaged, and it may be read-only."""

import functools
import hashlib
import tempfile
from pathlib import Path

from ..paths import replace_file
from ..resources import cache_folder

_LAYOUT = "v1"


def find(name: str) -> Path | None:
    """The file, if it is in the cache and matches the checksum beside it."""
    path = cache_folder() / _LAYOUT / name
    try:
        return path if _checksum(path.read_bytes()) == _checksum_path(path).read_bytes() else None
    except OSError:
        return None


def store(name: str, content: bytes) -> Path:
    """Write to the cache or, if it cannot be written, to a folder that lasts as long as this process."""
    try:
        return _publish(cache_folder() / _LAYOUT / name, content)
    except OSError:
        return _publish(Path(_private_folder().name, name), content)


def _publish(path: Path, content: bytes) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    replace_file(path, content)
    replace_file(_checksum_path(path), _checksum(content))
    return path


@functools.cache
def _private_folder() -> "tempfile.TemporaryDirectory[str]":
    return tempfile.TemporaryDirectory(prefix="tensile_triton_")


def _checksum(content: bytes) -> bytes:
    return hashlib.sha256(content).hexdigest().encode()


def _checksum_path(path: Path) -> Path:
    return path.with_name(f"{path.name}.sha256")
