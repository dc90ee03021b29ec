"""Traces of torch's profiler."""

import json
import re

import pytest
import torch
from workload_samples import BF16, F8, F32, read, read_noting, rows, t

import tensile_triton as tt
from tensile_triton.problem import plain_problem
from tensile_triton.workloads import WorkloadError, read_workloads


def model():
    x, w, bias, one = torch.ones(24, 64), torch.ones(96, 64), torch.ones(96), torch.ones(())
    for _ in range(3):
        torch.nn.functional.linear(x.bfloat16(), w.bfloat16(), bias.bfloat16())
    (x[:1] @ w.T.requires_grad_()).sum().backward()
    torch.addmm(bias, x, w.T, beta=0.5, alpha=2)
    torch.ones(24, 96).addmm_(x, w.T)
    torch.mm(x[:, :32], w.T[:32], out=torch.ones(24, 128)[:, :96])
    torch.baddbmm(torch.ones(3, 24, 96), x.expand(3, -1, -1), w.T.expand(3, -1, -1), beta=0)
    torch._addmm_activation(bias, x, w.T)
    torch._int_mm(x.char(), w.char().T)
    torch._scaled_mm(x.to(F8), w.to(F8).T, one, one, bias.bfloat16(), out_dtype=BF16, use_fast_accum=True)
    scales = t(24, 1, dtype=F32), t(1, 96, dtype=F32)  # meta tensors, as torch 2.11 takes none by row on the CPU
    torch._scaled_mm(t(24, 64, dtype=F8), t(96, 64, dtype=F8).T, *scales)
    offs = torch.tensor([8, 24], dtype=torch.int32)
    torch._grouped_mm(x.bfloat16(), torch.ones(2, 96, 64).bfloat16().mT, offs)
    torch._grouped_mm(torch.ones(2, 32, 64).bfloat16(), x.bfloat16().T, offs)
    torch.mm(t(24, 64), t(64, 40), F32)
    torch.mv(x, w[0])


def test_a_trace_gives_what_a_recording_does(tmp_path):
    with torch.profiler.profile(activities=[torch.profiler.ProfilerActivity.CPU], record_shapes=True) as profile:
        model()
    profile.export_chrome_trace(str(tmp_path / "trace.json.gz"))
    with tt.record(tmp_path / "model.jsonl"):
        model()
    traced, warned = read_noting((tmp_path / "trace.json.gz").read_bytes())
    assert traced == read_workloads([tmp_path / "model.jsonl"]) and len(traced) == 14
    assert re.fullmatch(r".*left out 1 of its events.*'aten::addmv_' is not supported", warned)


def event(name="aten::mm", ts=0, dur=5, dims=((32, 64), (64, 48)), types=("c10::BFloat16",) * 2, **more):
    inputs = {"Input Dims": dims, "Input type": types, "Input Strides": more.get("strides")}
    inputs["Concrete Inputs"] = more.get("values")
    return {"ph": "X", "cat": "cpu_op", "name": name, "tid": more.get("tid"), "ts": ts, "dur": dur, "args": inputs}


def trace(*events):
    return json.dumps({"traceEvents": events}, indent=1)


def test_without_strides_a_linear_layer_is_nt_and_the_rest_take_the_default():
    text = trace(event(ts=1), event("aten::linear", dur=9), event(ts=2, tid=2), event(ts=20))
    workload, warned = read_noting(text)
    assert rows(workload, "layout", "calls") == [("NT", 1), ("NN", 2)] and "event 3: no layout" in warned
    assert list(read(text, layout="TN")) == [plain_problem(32, 48, 64, 1, layout) for layout in ("NT", "TN")]


def test_scales_in_torchs_own_forms():
    fp8, e8m0 = ["c10::Float8_e4m3fn"] * 2, ["c10::Float8_e8m0fnu"] * 2
    flat = event(
        "aten::_scaled_mm",
        dims=[[32, 64], [64, 48], [512], [512], [], [], []],
        types=[*fp8, *e8m0, "", "", "Scalar"],
        values=[""] * 6 + ["15"],
    )
    recipes = ["", "", "", "[1]", "[]", "", "[1]", "[]", "", "15"]
    second = event(
        "aten::_scaled_mm_v2",
        dims=[[32, 64], [64, 48], *[[]] * 8],
        types=[*fp8, *["TensorList", "ScalarList", "ScalarList"] * 2, "", "Scalar"],
        values=recipes,
    )
    expected = read("m,n,k,layout,dtype,scaling\n32,48,64,NT,e4m3,mx\n32,48,64,NT,e4m3,vector")
    assert read_noting(trace(flat, second), layout="NT") == (expected, "")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (trace(event(dims=None, types=None)), "event 1: .* record_shapes=True"),
        (trace(event("aiter::gemm_a8w8")), "'aiter::gemm_a8w8' is not supported"),
        (trace(event(types=["long int"] * 2)), "'long int' is not supported"),
        (trace(event(dims=[[0, 64], [64, 48]])), "the product is empty"),
        (trace(event(dims=[[32, 64], [64]])), "multiplies"),
        (trace(event(dims=[[32, 2**31], [2**31, 1]])), "a size may be at most"),
        (trace(event(dims=[[32, "k"], [64, 48]])), "a size or stride must be a whole number"),
        (trace(event(strides=[[1], [1]])), "do not fit the sizes"),
        (trace(event(types=["float"])), "lists of one length"),
        (trace(event(ts="soon")), "malformed event"),
        (trace(event("aten::relu")), "it lists no product"),
        (trace(event())[:-20], r"line \d+: the trace is not whole JSON"),
    ],
    ids=lambda value: value[:30],
)
def test_a_trace_that_cannot_be_read(text, message):
    with pytest.raises(WorkloadError, match=message):
        read(text)
