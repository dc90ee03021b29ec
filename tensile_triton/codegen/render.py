"""From specs to a Python file that imports only Triton. The templates decide which lines exist."""

import functools
import textwrap
from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

import jinja2

from ..dtypes import DTYPES
from ..resources import TEMPLATES
from ..solution import panels
from .spec import KernelSpec, TensorSpec

_WIDTH = 116


def render(*specs: KernelSpec) -> str:
    return _environment().get_template("file.py.jinja").render(specs=specs).strip() + "\n"


@functools.cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(DTYPES=DTYPES, address=_address, call=_call, contract=_contract, sides=_sides)
    return environment


class _Side(NamedTuple):
    """One panel of a tile's side, as the source spells it."""

    suffix: str  # of its variables; empty if it is the only one
    offset: int
    size: int
    extent: str


def _sides(block: int, constant: str) -> list[_Side]:
    if len(found := panels(block)) == 1:
        return [_Side("", 0, block, constant)]
    return [_Side(str(at), offset, size, str(size)) for at, (offset, size) in enumerate(found)]


def _address(tensor: TensorSpec, indices: Mapping[str, str], without: str = "") -> str:
    """The pointer arithmetic for a tensor. An axis missing from `indices` is indexed by a variable of its name."""
    terms = [
        indices.get(axis, axis) + ("" if axis == tensor.contiguous else f" * {tensor.name}_{axis}")
        for axis in reversed(tensor.axes)
        if axis != without
    ]
    return " + ".join([tensor.name, *terms])


def _call(head: str, arguments: Iterable[str], indent: int = 0) -> str:
    """`head(arguments)`, wrapped to the width of the file."""
    unbreakable = ", ".join(argument.replace(" ", "\0") for argument in arguments)
    opening = " " * indent + head + "("
    lines = textwrap.wrap(unbreakable + ")", _WIDTH, initial_indent=opening, subsequent_indent=" " * len(opening))
    return "\n".join(lines).replace("\0", " ").lstrip()


def _contract(spec: KernelSpec) -> str:
    """A comment with what the text of a kernel leaves out: its types, its options, and the compiler's assumptions."""
    groups: dict[str, list[str]] = defaultdict(list)
    for tensor in spec.tensors:
        dtype = tensor.dtype + " as uint8" * tensor.as_bits
        for box in tensor.boxes:
            groups[f"{dtype}, TMA descriptor {list(box)}"].append(tensor.descriptor(box))
        if not tensor.boxes:
            groups[f"{dtype}, {tensor.alignment}-byte aligned" + ", within 2 GiB" * tensor.near].append(tensor.name)
    for integer in spec.integers:
        if integer.multiple > 1:
            groups[f"divisible by {integer.multiple}"].append(integer.name)
    options = ", ".join(f"{name}={value}" for name, value in spec.options.items())
    lines = [f"Launch with {options}.", *(f"{', '.join(names)}: {traits}" for traits, names in groups.items())]
    return "\n".join(f"# {line}" for line in lines)
