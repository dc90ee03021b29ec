"""Kinds of fault that GEMM libraries have shipped, each with a small input that exposes it."""

import pytest
import torch
from cases import BF16, DEVICE, E5M2, F16, F32, FP8, T, check
from schedules import SCHEDULES, gemm_by

import tensile_triton as tt


@pytest.fixture(params=SCHEDULES)
def gemm(request):
    return gemm_by(request.param)


def full(shape, value, dtype=BF16):
    return torch.full(shape, value, device=DEVICE).to(dtype)


def randn(*shape, dtype=BF16):
    return T(shape, dtype, padding=0).make(DEVICE)


def scattered(shape, strides):
    """Random values far apart. On the CPU, the pages between them are never touched."""
    return torch.empty_strided(shape, strides, dtype=BF16, device=DEVICE).copy_(randn(*shape))


@pytest.mark.parametrize(
    ("name", "shape", "strides"),
    [
        ("a", (3, 64), (2**30, 1)),
        ("b", (64, 3), (1, 2**30)),
        ("b", (64, 8), (2**25 + 2**20, 1)),
        ("a", (3, 3, 64), (2**30, 64, 1)),
        ("c", (3, 8), (2**30, 1)),
        ("out", (3, 8), (2**30, 1)),
        ("a", (8, 64), (2**26, 1)),  # only the masked rows pass 32 bits
    ],
)
def test_offsets_do_not_wrap_at_32_bits(gemm, name, shape, strides):
    arguments = {"a": randn(3, 64), "b": randn(64, 8), name: scattered(shape, strides)}
    out = arguments.pop("out", None)
    check(run=gemm if out is None else lambda a, b: gemm(a, b, out=out), **arguments)


def test_a_cached_kernel_does_not_assume_alignment(gemm):
    for padding, offset in ((0, 0), (1, 0), (0, 1)):
        check(*(T((64, 64), F16, padding=padding, offset=offset).make(DEVICE) for _ in "ab"), run=gemm)


@pytest.mark.parametrize("strides", [(0, 1), (1, 0), (0, 0), (8, 1)])
def test_operands_may_repeat_their_elements(gemm, strides):
    check(randn(1024).as_strided((40, 64), strides), randn(1024).as_strided((64, 48), strides), run=gemm)


@pytest.mark.parametrize("shape", [(33, 65), (33, 1), (1, 65), (65,), ()])
def test_an_addend_is_not_read_as_one_row(shape):
    check(randn(33, 17), randn(17, 65), c=randn(*shape), beta=0.5)


def test_a_zero_factor_does_not_read_its_term(gemm):
    a, b, nan = randn(32, 32), randn(32, 32), full((32, 32), torch.nan)
    assert check(a, b, run=gemm, c=nan, beta=0).isfinite().all()
    assert torch.equal(check(nan, nan, run=gemm, c=a, alpha=0, scale_a=nan[:, :1]), a)


def test_c_may_be_out_and_is_added_once(gemm):
    c = full((128, 128), 1)
    assert gemm(c.clone(), c.clone(), c=c, out=c) is c
    assert torch.equal(c, full((128, 128), 129))


def test_padding_does_not_reach_amax(gemm):
    amax = full((1,), 7, F32)
    gemm(full((17, 16), 1), full((16, 17), -1), bias=full((17,), 16), amax=amax)
    assert amax.item() == 0


def test_amax_ignores_nan_and_the_padding_of_out(gemm):
    a, b, amax = randn(3, 24, 32), randn(3, 32, 40), full((), 0, F32)
    a[1, 2, 3] = torch.nan
    padded = full((3, 24, 48), 1e4)
    check(a, b, run=gemm, amax=amax, out=padded[..., :40])
    assert 0 < amax.item() < 100


@pytest.mark.parametrize("dtype", FP8)
def test_fp8_output_saturates_and_keeps_nan(gemm, dtype):
    bias = torch.tensor([1e6, -1e6, torch.inf, -torch.inf, torch.nan, *[0] * 11], device=DEVICE)
    out = gemm(full((16, 32), 0), full((32, 16), 0), bias=bias, out_dtype=dtype).float()
    largest = torch.finfo(dtype).max
    assert out[0, :4].tolist() == [largest, -largest, largest, -largest]
    assert out[:, 4].isnan().all()


def test_fp8_does_not_accumulate_in_low_precision(gemm):
    out = gemm(full((16, 8192), 1 / 32, E5M2), full((64, 8192), 3, E5M2).T, out_dtype=F32)
    assert torch.equal(out, full((16, 64), 768, F32))


def test_float32_is_not_silently_tf32():
    row = torch.arange(8192, dtype=F32, device=DEVICE)[None]
    assert torch.equal(tt.matmul(full((1, 1), 1, F32), row), row)


def test_a_lazily_negated_operand_keeps_its_sign():
    a = torch.randn(24, 40, dtype=torch.complex64, device=DEVICE).conj().imag
    assert a.is_neg()
    check(a, randn(40, 24, dtype=F32))
