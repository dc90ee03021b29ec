"""A layer's third call repeats its launches. Whatever changes before the fourth has to show in its result."""

import pytest
import torch
import torch.nn.functional as F
import triton.language as tl
from cases import DEVICE
from exact import integers, launches, rerouting, watching
from torch.autograd import forward_ad

import tensile_triton as tt
from tensile_triton.plans import plan, replays, request

OUTSIDE = {"factor": 2.0}


@pytest.fixture(autouse=True)
def nothing_noted():
    replays._replays.clear()


def scaled(v, extra, number):
    return v * OUTSIDE["factor"] + extra / number, v.amax(-1)


def product(a, b, extra, number, function=scaled, **others):
    return tt.gemm(a, b, epilogue=function, epilogue_args=(extra, number), **others)


def warm():
    """Its a and extra are one tensor."""
    given = {"a": (a := integers(40, 40)), "b": integers(40, 40), "extra": a, "number": 0.0}
    for _ in range(3):
        product(**given)
    return given


def same(found, wanted):
    torch.testing.assert_close(found, wanted, rtol=0, atol=0, equal_nan=True, check_dtype=False)


def test_a_warm_layer_skips_the_general_path_and_reads_new_tensors(monkeypatch):
    gate, up, down = (integers(*shape) for shape in ((48, 40), (48, 40), (40, 48)))
    for call in range(4):
        x = integers(2, 20, 40)
        if call == 2:
            monkeypatch.setattr(plan, "summarise", None)
        with launches(3):
            found = tt.gated_mlp(x, (gate, up), down, activation="relu", residual=x)
        exact = x.double()
        same(found, exact + ((exact @ gate.double().T).relu() * (exact @ up.double().T)) @ down.double().T)


CHANGES = {
    "two tensors for one": lambda given: {"extra": integers(40, 40)},
    "other tensors are one": lambda given: {"extra": given["b"]},
    "strides": lambda given: {"b": given["b"].T},
    "shape": lambda given: {"a": (a := given["a"][:33]), "extra": a},
    "type": lambda given: {"b": given["b"].bfloat16()},
    "alignment": lambda given: {"b": integers(1601)[1:].view(40, 40)},
    "a negated view": lambda given: {"b": given["b"]._neg_view()},
    "a number": lambda given: {"number": 4.0},
    "the sign of zero": lambda given: {"number": -0.0},
    "the function": lambda given: {"function": lambda v, extra, number: (v - extra, v.amin(-1))},
    "a global": lambda given: OUTSIDE.update(factor=-OUTSIDE["factor"]) or {"number": 0.0},
}


@pytest.mark.parametrize("name", CHANGES)
def test_a_changed_argument(name):
    given = warm()
    given |= CHANGES[name](given)
    a, b, extra = (given[name].double() for name in ("a", "b", "extra"))
    wanted = given.get("function", scaled)(a @ b, extra, given["number"])
    for _ in range(3):
        same(product(**given), wanted)


def test_a_changed_closure():
    a, factor = integers(40, 40), 2

    def function(v):
        return v * factor

    for factor in (2, 2, 2, 3):
        same(tt.gemm(a, a, epilogue=function), factor * (a.double() @ a.double()))


@pytest.mark.parametrize(
    "mode",
    [lambda: torch.autocast(DEVICE, torch.bfloat16), lambda: rerouting(batch_invariant=True)],
    ids=["autocast", "batch_invariant"],
)
def test_a_mode_makes_another_problem(mode):
    given = warm()
    with watching() as problems:
        product(**given)
        with mode():
            product(**given)
    assert problems[0] != problems[1]


def test_torchs_precision_is_read_again(monkeypatch):
    given = warm()
    for module in (request, replays):
        monkeypatch.setattr(module, "torch_precision", lambda a: "no such")  # the CPU ignores the real setting
    with pytest.raises(tt.ArgumentError, match="no such"):
        product(**given)


def test_no_gradient_is_dropped():
    given = warm()
    with forward_ad.dual_level(), pytest.raises(tt.UnsupportedError, match="tangent"):
        product(**given | {"b": forward_ad.make_dual(given["b"], given["a"])})
    given["b"].requires_grad_()
    assert all(item.requires_grad for item in product(**given))


def test_freed_memory_is_refused():
    given = warm()
    given["b"].untyped_storage().resize_(0)
    with pytest.raises(tt.UnsupportedError, match="not in memory"):
        product(**given)


def test_an_activation_that_lacks_its_decorator_is_named():
    weight = tt.QuantizedWeight.quantize(torch.randn(40, 128, device=DEVICE), "int8")
    with pytest.raises(tt.UnsupportedError, match="cannot run in a kernel"):
        tt.linear(integers(2, 128, dtype=torch.bfloat16), weight, activation=lambda v: v * tl.sigmoid(v))


def test_what_torch_computes_is_computed_every_time():
    """These rows are copied for the norm, and a float64 gate is torch's."""
    weights = torch.randn(96, 40, device=DEVICE) / 8, torch.randn(40, 48, device=DEVICE) / 8, integers(40)
    for dtype in [torch.float32] * 3 + [torch.float64] * 3:
        x, (gate_up, down, norm) = integers(5, 4, 40, dtype=dtype).transpose(0, 1), (w.to(dtype) for w in weights)
        gate, up = (F.rms_norm(x.double(), (40,), norm.double(), 1e-6) @ gate_up.double().T).chunk(2, -1)
        found = tt.gated_mlp(x, gate_up, down, norm_weight=norm)
        torch.testing.assert_close(found.double(), (F.silu(gate) * up) @ down.double().T, rtol=0, atol=1e-4)


def test_quantised_weights_of_one_shape():
    weight = torch.randn(40, 128, device=DEVICE)
    for format in ["int8"] * 3 + ["fp8"] * 3:
        x, w = integers(128, dtype=torch.bfloat16), tt.QuantizedWeight.quantize(weight, format)
        assert tt.linear(x, w).equal(tt.gemm(x[None], w.mT)[0])
