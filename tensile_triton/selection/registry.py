"""Which libraries are in use."""

import functools

from ..resources import LIBRARIES
from ..targets import Target
from .files import read_library
from .library import Library


def libraries_for(target: Target) -> list[Library]:
    """In the order that they are asked."""
    return list(filter(None, [shipped_library(target.name)]))


@functools.cache
def shipped_library(target: str) -> Library | None:
    path = LIBRARIES / f"{target}.yaml"
    return read_library(path) if path.exists() else None
