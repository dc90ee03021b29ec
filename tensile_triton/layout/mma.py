"""The matrix multiply-accumulate that a target uses for a problem: its instruction, input types and accumulator."""

import functools
from typing import NamedTuple

from ..backends import backend_of
from ..dtypes import COMPLEX, DTYPES, E8M0, FP4, FP8, common_type
from ..problem import Format, Outline, Problem
from ..resources import EVERY_TRITON, Release, triton_release
from ..targets import Target

_MX_STEP = 128  # the k of the instruction that takes MX scales
_TF32_SIGNIFICAND = 11


class Mma(NamedTuple):
    instruction: str  # "dot", "dot_scaled" or "complex_dot"
    inputs: tuple[str, str]  # the types of a and b that it is given
    product: str  # the type that it sums in
    accumulator: str  # the type of the whole sum, which differs if each k-step's dot is scaled first
    tf32: bool = False
    converts: bool = False  # the operands have to pass through registers
    promotes: bool = False  # each k-step's dot is scaled, and then added to the accumulator
    oldest_triton: Release = EVERY_TRITON  # that compiles it correctly

    @property
    def registers(self) -> int:
        """For each element of the tile."""
        return max(1, DTYPES[self.accumulator].itemsize // 4) * (1 + self.promotes)


def mma_for(outline: Outline, target: Target, block_k: int) -> Mma:
    return _mma(outline, target, block_k >= _MX_STEP)


def working_type(problem: Problem, accumulator: str) -> str:
    """The type that the epilogue computes in: float32, unless an output holds digits that float32 would lose."""
    if accumulator in ("float64", *COMPLEX):
        return accumulator
    outputs = {problem.operands[name].dtype for name in problem.outputs}
    if "int32" not in outputs and not (accumulator == "int32" and "float64" in outputs):
        return "float32"
    only_stores = len(problem.graph.nodes) == 2
    return "int32" if accumulator == problem.d.dtype and only_stores else "float64"


def widening(problem: Problem, target: Target, block_k: int) -> str | None:
    """A note that the operands are widened before they are multiplied, with the cure; or None if they are not."""
    types, inputs = problem.compute_types, mma_for(problem.outline, target, block_k).inputs
    if inputs == types:
        return None
    native, mx = " or ".join(target.fp8_products), problem.arithmetic == "mx" or FP4 in types
    if mx and mma_for(problem.outline, target, _MX_STEP).inputs == types:
        cure = f"the MX instruction needs a block_k of at least {_MX_STEP}"
    elif mx and target.mx:
        cure = "for the MX instruction, give both as OCP fp8 or fp4 with an E8M0 scale for each 32 along k"
    elif mx:
        cure = f"{target.name} has no MX instruction, so {native or 'bfloat16'} operands without MX scales are faster"
    elif not set(types) <= set(FP8):
        cure = "operands of one type need no conversion"
    elif not native:
        cure = f"{target.name} has no fp8 instruction, so bfloat16 or int8 operands are faster"
    elif set(types) <= set(target.fp8_products):
        cure = "upgrade to Triton 3.7 or later, which multiplies e5m2 by e4m3 correctly"
    else:
        cure = f"for the fp8 instruction of {target.name}, give both as {native}"
    return f"{' by '.join(dict.fromkeys(types))} is widened to {inputs[0]} in the kernel; {cure}"


@functools.lru_cache(1024)
def _mma(outline: Outline, target: Target, long_step: bool) -> Mma:
    formats, types, rounds = outline.operand_formats, outline.compute_types, outline.rounds
    tf32, precise = outline.tf32 and target.tf32, outline.high_precision_accumulate
    (a, b), common, backend = types, common_type(*types), backend_of(target)
    if common in COMPLEX:
        return Mma("complex_dot", (common, common), common, common, tf32, converts=True)
    if target.mx and long_step and not rounds and all(item.is_mx for item in formats):
        return Mma("dot_scaled", types, "float32", "float32")

    oldest = backend.mixed_fp8_needs(long_step) if a != b else EVERY_TRITON
    native = a == b == "int8" or ({a, b} <= set(target.fp8_products) and triton_release() >= oldest)
    if scaled := any(item.scales_elements for item in formats):
        common, exact_in_tf32 = _holding_scaled_values(types, formats)
        tf32 = tf32 or (exact_in_tf32 and target.tf32 and backend.tf32_precision == "tf32")
    inputs = types if native and not scaled else (common, common)
    promotes = any(item.scales_dot for item in formats)
    product = {"int8": "int32", "float64": "float64"}.get(inputs[0], "float32")
    if inputs[0] == "float16" and not precise and not promotes:
        product = "float16"
    return Mma(
        "dot",
        inputs,
        product,
        accumulator="float32" if promotes and product == "int32" else product,
        tf32=tf32 and inputs[0] == "float32",
        converts=rounds or scaled or inputs != types,
        promotes=promotes,
        oldest_triton=oldest if inputs == types else EVERY_TRITON,
    )


def _holding_scaled_values(types: tuple[str, str], formats: tuple[Format, ...]) -> tuple[str, bool]:
    """A type in which an element times its MX scale is exact, and whether TF32 is one. float16 lacks the range."""
    scales = [item.scale_type if item.scales_elements else None for item in formats]
    bits = max(
        DTYPES[x].significand + DTYPES[scale or E8M0].significand for x, scale in zip(types, scales, strict=True)
    )
    if bits <= DTYPES["bfloat16"].significand:
        return "bfloat16", False
    return "float64" if "float64" in types else "float32", bits <= _TF32_SIGNIFICAND
