"""The data types that kernels read and write, under torch's names."""

from dataclasses import dataclass

from .errors import ArgumentError


@dataclass(frozen=True)
class DataType:
    name: str
    itemsize: int
    triton: str  # its name in triton.language
    signature: str  # its name in a compiled kernel's signature


@dataclass(frozen=True)
class Float8(DataType):
    """An 8-bit float, described well enough to convert it with integer operations."""

    mantissa: int  # bits
    bias: int
    largest: float
    fnuz: bool  # the dialect of gfx942: no infinity, and the pattern of -0 is the only NaN


DTYPES = {
    dtype.name: dtype
    for dtype in (
        DataType("float64", 8, "float64", "fp64"),
        DataType("float32", 4, "float32", "fp32"),
        DataType("float16", 2, "float16", "fp16"),
        DataType("bfloat16", 2, "bfloat16", "bf16"),
        Float8("float8_e4m3fn", 1, "float8e4nv", "fp8e4nv", mantissa=3, bias=7, largest=448.0, fnuz=False),
        Float8("float8_e5m2", 1, "float8e5", "fp8e5", mantissa=2, bias=15, largest=57344.0, fnuz=False),
        Float8("float8_e4m3fnuz", 1, "float8e4b8", "fp8e4b8", mantissa=3, bias=8, largest=240.0, fnuz=True),
        Float8("float8_e5m2fnuz", 1, "float8e5b16", "fp8e5b16", mantissa=2, bias=16, largest=57344.0, fnuz=True),
    )
}
OCP_FP8 = ("float8_e4m3fn", "float8_e5m2")
FNUZ_FP8 = ("float8_e4m3fnuz", "float8_e5m2fnuz")
FP8 = OCP_FP8 + FNUZ_FP8
OPERAND_TYPES = ("float32", "float16", "bfloat16", *FP8)

_SHORT_FORMS = {
    **dict.fromkeys(("fp32", "f32", "float"), "float32"),
    **dict.fromkeys(("fp16", "f16", "half"), "float16"),
    "bf16": "bfloat16",
    "e4m3": "float8_e4m3fn",
    **{name.removeprefix("float8_"): name for name in FP8},
}


def parse_dtype(text: str) -> str:
    """torch's name for an operand type as a person would type it."""
    name = text.strip().lower().removeprefix("torch.")
    name = _SHORT_FORMS.get(name, name)
    if name not in OPERAND_TYPES:
        raise ArgumentError(f"dtype {text!r} is not one of {', '.join(OPERAND_TYPES)}")
    return name
