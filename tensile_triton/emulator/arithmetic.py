"""What each vector instruction computes, as a function of arrays with an element for each lane."""

import operator
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from .memory import POISON, Array
from .operands import KINDS, bits_of
from .wave import LANE, LANES, lanes_of

Function = Callable[..., Any]


@dataclass(frozen=True)
class Operation:
    results: tuple[str, ...]  # the kind of each; with two, the function returns a pair
    sources: tuple[str, ...]
    function: Function


def _group(signature: str, **functions: Function) -> dict[str, Operation]:
    """Operations that share a signature, which is written as "sources -> results"."""
    sources, results = (tuple(side.split()) for side in signature.split("->"))
    return {name: Operation(results, sources, function) for name, function in functions.items()}


def _family(kind: str, signature: str, **functions: Function) -> dict[str, Operation]:
    """A group whose opcodes end in their kind, for which the signature has T."""
    return _group(signature.replace("T", kind), **{f"{name}_{kind}": item for name, item in functions.items()})


def same(x: Array) -> Array:
    """For moves, and for conversions that writing the result will make."""
    return x


def fma(a: Array, b: Array, c: Array) -> Any:
    """The product of two float32 is exact in float64."""
    return a.astype(np.float64) * b + c


def truth_table(table: int) -> Function:
    """Any bitwise function of three sources: bit 4a + 2b + c of the table is the result for the bits a, b and c."""
    rows = [row for row in range(8) if table >> row & 1]

    def function(a: Array, b: Array, c: Array) -> Array:
        result = np.zeros_like(a)
        for row in rows:
            result |= (a if row & 4 else ~a) & (b if row & 2 else ~b) & (c if row & 1 else ~c)
        return result

    return function


def _wide(x: Array) -> Array:
    return x.astype(np.int64 if x.dtype.kind == "i" else np.uint64)


def _low24(x: Array) -> Array:
    return _wide(x << 8 >> 8)


def _bit_field(x: Array, offset: Array, width: Array) -> Any:
    """Shifting the field to the top and back extends it as the type of x says."""
    spare = (64 - (width & 31)).astype(_wide(x).dtype)
    return np.where(width & 31, _wide(x) >> (offset & 31) << spare >> spare, 0)


def _permute_bytes(high: Array, low: Array, selectors: Array) -> Any:
    choices = np.zeros((LANES, 14), np.uint8)
    choices[:, :8] = np.stack([low, high], axis=1).view(np.uint8)
    choices[:, 8:12] = (choices[:, 1:8:2] >> 7) * 0xFF
    choices[:, 13] = 0xFF
    chosen = np.minimum(np.ascontiguousarray(selectors).view(np.uint8), 13).reshape(LANES, 4)
    return choices[LANE[:, None], chosen].view(np.uint32)[:, 0]


def _unpack(x: Array) -> Array:
    return np.unpackbits(np.ascontiguousarray(x).view(np.uint8), bitorder="little").reshape(LANES, 32)


def _count_below(first_lane: int) -> Function:
    """Counts the bits, in one half of a mask, that belong to lower lanes."""
    below = ((1 << np.clip(LANE - first_lane, 0, 32)) - 1).astype(np.uint32)
    return lambda mask, start: _unpack(mask & below).sum(axis=1) + start


def _with_carry(function: Function) -> Function:
    def carried(*sources: Array) -> tuple[Array, Array]:
        result = function(*(source.astype(np.int64) for source in sources))
        return result, result >> 32 != 0

    return carried


def _to_integer(kind: str) -> Function:
    limits = np.iinfo(KINDS[kind])
    return lambda x: np.clip(np.nan_to_num(x.astype(np.float64)), limits.min, limits.max)


def _pack(low: Array, high: Array) -> Any:
    return np.stack([low, high], axis=1).view(np.uint32)[:, 0]


def _to_bfloat16(x: Array) -> Array:
    bits = x.view(np.uint32)
    return np.where(np.isnan(x), 0x7FFF, bits + 0x7FFF + (bits >> 16 & 1) >> 16).astype(np.uint16)


def _transcendental(function: Function) -> Function:
    """These take subnormals for zero, going in and coming out, whatever the kernel's mode."""

    def flush(x: Array) -> Array:
        return np.where(np.abs(x) < np.finfo(np.float32).tiny, x * 0, x)

    return lambda x: flush(function(flush(x).astype(np.float64)))


def _ordering(kind: str) -> dict[str, Operation]:
    """The minimum and maximum of floats pass over a NaN."""
    low, high = np.fmin, np.fmax
    return _family(kind, "T T -> T", min=low, max=high) | _family(
        kind,
        "T T T -> T",
        min3=lambda a, b, c: low(low(a, b), c),
        max3=lambda a, b, c: high(high(a, b), c),
        med3=lambda a, b, c: np.where(
            np.isnan(a) | np.isnan(b) | np.isnan(c), low(low(a, b), c), np.median([a, b, c], 0)
        ),
    )


