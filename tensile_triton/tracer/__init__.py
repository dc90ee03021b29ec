"""From an epilogue written in torch to its graph."""

from .binding import bind
from .closures import fingerprint

__all__ = ["bind", "fingerprint"]
