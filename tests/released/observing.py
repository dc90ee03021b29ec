"""What a program or a stored file can see of this package, as plain data. It runs on the first release and on today's.

`command` runs the command line with `--json`, and returns what that prints.
"""

import inspect
import shutil
from operator import attrgetter
from pathlib import Path

import torch
import typer

import tensile_triton as tt
from tensile_triton.cli import app
from tensile_triton.workloads import read_workloads

FILES = Path(__file__).parent / "files"
BF16, E4M3 = torch.bfloat16, torch.float8_e4m3fn


def t(*shape, dtype=BF16):
    return torch.empty(shape, dtype=dtype, device="meta")


X, W, D, ONE = t(32, 128), t(48, 128).T, t(32, 48), t(1, dtype=torch.float32)
RECORDED = {  # the arguments of `tt.plan`
    "plain": {"a": X, "b": W},
    "unaligned batch": {"a": t(3, 33, 70)[..., 1:], "b": t(1, 69, 47)},
    "epilogue": {"a": X, "b": W, "c": D, "alpha": 2, "beta": 3, "bias": t(48), "activation": "gelu", "gate": D},
    "outputs": {"a": X, "b": W, "aux": t(32, 48), "amax": ONE, "scale_d": 2.0, "out_dtype": E4M3},
    "gradient": {"a": X, "b": W, "aux": D, "activation": "relu", "gradient": True, "bias_grad": t(48)},
    "scaled": {"a": X.to(E4M3), "b": W.to(E4M3), "scale_a": t(32, 1).float(), "scale_b": ONE, "fast_accum": True},
    "mx": {"a": X.to(E4M3), "b": W, "scale_a": t(32, 4, dtype=torch.float8_e8m0fnu)},
    "converted": {"a": X.float(), "b": W.float(), "compute_dtype": BF16, "batch_invariant": True},
    "swizzled": {"a": X, "b": tt.swizzle(W, "b"), "options": tt.Options(max_workspace=0)},
    "complex": {"a": X.cfloat().conj(), "b": W.cfloat(), "alpha": 1j},
    "ragged": {"a": X, "b": t(3, 128, 48), "offs": t(3, dtype=torch.int32)},
    "einsum": {"a": t(4, 5, 6, 7), "b": t(7, 5, 8), "equation": "ijkl,ljm->imk"},
}


def digests():
    return {name: tt.plan(target="gfx942", **arguments).problem.digest for name, arguments in RECORDED.items()}


def workload(name, command):
    usages = read_workloads([FILES / name])
    return {"digests": [problem.digest for problem in usages], "rows": command("tune", FILES / name, "--dry-run")}


def picks(library):
    """The solutions that a library gives for the problems that it holds, and why."""
    tt.use_library(library)
    if tt.load_library(library).target == "gfx942":
        plans = [tt.plan(t(m, k), t(n, k).T, "gfx942") for m, n, k in ((32, 128, 64), (96, 800, 4096))]
    else:
        x, w, bias = (torch.empty(shape, dtype=BF16) for shape in ((8, 32), (48, 32), (48,)))
        plans = [tt.plan(torch.empty(16, 16), torch.empty(16, 16)), tt.plan(x, w.T, bias=bias, activation="relu")]
    fields = inspect.signature(tt.Solution).parameters
    return [
        {"digest": plan.problem.digest, "solution": {name: getattr(plan.solution, name) for name in fields}}
        for plan in plans
    ]


def refitted(folder, command):
    """The tuner's report, from the journal alone."""
    shutil.copy(FILES / "tuned.yaml.journal", folder)
    return command("tune", FILES / "small.yaml", "--refit", "--output", folder / "tuned.yaml")


def public_values(folder):
    """The package, and one of each kind of value that its functions return."""
    x = torch.ones(16, 16)
    plan, library = tt.plan(X, W, "gfx942"), tt.load_library(FILES / "library.yaml")
    plan = plan.replace(block_m=32, block_n=32, block_k=32, split_k=1, schedule="tiled")
    if not torch.cuda.is_available():  # the stored library is the CPU's, and tuning refuses to add a GPU's times to it
        for name in ("tuned.yaml", "tuned.yaml.journal"):
            shutil.copy(FILES / name, folder)
    with tt.record(folder / "calls.jsonl") as recording, tt.enable(devices=("cpu",)) as enabled:
        pass
    return {
        "tt": tt,
        "plan": plan,
        "group_plan": tt.plan([X, X], [W, W], "gfx942"),
        "kernel": plan.compile()[0],
        "library": library,
        "tensile_library": tt.load_library(FILES / "logic.yaml"),
        "stats": tt.stats(),
        "recording": recording,
        "enabled": enabled,
        "row": tt.compare(tt.plan(x, x), []).rows[0],
        "sweep": tt.sweep([plan, tt.plan(X[:8], W, "gfx942")], measure=False),
        "activation": tt.Activation("relu"),
        "layer": tt.nn.Linear(2, 2),
        "tuning": tt.tune(tt.plan(x[:0], x), output=folder / "tuned.yaml"),
    }


def member(values, name):
    owner, _, path = name.partition(".")
    return attrgetter(path)(values[owner])


def parameters(value):
    """Each as its name, its kind and its default; or None for a value that has no signature."""
    if not callable(value) or (isinstance(value, type) and issubclass(value, Exception)):
        return None
    listed = inspect.signature(value).parameters.values()
    return [[item.name, item.kind.name, None if item.default is item.empty else repr(item.default)] for item in listed]


def flags(command=None, name="tensile-triton"):
    """By command and spelling. An argument goes by its position."""
    command, found = command or typer.main.get_command(app), {}
    arguments = [item for item in command.params if item.param_type_name == "argument"]
    for item in command.params:
        facts = {"required": item.required, "values": 0 if getattr(item, "is_flag", False) else item.nargs}
        facts |= {"repeats": item.multiple, "default": item.default}
        found |= dict.fromkeys([f"argument {arguments.index(item) + 1}"] if item in arguments else item.opts, facts)
    below = [flags(child, f"{name} {word}") for word, child in getattr(command, "commands", {}).items()]
    return {name: found} | {key: value for item in below for key, value in item.items()}


COMMANDS = [
    "demo",
    "explain 32 48 64 --target gfx942 --source --assembly",
    "tune {files}/workload.yaml --dry-run",
    "bench {files}/small.yaml --suite small",
    "precompile {files}/small.yaml --target gfx942",
    "inspect {files}/tuned.yaml --size 16 16 1 16",
    "inspect {files}/logic.yaml --size 128 32 1 64",
    "import {files}/logic.yaml --output {folder}/imported.yaml",
    "doctor",
    "cache info",
    "cache clear",
]
SELFCHECK = ["selfcheck", "--only", "layout TN, split-K"]


def printed_keys(line, folder, command):
    return sorted(keys(command(*(word.format(files=FILES, folder=folder) for word in line.split()))))


def keys(value, path=""):
    """The path to every key of some JSON, through its lists. Below `settings` and `failures`, keys are data."""
    if isinstance(value, list):
        return {key for item in value for key in keys(item, f"{path}[]")}
    if not isinstance(value, dict) or path.endswith((".settings", ".failures")):
        return set()
    return {key for name, item in value.items() for key in (f"{path}.{name}", *keys(item, f"{path}.{name}"))}
