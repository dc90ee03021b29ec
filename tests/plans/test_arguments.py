"""A bad argument is named before anything is written; outputs that share memory do no harm."""

from unittest import mock

import pytest
import torch
from cases import BF16, DEVICE, F32, check

import tensile_triton as tt
from tensile_triton.plans import aliasing


def ones(*shape, dtype=BF16, device=DEVICE):
    return torch.ones(shape, dtype=dtype, device=device)


SHARED = ones(4, 6)
BAD = [
    ({"b": ones(7, 6)}, RuntimeError, r"a \(4, 8\) and b \(7, 6\) cannot be multiplied"),
    ({"a": ones(8)}, RuntimeError, "at least two dimensions"),
    ({"a": ones(2, 4, 8), "b": ones(3, 8, 6)}, RuntimeError, "do not broadcast"),
    ({"a": [[1.0]]}, TypeError, "a must be a tensor, but is list"),
    ({"b": None}, TypeError, "b must be a tensor"),
    ({"b": ones(8, 6, device="meta")}, RuntimeError, "b on meta"),
    ({"a": ones(4, 8, dtype=torch.int64)}, tt.UnsupportedError, "a is int64"),
    ({"a": ones(4, 8).to_sparse()}, tt.UnsupportedError, "a must be an ordinary strided tensor"),
    ({"bias": ones(4)}, RuntimeError, r"bias has the shape \(4,\).*must be \(6,\)"),
    ({"bias": ones(4, 6)}, RuntimeError, "bias has the shape"),
    ({"bias": ones(6, dtype=torch.int32)}, tt.UnsupportedError, "bias is int32"),
    ({"bias": 1.5}, TypeError, "bias must be a tensor"),
    ({"c": ones(2, 4, 6)}, RuntimeError, "c has the shape"),
    ({"c": ones(5), "beta": 0}, RuntimeError, "c has the shape"),
    ({"scale_a": ones(4)}, RuntimeError, r"scale_a .*\(..., 4, 1\)"),
    ({"scale_b": ones(4, 1)}, RuntimeError, r"scale_b .*\(..., 1, 6\)"),
    ({"scale_d": ones(6)}, RuntimeError, "scale_d .*one element"),
    ({"alpha": ones(1)}, TypeError, "alpha must be a real number"),
    ({"alpha": 1j}, TypeError, "alpha must be a real number"),
    ({"amax": ones(1)}, RuntimeError, "amax must be float32"),
    ({"out": ones(6, 4)}, RuntimeError, r"out has the shape \(6, 4\)"),
    ({"out": ones(1, 6).expand(4, 6)}, RuntimeError, "out overlaps itself"),
    ({"out": SHARED, "aux": SHARED}, RuntimeError, "out and aux are both written"),
    ({"out_dtype": F32}, RuntimeError, "out is bfloat16, but the result is to be float32"),
    ({"out_dtype": "float32"}, TypeError, "out_dtype must be a dtype"),
    ({"activation": "Gelu"}, ValueError, "activation 'Gelu' is not one of"),
    ({"activation": "clamp"}, ValueError, r"Activation\('clamp', p, q\)"),
    ({"activation": torch.relu}, tt.UnsupportedError, "functions"),
    ({"activation": 3}, TypeError, "activation takes a name"),
    ({"precision": "high"}, ValueError, "precision must be"),
    ({"solution": (64, 64, 64)}, TypeError, "solution must be a Solution"),
    ({"gradient": True, "activation": "relu"}, RuntimeError, "aux must hold"),
    ({"gradient": True, "bias": ones(6)}, RuntimeError, "no bias is added"),
    ({"bias_grad": ones(4)}, RuntimeError, r"bias_grad has the shape \(4,\).*must be \(6,\)"),
    ({"bias_grad": ones(4), "bias_grad_source": "c"}, ValueError, "bias_grad_source must be"),
    ({"bias_grad": ones(4), "bias_grad_source": "a", "alpha": 0}, tt.UnsupportedError, "combined with alpha=0"),
    ({"bias_grad": ones(6), "options": tt.Options(max_workspace=0)}, tt.UnsupportedError, "bytes of workspace"),
    ({"compute_dtype": torch.int32}, tt.UnsupportedError, "not bfloat16 into int32"),
    ({"compute_dtype": ("f16", F32)}, TypeError, "compute_dtype must be a dtype or a pair"),
    ({"a": ones(4, 8, dtype=torch.complex64)}, tt.UnsupportedError, "complex operand cannot be combined with amax"),
    ({"c": ones(4, 6, dtype=torch.complex64)}, tt.UnsupportedError, "c is complex64"),
    ({"a": ones(4, 64), "b": ones(64, 6), "scale_a": ones(4, 2)}, tt.UnsupportedError, "blocks of 32 must be"),
    ({"a": ones(4, 256), "b": ones(256, 6), "scale_a": ones(4, 3)}, RuntimeError, "blocks of 16, 32 or 128"),
    ({"options": {"metric": "auto"}}, TypeError, "options must be an Options"),
    ({"c": ones(4, 6).requires_grad_()}, RuntimeError, "c requires one"),
]


