"""RoPE in an attention layer, against the layer's original code in float64."""

import copy
import functools
import sys

import pytest
import torch
from cases import DEVICE
from exact import launches
from torch import nn
from toy_models import assert_alike, optimized


def plain(q, k, cos, sin, dim=1):
    cos, sin = cos.unsqueeze(dim), sin.unsqueeze(dim)
    return tuple(x * cos + torch.cat([-x.chunk(2, -1)[1], x.chunk(2, -1)[0]], -1) * sin for x in (q, k))


def partial(q, k, cos, sin):
    width = cos.shape[-1]
    turned = plain(q[..., :width], k[..., :width], cos, sin)
    return tuple(torch.cat([part, x[..., width:]], -1) for part, x in zip(turned, (q, k), strict=True))


def shared(q, k, cos, sin):
    return plain(q, k, cos.tile(2), sin.tile(2))


def interleaved(q, k, cos, sin):
    pairs = (torch.stack([-x[..., 1::2], x[..., ::2]], -1).flatten(-2) for x in (q, k))
    return tuple(x * cos[:, None] + other * sin[:, None] for x, other in zip((q, k), pairs, strict=True))


apply_rotary = plain


@pytest.fixture
def attention(monkeypatch):
    """A new class for each rotation, as each model's file has its own."""

    def make(rotation, decorator=lambda forward: forward):
        class Attention(nn.Module):
            @decorator
            def forward(self, *arguments):
                return apply_rotary(*arguments)

        monkeypatch.setattr(sys.modules[__name__], "apply_rotary", rotation)
        return Attention()

    return make


def inputs(batch=2, tokens=19, heads=(10, 2), width=64, table=None, rows=1, gap=0, order=(0, 2, 1, 3)):
    def projected(count):
        x = torch.randn(batch, tokens, count + gap, width, device=DEVICE)[:, :, :count].transpose(1, 2)
        return x if order == (0, 2, 1, 3) else torch.empty_permuted(x.shape, order, device=DEVICE).copy_(x)

    return [*map(projected, heads), *torch.randn(2, rows, tokens, table or width, device=DEVICE)]


def results_and_gradients(layer, given, tracked, dtype):
    given = [item.detach().to(dtype).requires_grad_(at in tracked) for at, item in enumerate(given)]
    results = layer(*given)
    torch.manual_seed(1)
    loss = sum((item.mul_(2) * torch.randn(item.shape, device=DEVICE)).sum() for item in results)
    return dict(enumerate([*results, *torch.autograd.grad(loss, [given[at] for at in tracked])]))


# The rotation, its arguments' sizes, those that need a gradient, and whether our kernels take the call.
CALLS = {
    "prefill": (plain, {}, (0, 1), True),
    "decode": (plain, {"batch": 11, "tokens": 1}, (0, 1), True),
    "positions for each row": (plain, {"rows": 2, "heads": (3, 1), "width": 80}, (0, 1), True),
    "as many tokens as columns": (plain, {"batch": 1, "tokens": 16, "width": 16}, (0, 1), True),
    "parts of one projection": (plain, {"gap": 3}, (0, 1), True),
    "only q is trained": (plain, {}, (0,), True),
    "contiguous results": (partial, {"heads": (3, 2), "tokens": 40}, (0, 1), True),
    "a pair shares its entry": (shared, {"table": 32}, (0, 1), True),
    "partial": (partial, {"table": 32}, (0, 1), False),
    "heads first": (plain, {"order": (0, 1, 2, 3)}, (0, 1), False),
    "tokens first": (plain, {"order": (2, 0, 1, 3)}, (0, 1), False),
    "columns apart": (plain, {"order": (0, 2, 3, 1)}, (0, 1), False),
    "learnt positions": (plain, {}, (0, 1, 2), False),
    "one entry for a head": (plain, {"table": 1}, (0, 1), False),
}


