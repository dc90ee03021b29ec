"""A workload's defaults. Each assumption and each ignored column gives a warning, and the defaults can be changed."""

import json
import re
from pathlib import Path

import pytest
from workload_samples import (
    BENCH,
    CLEAN,
    LINEAR,
    LISTED,
    LOGGED,
    MAPPING,
    SAVED,
    W,
    X,
    read,
    read_noting,
    rows,
)

import tensile_triton as tt
from tensile_triton.cli import app
from tensile_triton.problem import plain_problem
from tensile_triton.workloads import Usage, read_workloads

ROOT = Path(__file__).parents[2]
BARE = ["m,n,k\n32,48,64", "m,n,k,layout,dtype\n32,48,64,,", "- {m: 32, n: 48, k: 64}", BENCH]
BARE += ["rocblas-bench -f gemm_ex -m 48 -n 32 -k 64", "- {function: matmul, M: 48, N: 32, K: 64}"]


@pytest.mark.parametrize("text", BARE)
def test_a_default_is_announced_and_can_be_changed(text):
    workload, warned = read_noting(text)
    ((layout, dtype),) = rows(workload, "layout", "dtype")
    assert f"{layout} is assumed; --layout" in warned and f"{dtype} is assumed; --dtype" in warned
    assert read_noting(text, layout="nt", dtype="fp64") == ({tt.plan(X.double(), W.double()).problem: Usage()}, "")


@pytest.mark.parametrize("text", [CLEAN, LOGGED, MAPPING, "M,N,K,q_dtype_w\n1,2,3,torch.int8"])
def test_what_a_file_says_is_never_changed(text):
    workload, warned = read_noting(text, layout="TT", dtype="fp64")
    assert workload == read(text) and "--layout changes nothing" in warned and "--dtype changes nothing" in warned


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        (LINEAR.replace("-k 64", ""), "no k is given, so the default of 128"),
        ("- {M: 48, N: 32, K: 64, transA: T, transB: N}", "read as column-major"),
        (SAVED["tritonBLAS's"], "T means row-major"),
        (f"{LINEAR}\nother-bench -m 1 -n 2 -k 3", "line 2: this seems to hold sizes"),
        ("m,n,k,\n1,2,3,NT", "a column with no heading"),
        ("m,n,k,calls,Calls/step\n1,2,3,4,5", "'Calls/step'"),
        (f"defaults: {{dtype: fp16}}\nproblems:\n{LISTED}", "'defaults'"),
    ],
)
def test_a_guess_is_announced(text, warning):
    assert warning in read_noting(text)[1]


WITH_A_KEY = [
    "m,n,k,layout,dtype,{}\n32,48,64,NT,bf16,2".format,
    "- {{m: 32, n: 48, k: 64, layout: NT, dtype: bf16, {}: 2}}".format,
    lambda key: MAPPING.replace("}", f", {key}: 2}}"),
    lambda key: f"{LINEAR} --{re.sub(r'[^A-Za-z]', '_', key)} 2",
    "transA,transB,m,n,k,a_type,{}\nT,N,48,32,64,bf16_r,2".format,
]


@pytest.mark.parametrize("with_key", WITH_A_KEY)
def test_a_key_that_may_matter_is_named_and_a_label_is_not(with_key):
    for key in (
        "orderA",
        "acc_dtype",
        "num_layers",
        "heads",
        "weight_bits",
        "repeats",
        "k_major",
        "Anzahl",
        "freq",
        "num_layer",
    ):
        workload, warned = read_noting(with_key(key))
        assert list(workload) == [tt.plan(X, W).problem] and f"ignored: '{key}'" in warned
    for key in ("notes", "Time (us)", "TFLOPS", "kernelName", "cold_iters", "BLOCK_SIZE_K"):
        assert read_noting(with_key(key))[1] == ""


def test_the_commands_take_the_defaults(command, tmp_path, monkeypatch):
    (bare := tmp_path / "bare.csv").write_text("m,n,k\n8,8,8")
    (log := tmp_path / "fp8.log").write_text(LINEAR + "--a_type f8_r --b_type f8_r")
    options = ["--layout", "TN", "--dtype", "fp16"]
    listed = command("tune", str(bare), str(log), "--dry-run", "--json", "--target", "mi300x", *options, status=0)
    expected = [("TN", "float16"), ("NT", "float8_e4m3fnuz")]
    assert [(row["layout"], row["dtype"]) for row in json.loads(listed)] == expected

    def stop(problems, *_):
        raise tt.UnsupportedError([(problem.layout, problem.a.dtype) for problem in problems])

    monkeypatch.setattr("tensile_triton.tuning.precompile.precompile", lambda work, _: stop(dict(work)))
    monkeypatch.setattr("tensile_triton.tuning.benchmark.benchmark", stop)
    monkeypatch.setattr("tensile_triton.tuning.session.obstacle", lambda problem, _: stop([problem]))
    for arguments in (
        ["precompile", str(bare), str(log), "--target", "gfx942"],
        ["bench", str(bare)],
        ["tune", str(bare)],
    ):
        with pytest.raises(tt.UnsupportedError) as caught:
            app([*arguments, *options], standalone_mode=False)
        assert caught.value.args[0] == expected[: 1 + (str(log) in arguments)]
    for wrong in (["--layout", "XX"], ["--dtype", "fp17"], ["--target", "gfx942"]):
        with pytest.raises(tt.ArgumentError, match=wrong[0][2:]):
            app(["tune", str(bare), *wrong], standalone_mode=False)


def test_the_shipped_lists_load():
    assert [len(read_workloads([ROOT / "bench" / name])) for name in ("shapes.csv", "unseen.csv", "blind.csv")] == [
        48,
        52,
        52,
    ]


def test_the_examples_in_the_manual_load():
    examples = re.findall(r"(?s)```(?:csv|yaml|text)\n(.*?)```", (ROOT / "docs/workloads.md").read_text())
    linear = plain_problem(32, 11008, 4096, layout="NT")
    assert len(examples) == 6 and all(linear in read(example) for example in examples)
