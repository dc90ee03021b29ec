"""This installation. Templates and libraries are inside the package once installed, and beside it in a checkout."""

import os
from pathlib import Path

VERSION = "0.1.0"

_PACKAGE = Path(__file__).parent
_ROOT = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

TEMPLATES = _ROOT / "templates"
LIBRARIES = _ROOT / "libraries"


def cache_folder() -> Path:
    default = Path(os.environ.get("XDG_CACHE_HOME") or "~/.cache", "tensile_triton")
    return Path(os.path.expanduser(os.environ.get("TENSILE_TRITON_CACHE") or default)).absolute()
