"""From a problem and a solution to Triton source. Pure functions, which need neither a GPU nor Triton."""

from .lower import TABLE, lower, uncleared
from .render import render, template
from .spec import KernelSpec
from .step import Step

__all__ = ["TABLE", "KernelSpec", "Step", "lower", "render", "template", "uncleared"]
