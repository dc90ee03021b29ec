"""Runs the assembly text of gfx942 and gfx950 kernels on a CPU, in numpy.

It shows that the compiled code gives the right numbers, stays inside its tensors, and waits at its barriers and for its
copies to LDS. It cannot show time, hazards, the waits for loads to registers, cache coherence, races between
workgroups, or the last bits of matrix and transcendental instructions. Whatever it does not know, it refuses.
"""

from .assembly import EmulationError
from .memory import Array
from .program import ARCHITECTURES, Program

__all__ = ["ARCHITECTURES", "Array", "EmulationError", "Program"]