@pytest.mark.parametrize(("bad", "kind", "message"), BAD, ids=[message for *_, message in BAD])
def test_a_bad_argument_is_named_and_nothing_is_written(bad, kind, message):
    arguments = {"a": ones(4, 8), "b": ones(8, 6), "out": ones(4, 6), "amax": ones(1, dtype=F32), **bad}
    with pytest.raises(kind, match=message) as raised:
        tt.gemm(**arguments)
    assert isinstance(raised.value, tt.Error)
    assert (arguments["out"] == 1).all() and arguments["amax"] == 1


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: tt.Solution(64, 64, 48), "block_k must be one of"),
        (lambda: tt.Solution(64.0, 64, 64), "block_m must be a multiple of 16"),
        (lambda: tt.Solution(64, 64, 64, schedule="import os"), "schedule must be one of"),
        (lambda: tt.Solution(64, 48, 64, schedule="tandem", load="tma", transposed=True), "16 columns"),
        (lambda: tt.Solution(32, 64, 64, schedule="pingpong"), "needs load='tma' and 16 rows"),
        (lambda: tt.Activation("relu", 1), r"Activation\('relu'\)"),
        (lambda: tt.nn.Linear(2, 2, activation=3), "activation takes a name"),
        (lambda: tt.FuseLinear(devices="gpu"), "devices must hold"),
        (lambda: tt.load_library(""), "path must name a file"),
        (lambda: tt.Options(max_workspace=-1), "count of bytes"),
        (lambda: tt.Options(max_workspace=1e6), "max_workspace must be of the type int"),
        (lambda: tt.Options(metric="fastest"), "metric must be one of"),
        (lambda: tt.Options(metric="ExperimentalStreamK"), "experiments"),
        (lambda: tt.Options(activation_dtype=torch.int8), "activation_dtype must be one of"),
        (lambda: tt.plan(ones(4, 8), ones(8, 6), "gfx942", options=tt.Options(kernel_language="Assembly")), "lacks"),
        (lambda: tt.plan(ones(4, 8), ones(8, 6), "voodoo"), "target 'voodoo' is not one of"),
        (lambda: tt.plan(ones(4, 8), ones(8, 6), bais=None), "no argument named 'bais'"),
    ],
)
def test_a_bad_value_is_named(make, message):
    with pytest.raises(tt.Error, match=message):
        make()


@pytest.mark.parametrize(
    "alias",
    [
        lambda x: {"a": x, "out": x},
        lambda x: {"b": x.T, "out": x},
        lambda x: {"c": x.T, "out": x},
        lambda x: {"c": x[0], "out": x},
        lambda x: {"bias": x[:, :1], "aux": x},
        lambda x: {"gate": x, "aux": x},
        lambda x: {"scale_d": x[0, 0], "amax": x[0, 0]},
    ],
)
def test_an_input_that_an_output_overlaps_is_read_as_it_was(alias):
    a, b, x = torch.randn(3, 48, 48, device=DEVICE)
    check(**{"a": a, "b": b, "solution": tt.Solution(16, 16, 16), **alias(x)})


@pytest.mark.parametrize("gap", [-48 * 48, 4 - 48 * 48, -4, 0, 4, 48 * 48 - 4, 48 * 48])
@pytest.mark.parametrize("name", ["a", "b"])
def test_a_warm_call_copies_an_input_just_if_out_overlaps_it(name, gap):
    memory, (a, b, out) = torch.randn(3 * 48 * 48, device=DEVICE), torch.randn(3, 48, 48, device=DEVICE)
    arguments = {"a": a, "b": b.T, "out": out, "solution": tt.Solution(16, 16, 16)}
    check(**arguments)
    given, out = (memory[48 * 48 + start :][: 48 * 48].view(48, 48) for start in (gap, 0))
    with mock.patch.object(aliasing, "_copy", wraps=aliasing._copy) as copy:
        check(**arguments | {name: given if name == "a" else given.T, "out": out})
    assert copy.call_count == (abs(gap) < 48 * 48)


def test_autograd_notices_that_out_was_overwritten():
    saved = torch.ones(4, 6, device=DEVICE)
    product = (saved * torch.ones((), device=DEVICE, requires_grad=True)).sum()
    tt.gemm(ones(4, 8), ones(8, 6), out=saved)
    with pytest.raises(RuntimeError, match="modified by an inplace operation"):
        product.backward()
