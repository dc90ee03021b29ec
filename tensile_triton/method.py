"""How a target multiplies a problem's operands: by which instruction, in which types, and into which type of sum."""

import functools
from typing import NamedTuple

from .dtypes import COMPLEX, DTYPES, E8M0, FP4, FP8, OCP_FP8, common_type
from .problem import Factor, Problem
from .problem.model import LONG_BLOCK, MX_BLOCKS
from .targets import Target

_MX_STEP = 128  # the k of the instruction that takes MX scales
_TF32_SIGNIFICAND = 11


class Method(NamedTuple):
    instruction: str  # "dot", "dot_scaled" or "complex_dot"
    inputs: tuple[str, str]  # the types that it is given
    product: str  # the type that it sums in
    accumulator: str  # the type of the whole sum, which differs if each step's product is scaled first
    tf32: bool = False
    converts: bool = False  # the operands have to pass through registers
    promotes: bool = False  # each step's product is scaled, and then added

    @property
    def registers(self) -> int:
        """For each element of the tile."""
        return max(1, DTYPES[self.accumulator].itemsize // 4) * (1 + self.promotes)


def method(problem: Problem, target: Target, block_k: int) -> Method:
    stored, factors = (problem.b.dtype, problem.a.dtype), (problem.factor_b, problem.factor_a)
    return _method(stored, factors, problem.tf32, problem.high_precision_accumulate, target, block_k >= _MX_STEP)


def working_type(problem: Problem, accumulator: str) -> str:
    """What the epilogue computes in: float32, unless an output can hold digits of a whole number that it would lose."""
    if accumulator in ("float64", *COMPLEX):
        return accumulator
    outputs = {problem.operands[name].dtype for name in problem.outputs}
    if "int32" not in outputs and not (accumulator == "int32" and "float64" in outputs):
        return "float32"
    epilogue = problem.epilogue
    steps = problem.operands.keys() - {"a", "b", "d", "offs"} or epilogue.numbers or epilogue.activation
    return "int32" if accumulator == problem.d.dtype and not steps else "float64"


@functools.lru_cache(1024)
def _method(
    stored: tuple[str, str], factors: tuple[Factor, Factor], tf32: bool, precise: bool, target: Target, long_step: bool
) -> Method:
    a, b = (factor.compute_type or dtype for factor, dtype in zip(factors, stored, strict=True))
    common = common_type(a, b)
    if common in COMPLEX:
        return Method("complex_dot", (common, common), common, common, tf32 and target.tf32, converts=True)
    if target.mx and long_step and all(map(_suits_mx_instruction, stored, factors)):
        return Method("dot_scaled", (a, b), "float32", "float32")

    if any(factor.block in MX_BLOCKS for factor in factors):
        common, exact_in_tf32 = _holding_scaled_values((a, b), factors)
        inputs, tf32 = (common, common), tf32 or exact_in_tf32
    else:
        inputs = (a, b) if a == b == "int8" or _multiplies_fp8(a, b, target) else (common, common)
    promotes = any(factor.block == LONG_BLOCK for factor in factors)
    product = {"int8": "int32", "float64": "float64"}.get(inputs[0], "float32")
    if inputs[0] == "float16" and not precise and not promotes:
        product = "float16"
    return Method(
        "dot",
        inputs,
        product,
        accumulator="float32" if promotes and product == "int32" else product,
        tf32=tf32 and target.tf32 and inputs[0] == "float32",
        converts=inputs != stored or any(factor.compute_type or factor.block in MX_BLOCKS for factor in factors),
        promotes=promotes,
    )


def _suits_mx_instruction(dtype: str, factor: Factor) -> bool:
    return dtype in (*OCP_FP8, FP4) and factor == Factor(block=32, block_type=E8M0)


def _multiplies_fp8(a: str, b: str, target: Target) -> bool:
    if a != b and target.backend == "hip":
        return False  # Triton 3.6 swaps the operands of AMD's matrix instruction without swapping their formats
    return a in FP8 and {a, b} <= set(target.fp8_products)


def _holding_scaled_values(types: tuple[str, str], factors: tuple[Factor, Factor]) -> tuple[str, bool]:
    """A type in which an element times its MX scale is exact, and whether TF32 is one. float16 lacks the range."""
    scales = [factor.block_type if factor.block in MX_BLOCKS else None for factor in factors]
    bits = max(
        DTYPES[x].significand + DTYPES[scale or E8M0].significand for x, scale in zip(types, scales, strict=True)
    )
    if bits <= DTYPES["bfloat16"].significand:
        return "bfloat16", False
    return "float64" if "float64" in types else "float32", bits <= _TF32_SIGNIFICAND