@pytest.mark.parametrize("name", CALLS)
def test_results_strides_and_gradients(name, attention):
    rotation, sizes, tracked, taken = CALLS[name]
    stock, given = attention(rotation), inputs(**sizes)
    layer, *counts = optimized(stock)
    assert counts == [{"rope": 1}, {}]
    with launches(4 * taken):
        found = results_and_gradients(layer, given, tracked, torch.float32)
    with launches(0):
        wanted = results_and_gradients(stock, given, tracked, torch.float64)
    assert_alike(found, wanted)
    for at in (0, 1):
        assert found[at].squeeze().stride() == wanted[at].squeeze().stride()
        assert found[at].requires_grad == wanted[at].requires_grad


@pytest.mark.parametrize("sizes", [{}, {"batch": 11, "tokens": 1}])
@pytest.mark.parametrize(("dtype", "error"), [(torch.bfloat16, 2**-8), (torch.float16, 2**-11)])
def test_16_bits_round_once_on_every_call(dtype, error, sizes, attention):
    layer = optimized(attention(plain))[0]
    for _ in range(3):
        given = [item.to(dtype) for item in inputs(**sizes)]
        with launches(2):
            results = layer(*given)
        for found, wanted in zip(results, plain(*(item.double() for item in given)), strict=True):
            assert found.dtype is dtype
            torch.testing.assert_close(found.double(), wanted, rtol=error, atol=1e-6)


def test_other_types_and_arguments_go_to_the_original(attention):
    layer, (q, k, cos, sin) = optimized(attention(plain))[0], inputs(heads=(19, 19))
    for given in ((q.half(), k.half(), cos, sin), [item.double() for item in (q, k, cos, sin)], (q, k, cos, sin, 2)):
        with launches(0):
            torch.testing.assert_close(layer(*given), plain(*given), rtol=0, atol=0)


def test_the_second_derivative(attention):
    def second(layer, q, *others):
        (first,) = torch.autograd.grad(layer(q.requires_grad_(), *others)[0].pow(3).sum(), q, create_graph=True)
        return dict(enumerate(torch.autograd.grad(first.square().sum(), q)))

    stock, given = attention(plain), inputs(heads=(2, 1))
    assert_alike(second(optimized(stock)[0], *given), second(stock, *(item.detach().double() for item in given)))


def first_columns(q, k, cos, sin):
    return partial(q, k, cos[..., :64], sin[..., :64])


LEFT_ALONE = {
    "interleaved": interleaved,
    "a fixed number of columns": first_columns,
    "the other way round": lambda q, k, cos, sin: plain(q, k, cos, -sin),
    "only q": lambda q, k, cos, sin: (plain(q, k, cos, sin)[0], k),
    "always float32": lambda *given: plain(*(item.float() for item in given)),
    "in place": lambda q, k, *tables: tuple(map(torch.Tensor.copy_, (q, k), plain(q, k, *tables))),
    "one tensor at a time": lambda x, cos, sin: plain(x, x, cos, sin)[0],
}


@pytest.mark.parametrize("name", LEFT_ALONE)
def test_another_formula_is_left_alone(name, attention):
    layer, *counts = optimized(stock := attention(LEFT_ALONE[name]))
    assert counts == [{}, {"rope: it computes something else": 1}] and type(layer) is type(stock)


def doubling(forward):
    return functools.wraps(forward)(lambda self, q, *others: forward(self, 2 * q, *others))


def test_a_decorator_still_runs(attention):
    layer, (q, *others) = copy.deepcopy(optimized(attention(plain, doubling))[0]), inputs()
    with launches(2):
        assert_alike(dict(enumerate(layer(q, *others))), dict(enumerate(plain(2 * q.double(), *others))))


def test_a_decorator_that_hides_its_function_is_left_alone(attention):
    def hiding(forward):
        return functools.wraps(forward)(lambda self, *given, inner=forward: inner(self, *given))

    assert optimized(attention(plain, hiding))[1:] == ({}, {"rope: its forward cannot be copied": 1})


@pytest.mark.parametrize("patched", ["function", "class"])
def test_a_later_patch_counts(patched, attention, monkeypatch):
    layer, given = optimized(stock := attention(plain))[0], inputs()
    if patched == "function":
        monkeypatch.setattr(sys.modules[__name__], "apply_rotary", interleaved)
    else:
        type(stock).forward = lambda self, *given: interleaved(*given)
    with launches(0):
        torch.testing.assert_close(layer(*given), interleaved(*given), rtol=0, atol=0)
