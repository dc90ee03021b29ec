"""Matrix instructions. Each sums its products in float64 and rounds once, a little better than the hardware."""

import re

import numpy as np

from .assembly import Instruction, Operand, Register
from .formats import E8M0, FORMATS, Format
from .memory import Array
from .operands import KINDS, Reader, bits_of, registers, vector_reader
from .wave import LANE, LANES, Action, Wave

_OPCODE = re.compile(
    r"v_mfma_(?P<scaled>scale_)?(?P<result>f32|f64|i32)_(?P<side>16|32)x(?P=side)x(?P<depth>\d+)_(?P<formats>\w+)"
)
_SELECTED = {0: "fp8", 1: "bf8", 4: "fp4"}  # by cbsz and blgp
_SCALED_BLOCK = 32


def decode(instruction: Instruction) -> Action | None:
    match = _OPCODE.fullmatch(instruction.opcode)
    formats = _formats(instruction, match["formats"]) if match else None
    if not match or not formats:
        return None
    side, depth, kind = int(match["side"]), int(match["depth"]), match["result"]
    destination, a, b, c, *scales = instruction.expect(6 if match["scaled"] else 4)
    read_a, read_b = _factor(a, formats[0], side, depth), _factor(b, formats[1], side, depth)
    if scales:
        low, high = instruction.take_list("op_sel", 3), instruction.take_list("op_sel_hi", 3)
        read_a = _scaled(read_a, scales[0], low[0] + 2 * high[0], side)
        read_b = _scaled(read_b, scales[1], low[1] + 2 * high[1], side)
    layout, dtype = _result_layout(side, kind), KINDS[kind]
    count = layout.shape[1] * bits_of(kind) // 32
    read_c, span = _addend(c, kind, count), registers(destination, count)

    def run(wave: Wave) -> None:  # on every lane, active or not
        result = read_a(wave).dot(read_b(wave).T).take(layout) + read_c(wave)
        exact = result.astype(np.int64) if kind == "i32" else result  # so that it wraps
        wave.vectors[span] = exact.astype(dtype, order="C").view(np.uint32).T

    return run


def _formats(instruction: Instruction, suffix: str) -> tuple[Format, Format] | None:
    """Those of the two factors, if both are known."""
    if suffix == "f8f6f4":
        names = [_SELECTED.get(instruction.take_number(name), "") for name in ("cbsz", "blgp")]
    else:
        names = suffix.split("_")
    known = FORMATS[instruction.architecture]
    return (known[names[0]], known[names[-1]]) if set(names) <= set(known) else None


def _factor(operand: Operand, form: Format, side: int, depth: int) -> Reader:
    """Lane l holds the share numbered l // side of row l % side. With eight registers, it has one in each half of k."""
    count = side * depth * form.bits // (32 * LANES)
    span, halves = registers(operand, count), 2 if count == 8 else 1

    def read(wave: Wave) -> Array:
        words = wave.vectors[span].reshape(halves, count // halves, -1, side).transpose(3, 0, 2, 1)
        return form.values(words.copy().reshape(side, -1)).astype(np.float64)

    return read


def _scaled(read: Reader, operand: Operand, byte: int, side: int) -> Reader:
    """Lane l holds the scale of block l // side of row l % side."""
    codes = vector_reader(operand, "b32", f"BYTE_{byte}")
    return lambda wave: read(wave) * E8M0[codes(wave)].reshape(-1, side).T.repeat(_SCALED_BLOCK, axis=1)


def _addend(operand: Operand, kind: str, count: int) -> Reader:
    """A row for each lane."""
    if not isinstance(operand, Register):
        constant = vector_reader(operand, kind)
        return lambda wave: constant(wave)[:, None]
    span, dtype = registers(operand, count), KINDS[kind]
    return lambda wave: wave.vectors[span].T.copy().view(dtype)


def _result_layout(side: int, kind: str) -> Array:
    """The position in the product of each element of each lane. A lane holds runs of rows of one column."""
    index, lane, run = np.arange(side * side // LANES), LANE[:, None], 1 if kind == "f64" else 4
    row = run * (index // run * (LANES // side) + lane // side) + index % run
    positions: Array = row * side + lane % side
    return positions
