"""Running a kernel's compiled AMD code on CPU tensors, in the emulator."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import torch

from ..codegen import Step
from ..emulator import ARCHITECTURES, Argument, Program
from ..errors import UnsupportedError
from .bridge.launcher import Launch
from .kernel import Builder

_INTEGERS = {1: torch.int8, 2: torch.int16, 4: torch.int32, 8: torch.int64}


def emulated_launch(step: Step, build: Builder) -> Launch:
    spec = step.spec
    if spec.target.name not in ARCHITECTURES:
        known = f"the emulator knows only the instructions of {' and '.join(ARCHITECTURES)}"
        raise UnsupportedError(f"a plan for {spec.target.name} can be compiled but cannot run on the CPU: {known}")
    kernel = build(spec)
    program = Program(kernel.assembly, spec.solution.warps, kernel.shared_memory)
    outputs = (spec.output, "aux", "amax")
    integers = {
        integer.name: np.int64(value) if integer.wide else np.int32(value)
        for integer, value in zip(spec.integers, step.integers, strict=True)
    }

    def launch(values: Mapping[str, Any]) -> None:
        tensors = {tensor.name: _array(values[tensor.name], tensor.name in outputs) for tensor in spec.tensors}
        with np.errstate(over="ignore"):  # a number beyond float32 becomes infinity, as in a real launch
            numbers = {name: np.float32(values[name]) for name in spec.numbers}
        program.run(step.programs, {**tensors, **numbers, **integers})

    return launch


def _array(tensor: torch.Tensor, writeable: bool) -> Argument:
    """The same memory with the same strides, as integers since numpy has no bfloat16 or fp8."""
    array = tensor.detach().view(_INTEGERS[tensor.itemsize]).numpy()
    if not writeable:
        array.flags.writeable = False
    return array
