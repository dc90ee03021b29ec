"""Matrix instructions. Each sums its products in float64 and rounds once, a little better than the hardware."""

import re
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ..dtypes import DTYPES, FNUZ_FP8, OCP_FP8, Float8
from .assembly import Instruction, Operand, Register
from .memory import Array
from .operands import KINDS, Reader, registers, vector_reader
from .wave import LANE, LANES, Action, Wave


@dataclass(frozen=True)
class _Format:
    bits: int
    values: Callable[[Array], Array]  # from rows of 32-bit words to rows of the elements in them


def _float8(dtype: Float8) -> _Format:
    code = np.arange(256)
    exponent, fraction = (code & 0x7F) >> dtype.mantissa, code % (1 << dtype.mantissa) / (1 << dtype.mantissa)
    table = ((exponent > 0) + fraction) * 2.0 ** (np.maximum(exponent, 1) - dtype.bias)
    beyond = table > dtype.largest
    table[beyond] = np.where(fraction[beyond] == 0, np.inf, np.nan)
    table[0x80:] *= -1
    if dtype.fnuz:
        table[0x80] = np.nan
    return _Format(8, lambda words: table.take(words.view(np.uint8)))


_FORMATS = {
    "f32": _Format(32, lambda words: words.view(np.float32)),
    "xf32": _Format(32, lambda words: (words & 0xFFFFE000).view(np.float32)),  # truncated to 10 bits of mantissa
    "f16": _Format(16, lambda words: words.view(np.float16)),
    "bf16": _Format(16, lambda words: (words.view(np.uint16).astype(np.uint32) << 16).view(np.float32)),
    **{name: _float8(dtype) for name, dtype in DTYPES.items() if isinstance(dtype, Float8)},
}
_FLOAT8 = ("fp8", "bf8")  # in the order that cbsz and blgp number them
_DIALECTS = {"gfx942": FNUZ_FP8, "gfx950": OCP_FP8}  # what those two names mean
_OPCODE = re.compile(r"v_mfma_(?P<result>f32)_(?P<side>16|32)x(?P=side)x(?P<depth>\d+)_(?P<formats>\w+)")


def decode(instruction: Instruction) -> Action | None:
    match = _OPCODE.fullmatch(instruction.opcode)
    formats = _formats(instruction, match["formats"]) if match else None
    if not match or not formats:
        return None
    side, depth, kind = int(match["side"]), int(match["depth"]), match["result"]
    destination, a, b, c = instruction.expect(4)
    read_a, read_b = _factor(a, formats[0], side, depth), _factor(b, formats[1], side, depth)
    layout = _result_layout(side)
    read_c, span, dtype = _addend(c, kind, len(layout)), registers(destination, len(layout)), KINDS[kind]

    def run(wave: Wave) -> None:  # on every lane, active or not
        wave.vectors[span].view(dtype)[:] = read_a(wave).dot(read_b(wave).T).take(layout) + read_c(wave)

    return run


def _formats(instruction: Instruction, suffix: str) -> tuple[_Format, _Format] | None:
    """Those of the two factors, if both are known."""
    if suffix == "f8f6f4":
        names = [dict(enumerate(_FLOAT8)).get(instruction.take_number(name), "") for name in ("cbsz", "blgp")]
    else:
        names = suffix.split("_")
    meanings = dict(zip(_FLOAT8, _DIALECTS[instruction.architecture], strict=True))
    found = [_FORMATS[known] for name in names if (known := meanings.get(name, name)) in _FORMATS]
    return (found[0], found[-1]) if len(found) == len(names) else None


def _factor(operand: Operand, form: _Format, side: int, depth: int) -> Reader:
    """Lane l holds a share of row l % side.

    The rows come out shuffled along k, which does no harm while both factors are shuffled alike. Factors of unequal
    widths, or with a scale for each block of k, will need the true order.
    """
    span = registers(operand, side * depth * form.bits // (32 * LANES))
    return lambda wave: form.values(wave.vectors[span].reshape(-1, side).T.copy()).astype(np.float64)


def _addend(operand: Operand, kind: str, count: int) -> Reader:
    if not isinstance(operand, Register):
        return vector_reader(operand, kind)
    span, dtype = registers(operand, count), KINDS[kind]
    return lambda wave: wave.vectors[span].view(dtype)


def _result_layout(side: int) -> Array:
    """The position in the product of each lane of each register. A lane holds runs of four rows of one column."""
    index = np.arange(side * side // LANES)[:, None]
    row = 4 * (index // 4 * (LANES // side) + LANE // side) + index % 4
    return row * side + LANE % side
