"""The types that are packed into registers, and how to read their values."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ..dtypes import DTYPES, FNUZ_FP8, OCP_FP8, Float8
from .memory import Array


@dataclass(frozen=True)
class Format:
    bits: int
    values: Callable[[Array], Array]  # from rows of 32-bit words to rows of the elements in them


def _small_floats(bits: int, mantissa: int, bias: int) -> Array:
    """The value of each code, if none were set aside for infinity or NaN."""
    code = np.arange(1 << bits - 1)
    exponent, fraction = code >> mantissa, code % (1 << mantissa) / (1 << mantissa)
    sizes = ((exponent > 0) + fraction) * 2.0 ** (np.maximum(exponent, 1) - bias)
    return np.concatenate([sizes, -sizes])


def _float8(dtype: Float8) -> Format:
    table = _small_floats(8, dtype.mantissa, dtype.bias)
    beyond = np.flatnonzero(np.abs(table) > dtype.largest)
    table[beyond] *= np.where(beyond % (1 << dtype.mantissa), np.nan, np.inf)
    if dtype.fnuz:
        table[0x80] = np.nan
    return Format(8, lambda words: table.take(words.view(np.uint8)))


def _float4() -> Format:
    byte = np.arange(256)
    pairs = _small_floats(4, 1, 1)[np.stack([byte & 15, byte >> 4], axis=1)]
    return Format(4, lambda words: pairs[words.view(np.uint8)].reshape(*words.shape[:-1], -1))


_COMMON = {
    "f64": Format(64, lambda words: words.view(np.float64)),
    "f32": Format(32, lambda words: words.view(np.float32)),
    "xf32": Format(32, lambda words: (words & 0xFFFFE000).view(np.float32)),  # truncated to 10 bits of mantissa
    "f16": Format(16, lambda words: words.view(np.float16)),
    "bf16": Format(16, lambda words: (words.view(np.uint16).astype(np.uint32) << 16).view(np.float32)),
    "i8": Format(8, lambda words: words.view(np.int8)),
    "fp4": _float4(),
}
_FLOAT8 = {name: _float8(dtype) for name, dtype in DTYPES.items() if isinstance(dtype, Float8)}

# By architecture and then by the name in opcodes, since each architecture means its own dialect by fp8 and bf8.
FORMATS = {
    architecture: _COMMON | {"fp8": _FLOAT8[e4m3], "bf8": _FLOAT8[e5m2]}
    for architecture, (e4m3, e5m2) in (("gfx942", FNUZ_FP8), ("gfx950", OCP_FP8))
}

E8M0 = np.append(2.0 ** np.arange(-127, 128), np.nan)  # the value of each code of an MX scale