def _sums(kind: str) -> dict[str, Operation]:
    return _family(kind, "T T -> T", add=operator.add, sub=operator.sub, subrev=lambda a, b: b - a)


def _shifts(bits: int) -> dict[str, Operation]:
    signature = f"u{min(bits, 32)} T -> T"

    def right(count: Array, x: Array) -> Any:
        return x >> (count % bits).astype(x.dtype)

    logical = _family(f"b{bits}", signature, lshlrev=lambda count, x: x << count % bits, lshrrev=right)
    return logical | _family(f"i{bits}", signature, ashrrev=right)


def _comparisons(kind: str) -> dict[str, Operation]:
    tests: dict[str, Function] = {name: getattr(operator, name) for name in ("eq", "lt", "le", "gt", "ge")}
    if kind[0] == "f":  # each also has a negation, which unlike its opposite is true of NaN
        tests["lg"] = lambda a, b: (a < b) | (a > b)
        tests |= {f"n{name}": lambda a, b, test=test: ~test(a, b) for name, test in tests.items()}
        tests |= {"o": lambda a, b: (a == a) & (b == b), "u": lambda a, b: (a != a) | (b != b)}
    else:
        tests["ne"] = operator.ne
    return _family(kind, "T T -> mask", **{f"cmp_{name}": test for name, test in tests.items()})


def _classify(x: Array, classes: Array) -> Any:
    """The classes are the two kinds of NaN, then from -infinity up to +infinity by normal, subnormal and zero."""
    size, limits = np.abs(x), np.finfo(x.dtype)
    quiet = x.view(f"u{x.itemsize}") >> limits.nmant - 1 & 1
    rank = np.sum([size > 0, size >= limits.tiny, size == np.inf], axis=0)
    found = np.where(np.isnan(x), quiet, np.where(np.signbit(x), 5 - rank, 6 + rank))
    return classes >> found & 1 != 0


def _float_arithmetic(kind: str) -> dict[str, Operation]:
    return {
        **_sums(kind),
        **_family(kind, "T T -> T", mul=operator.mul),
        **_family(kind, "T T T -> T", fma=fma),
        # A division is a fixed sequence that yields the correctly rounded quotient. This, its last step, sees both
        # operands, so the scaling that div_scale and div_fmas do on the way is left out.
        **_family(kind, "T T T -> T", div_fixup=lambda estimate, divisor, dividend: dividend / divisor),
        **_family(kind, "T u32 -> mask", cmp_class=_classify),
        **_family(kind, "T -> T", rndne=np.rint, trunc=np.trunc, floor=np.floor, ceil=np.ceil),
    }


_UNREAD = lanes_of(POISON)  # for a mask that is not computed, since compiled code makes no other use of it

_BITWISE = {
    **_group("b32 -> b32", mov_b32=same, accvgpr_mov_b32=same, accvgpr_read_b32=same, accvgpr_write_b32=same),
    **_group("b64 -> b64", mov_b64=same),
    **_group("b32 b32 mask -> b32", cndmask_b32=lambda a, b, mask: np.where(mask, b, a)),
    **_group(
        "b32 -> b32",
        not_b32=operator.invert,
        bfrev_b32=lambda x: np.packbits(_unpack(x)[:, ::-1].ravel(), bitorder="little").view(np.uint32),
    ),
    **_group(
        "b32 b32 -> b32",
        and_b32=operator.and_,
        or_b32=operator.or_,
        xor_b32=operator.xor,
        xnor_b32=lambda a, b: ~(a ^ b),
        mbcnt_lo_u32_b32=_count_below(0),
        mbcnt_hi_u32_b32=_count_below(32),
    ),
    **_group(
        "b32 b32 b32 -> b32",
        or3_b32=lambda a, b, c: a | b | c,
        and_or_b32=lambda a, b, c: a & b | c,
        lshl_or_b32=lambda a, n, c: a << (n & 31) | c,
        bfi_b32=lambda mask, a, b: mask & a | ~mask & b,
        alignbit_b32=lambda high, low, n: (_wide(high) << 32 | low) >> (n & 31),
        perm_b32=_permute_bytes,
        bfe_u32=_bit_field,
    ),
    **_group("i32 u32 u32 -> i32", bfe_i32=_bit_field),
    **{name: operation for bits in (16, 32, 64) for name, operation in _shifts(bits).items()},
}

