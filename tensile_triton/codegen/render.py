"""From specs to a Python file that imports only Triton. The templates decide which lines exist."""

import functools

import jinja2

from ..dtypes import DTYPES
from ..resources import TEMPLATES
from .epilogue import Terms
from .expressions import address, call, contract, outer_indices, parameters
from .spec import KernelSpec
from .tiling import Tiling


def render(*specs: KernelSpec) -> str:
    as_bits = [tensor for spec in specs for tensor in spec.tensors if tensor.as_bits]
    source = (
        _environment()
        .get_template("file.py.jinja")
        .render(
            first=specs[0],
            kernels=[(spec, Tiling(spec), Terms(spec)) for spec in specs],
            decoded=dict.fromkeys(DTYPES[tensor.dtype] for tensor in as_bits if tensor.name not in ("d", "aux")),
            encoded=dict.fromkeys(DTYPES[tensor.dtype] for tensor in as_bits if tensor.name in ("d", "aux")),
        )
    )
    return source.strip() + "\n"


@functools.cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update({item.__name__: item for item in (address, call, contract, outer_indices, parameters)})
    return environment
