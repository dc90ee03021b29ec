"""Which libraries are in use."""

import functools
import os
import warnings
from dataclasses import replace
from pathlib import Path

from ..errors import LibraryError
from ..paths import user_path
from ..resources import LIBRARIES, cache_folder
from ..targets import Target
from .documents import library_files
from .estimate import rescaled, safe_library
from .files import read_library
from .library import Library

_given: list[Library] = []


def libraries_for(target: Target) -> list[Library]:
    """In the order that they are asked: those given, those in TENSILE_TRITON_LIBRARY, the user's, the shipped one."""
    return list(_in_use(target, os.environ.get("TENSILE_TRITON_LIBRARY", ""), cache_folder()))


def user_library_path(target: str) -> Path:
    """Where tuning writes unless it is told otherwise."""
    return cache_folder() / "libraries" / f"{target}.yaml"


def use(library: Library) -> None:
    """Put a library ahead of all the others."""
    _given[:] = [library, *(other for other in _given if other != library)]
    _in_use.cache_clear()


@functools.cache
def shipped_library(target: str) -> Library | None:
    path = LIBRARIES / f"{target}.yaml"
    return read_library(path) if path.exists() else None


@functools.cache
def _in_use(target: Target, names: str, folder: Path) -> tuple[Library, ...]:
    """`folder` is the cache's, and is here so that moving it has an effect."""
    shipped = shipped_library(target.family)
    found = [
        *_given,
        *_named(names),
        _user_library(user_library_path(target.name)),
        shipped and rescaled(shipped, target),
    ]
    linked: list[Library] = []
    for library in reversed(found):
        if library and library.serves(target):
            linked.insert(0, replace(library, behind=linked[0] if linked else safe_library(target)))
    return tuple(linked)


@functools.cache
def _named(names: str) -> tuple[Library, ...]:
    paths = []
    for path in (user_path(name.strip()) for name in names.split(os.pathsep) if name.strip()):
        if os.path.exists(path):
            paths += library_files(path)
        else:  # tuning may be about to write it
            warnings.warn(f"TENSILE_TRITON_LIBRARY names {path}, which does not exist", stacklevel=2)
    return tuple(map(read_library, paths))


def _user_library(path: Path) -> Library | None:
    """Like anything else in the cache folder it may be damaged, which must not stop a product."""
    try:
        return read_library(path) if os.path.exists(path) else None
    except LibraryError as error:
        warnings.warn(f"the tuned library is not used: {error}", stacklevel=2)
        return None
