import json
import subprocess
import sys

import pytest
import torch

import tensile_triton as tt


def cli(*arguments):
    return subprocess.run([sys.executable, "-m", "tensile_triton", *arguments], capture_output=True, text=True)


def test_the_demo_goes_from_choice_to_result():
    result = cli("demo")
    assert result.returncode == 0, result.stderr
    for part in ("Reason", "@triton.jit", "0 spills", "v_mfma", "every element matches"):
        assert part in result.stdout
    assert ("Time  " in result.stdout) == torch.cuda.is_available()


def test_the_demo_as_json():
    report = json.loads(cli("demo", "--json").stdout)
    assert report["fault"] is None and report["amd"]["target"] == "gfx942"


@pytest.mark.parametrize(("target", "instruction"), [("MI300X", "v_mfma"), ("h100", "wgmma")])
def test_explain_agrees_with_plan(target, instruction):
    options = ["--dtype", "FP16", "--layout", "nt", "--target", target, "--source", "--assembly", "--json"]
    report = json.loads(cli("explain", "300", "512", "1024", *options).stdout)
    a, b = (torch.empty(rows, 1024, dtype=torch.float16, device="meta") for rows in (300, 512))
    plan = tt.plan(a, b.T, target)
    assert (report["digest"], report["source"]) == (plan.problem.digest, plan.source)
    assert tt.Solution(**report["solution"]) == plan.solution
    assert instruction in report["assembly"]


def test_explain_as_text():
    text = cli("explain", "16", "4096", "4096", "--target", "gfx942:sramecc+:xnack-", "--source").stdout
    assert "estimated gfx942 library" in text and "a_first = a + rows[:, None] * a_m" in text


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("8 8", "Missing argument"),
        ("8 8 eight", "Invalid value"),
        ("8 8 8 --batch -1", "--batch"),
        ("8 8 8 --dtype int4", "dtype 'int4'"),
        ("8 8 8 --layout NX", "layout 'NX'"),
        ("8 8 8 --target voodoo", "target 'voodoo'"),
        ("99999999 99999999 8 --target gfx942", "too large"),
    ],
)
def test_bad_input_exits_2_with_one_message(arguments, message):
    result = cli("explain", *arguments.split())
    assert (result.returncode, result.stdout, result.stderr.count("Error")) == (2, "", 1)
    assert message in result.stderr and "Traceback" not in result.stderr
