"""From specs to a Python file that imports only Triton. The templates decide which lines exist."""

import functools
import re

import jinja2

from ..dtypes import DTYPES, FP8
from ..resources import TEMPLATES
from . import conversions, expressions
from .epilogue import Terms
from .spec import KernelSpec
from .tiling import Tiling


def render(*specs: KernelSpec) -> str:
    """The kernels come first, since they show which helpers the file needs."""
    functions = [function for spec in specs for function in filter(None, (spec.member, spec))]
    kernels = "".join(map(_kernel, functions))
    called = set(re.findall(r"(\w+)\(", kernels))
    main = next((function for function in functions if function.tiles_of), functions[0])
    return template("file").render(main=main, functions=functions, called=called, kernels=kernels).strip() + "\n"


def template(name: str) -> jinja2.Template:
    return _environment().get_template(f"{name}.py.jinja")


def _kernel(spec: KernelSpec) -> str:
    parts = {"tiling": Tiling(spec), "terms": Terms(spec)} if spec.product or spec.name in ("reduce", "fixup") else {}
    return template(spec.template).render(spec=spec, **parts)


@functools.cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(vars(expressions) | vars(conversions), DTYPES=DTYPES, FP8=FP8)
    return environment
