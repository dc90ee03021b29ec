"""The hook by which a value of any layer is shown. The views are built on all of them, so they are found by name."""

from importlib import import_module
from typing import Any, TypeVar

Kind = TypeVar("Kind", bound=type)


def displayed(kind: Kind) -> Kind:
    """Give a class its page: as HTML in Jupyter, as text in IPython, and as `str` unless it has one of its own.

    A base class would not do, since IPython prefers a subclass's `__repr__` to an inherited `_repr_pretty_`.
    """
    for name, method in {"_repr_html_": _html, "_repr_pretty_": _pretty, "__str__": _text}.items():
        if name not in vars(kind):
            setattr(kind, name, method)
    return kind


def _page(value: object) -> Any:
    return import_module(".notebook.views", __package__).page_of(value)


def _html(value: object) -> str:
    return str(_page(value).html())


def _text(value: object) -> str:
    return str(_page(value).text())


def _pretty(value: object, printer: Any, cycle: bool) -> None:
    """An item of a list keeps to its `repr`."""
    printer.text(repr(value) if len(printer.stack) > 1 else _text(value))