_INTEGER = {
    **{name: item for kind in ("i16", "u16", "u32") for name, item in _sums(kind).items()},
    **_group("u16 u16 -> u16", mul_lo_u16=operator.mul),
    **_group("u16 u16 u16 -> u16", mad_u16=lambda a, b, c: a * b + c, mad_legacy_u16=lambda a, b, c: a * b + c),
    **_group(
        "u32 u32 -> u32",
        mul_lo_u32=operator.mul,
        mul_hi_u32=lambda a, b: _wide(a) * b >> 32,
        mul_u32_u24=lambda a, b: _low24(a) * _low24(b),
        mul_hi_u32_u24=lambda a, b: _low24(a) * _low24(b) >> 32,
    ),
    **_group(
        "i32 i32 -> i32",
        mul_hi_i32=lambda a, b: _wide(a) * b >> 32,
        mul_i32_i24=lambda a, b: _low24(a) * _low24(b),
        mul_hi_i32_i24=lambda a, b: _low24(a) * _low24(b) >> 32,
    ),
    **_group(
        "u32 u32 u32 -> u32",
        add3_u32=lambda a, b, c: a + b + c,
        xad_u32=lambda a, b, c: (a ^ b) + c,
        add_lshl_u32=lambda a, b, n: a + b << (n & 31),
        lshl_add_u32=lambda a, n, c: (a << (n & 31)) + c,
        mad_u32_u24=lambda a, b, c: _low24(a) * _low24(b) + c,
    ),
    **_group("i32 i32 i32 -> i32", mad_i32_i24=lambda a, b, c: _low24(a) * _low24(b) + c),
    **_group("u64 u32 u64 -> u64", lshl_add_u64=lambda a, n, c: (a << (n & 7)) + c),
    **_group("u32 u32 u64 -> u64 mask", mad_u64_u32=lambda a, b, c: (_wide(a) * b + c, _UNREAD)),
    **_group("i32 i32 i64 -> i64 mask", mad_i64_i32=lambda a, b, c: (_wide(a) * b + c, _UNREAD)),
    **_group(
        "u32 u32 -> u32 mask",
        add_co_u32=_with_carry(operator.add),
        sub_co_u32=_with_carry(operator.sub),
        subrev_co_u32=_with_carry(lambda a, b: b - a),
    ),
    **_group(
        "u32 u32 mask -> u32 mask",
        addc_co_u32=_with_carry(lambda a, b, carry: a + b + carry),
        subb_co_u32=_with_carry(lambda a, b, borrow: a - b - borrow),
        subbrev_co_u32=_with_carry(lambda a, b, borrow: b - a - borrow),
    ),
}

_FLOAT = {
    **_float_arithmetic("f16"),
    **_float_arithmetic("f32"),
    **_family("f32", "T T T -> T", fmac=fma, fmaak=fma, fmamk=fma, div_fmas=fma),
    **_family("f32", "T i32 -> T", ldexp=np.ldexp),
    **_family(
        "f32",
        "T -> T",
        exp=_transcendental(np.exp2),
        log=_transcendental(np.log2),
        sqrt=_transcendental(np.sqrt),
        rsq=_transcendental(lambda x: 1 / np.sqrt(x)),
        rcp=_transcendental(np.reciprocal),
        rcp_iflag=_transcendental(np.reciprocal),
    ),
    **_family("f32", "T T T -> T mask", div_scale=lambda x, divisor, dividend: (x, _UNREAD)),
}

_CONVERTIBLE = [("f32", "f16"), ("f32", "f64"), ("f32", "i32"), ("f32", "u32")]
_CONVERSIONS = {
    **{
        f"cvt_{to}_{source}": Operation((to,), (source,), same if to[0] == "f" else _to_integer(to))
        for pair in _CONVERTIBLE
        for to, source in (pair, pair[::-1])
    },
    **_group("u32 -> f32", **{f"cvt_f32_ubyte{at}": lambda x, at=at: x >> 8 * at & 0xFF for at in range(4)}),
    **_group("f16 f16 -> b32", pack_b32_f16=_pack),
    **_group(
        "f32 f32 -> b32",
        cvt_pk_f16_f32=lambda a, b: _pack(a.astype(np.float16), b.astype(np.float16)),
        cvt_pk_bf16_f32=lambda a, b: _pack(_to_bfloat16(a), _to_bfloat16(b)),
    ),
}

OPERATIONS = {  # by opcode, without its v_
    **_BITWISE,
    **_INTEGER,
    **_FLOAT,
    **_CONVERSIONS,
    **{name: item for kind in KINDS if kind[0] != "b" for name, item in _comparisons(kind).items()},
    **{name: item for kind in KINDS if kind[0] != "b" and bits_of(kind) < 64 for name, item in _ordering(kind).items()},
}
