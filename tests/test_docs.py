"""The manual: its code runs, its links lead somewhere, and it names all that is public."""

import importlib.util
import os
import re
import runpy
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import torch
import typer
from tensile_files import ROWS, TILES, logic, no_libraries, write  # noqa: F401

import tensile_triton as tt
from tensile_triton.cli import app
from tensile_triton.problem import plain_problem
from tensile_triton.selection.library.files import read_library
from tensile_triton.tuning.calibration import session
from tensile_triton.tuning.search import contest
from tensile_triton.value import defaults

ROOT = Path(__file__).parent.parent
PAGES = {path.relative_to(ROOT).as_posix(): path.read_text() for path in [ROOT / "README.md", *ROOT.glob("docs/*.md")]}
COMMANDS = typer.main.get_command(app)
FENCE = r"(?s)```(\w*)\n(.*?)```"
SHORTENED = {"selfcheck": ["--only", "one row"]}

on_each_page = pytest.mark.parametrize("page", sorted(PAGES))


def blocks(page, *languages):
    return [code for language, code in re.findall(FENCE, PAGES[page]) if language in languages]


@pytest.fixture
def users_folder(tmp_path, monkeypatch, no_libraries):  # noqa: F811
    """With the files that the pages take a reader to have."""
    monkeypatch.chdir(tmp_path)
    for race in ("_FIRST_RACE", "_FINAL"):
        monkeypatch.setattr(contest, race, (3, 0))
    monkeypatch.setattr(session, "problems_for", lambda _: [plain_problem(8, 16, 16)])
    Path("model.csv").write_text("m,n,k\n8,16,16\n")
    Path("train.py").write_text("import sys\nassert sys.argv[1:] == ['--epochs', '3']\n")
    Path("Logic/gfx942").mkdir(parents=True)
    for name in ("logic.yaml", "Logic/gfx942/logic.yaml"):
        write(Path(name), logic(TILES, ROWS))
    monkeypatch.setattr(sys, "path", list(sys.path))  # `run` takes these over
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])
    yield tmp_path
    tt.disable()


@pytest.mark.parametrize("page", [page for page in sorted(PAGES) if blocks(page, "python")])
def test_the_python_runs(page, users_folder):
    """As one file, since Triton reads a function's source. Only the README has to show its imports."""
    (script := users_folder / "page.py").write_text("\n".join(blocks(page, "python")))
    runpy.run_path(str(script), {} if page == "README.md" else {"torch": torch, "tt": tt})


@pytest.mark.parametrize("page", [page for page in sorted(PAGES) if blocks(page, "sh")])
@pytest.mark.slow
def test_the_commands_run(page, users_folder, command, monkeypatch):
    """Those of this package. `.ci/run` follows the README's way to install and to test."""
    for line in re.split(r"\n|&&", "".join(blocks(page, "sh")).replace("$PWD", str(users_folder))):
        program, *words = shlex.split(line, comments=True) or [""]
        if program == "export":
            monkeypatch.setenv(*words[0].split("="))
        elif program.endswith("tensile-triton"):
            command(*words, *SHORTENED.get(words[0], []), status=0)


@on_each_page
def test_each_command_that_is_mentioned_exists(page):
    for line in re.findall(r"(?:tensile-triton|-m tensile_triton) ([a-z][^`&\n]*)", PAGES[page]):
        name, *words = shlex.split(line, comments=True)
        known = {option for parameter in COMMANDS.commands[name].params for option in parameter.opts}
        assert name == "run" or {word for word in words if word.startswith("--")} <= known
    for module in re.findall(r"python -m ([\w.]+)", PAGES[page]):
        assert importlib.util.find_spec(module)


@on_each_page
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", re.sub(FENCE, "", PAGES[page])):
        target = (ROOT / page).parent / name if name else ROOT / page
        headings = re.findall(r"(?m)^#+ (.*)", target.read_text()) if anchor else []
        assert target.exists(), name
        assert not anchor or anchor in [re.sub(r"[^\w -]", "", text).lower().replace(" ", "-") for text in headings]


def test_all_that_is_public_is_named():
    options = {option for item in COMMANDS.commands.values() for each in item.params for option in each.opts}
    wanted = {
        "docs/cli.md": [*COMMANDS.commands, *(option for option in options if option.startswith("--"))],
        "docs/api.md": [*tt.__all__, *tt.gemm.__kwdefaults__, *defaults(tt.Solution), *defaults(tt.Options)],
    }
    for page, names in wanted.items():
        assert [name for name in names if not re.search(rf"[`. (]{name}\b", PAGES[page])] == []


def test_the_rocm_install_names_every_other_dependency():
    (listed,) = re.findall(r"(?m)^dependencies = (.*)", (ROOT / "pyproject.toml").read_text())
    named = blocks("docs/rocm.md", "sh")[0].rpartition("pip install")[2].split()
    assert {*named, "torch", "triton"} == set(re.findall(r'"([\w-]+)', listed))


def test_the_example_library_loads(tmp_path):
    (tmp_path / "library.yaml").write_text(*blocks("docs/libraries.md", "yaml"))
    _, node = read_library(tmp_path / "library.yaml").root.rows[0]
    assert node.exact == {(4096, 16, 1, 4096): 1}


EXTENDED = """
import pytest, torch
import tensile_triton as tt
from cases import CASES, F32, M, N, T, check, plain
from schedules import gemm_by
from tensile_triton.problem.epilogue import OPERATIONS

for schedule in ("backward", "unrolled"):
    for case in ("activation softsign", "slope of softsign"):
        check(run=gemm_by(schedule), **CASES[case].make())
for schedule in ("portable split", "portable Stream-K", "pingpong", "unrolled"):
    check(run=gemm_by(schedule), **plain(mask=T((M, N)), bias=T((N,)), activation="relu").make())
solution = tt.Solution(32, 64, 64, schedule="backward", load="unrolled")
plan = tt.plan(target="mi100", solution=solution, **CASES["alpha"].make("meta"))
assert "- 1 - turn" in plan.source and "loop_unroll_factor" in plan.source and "v_mfma" in plan.compile()[0].assembly

for mask_shape in [(40, 72), (72,), (40, 1)]:
    shapes = (40, 24), (24, 72), (72,), (40, 72), mask_shape
    a, b, bias, gate, mask = tensors = [torch.randn(shape, dtype=torch.float64, requires_grad=True) for shape in shapes]
    ours = tt.gemm(a, b, alpha=0.5, bias=bias, activation="silu", gate=gate, mask=mask)
    torchs = (gate * torch.nn.functional.silu(0.5 * a @ b + bias) + gate) * mask
    g = torch.randn_like(ours)
    torch.testing.assert_close(torch.autograd.grad(ours, tensors, g), torch.autograd.grad(torchs, tensors, g))

OPERATIONS["mul"] = OPERATIONS["mul"]._replace(derivatives=())
with pytest.raises(tt.UnsupportedError, match="mul has no derivative"):
    tt.gemm(a, b, mask=mask).sum().backward()
"""


@pytest.mark.slow
def test_the_recipes_for_extending_work(tmp_path):
    for folder in ("tensile_triton", "templates", "libraries", "tests"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for hunk in re.split("(?m)^--- ", "".join(blocks("docs/architecture.md", "diff")))[1:]:
        name, *lines = hunk.splitlines()
        old, new = ("\n".join(line[1:] for line in lines if line[0] != other) for other in "+-")
        text = (tmp_path / name).read_text() if old else ""  # with nothing to find, it is a new file
        assert text.count(old) == 1, f"the recipe in docs/architecture.md no longer fits {name}"
        (tmp_path / name).write_text(text.replace(old, new))
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(tmp_path), "tests", os.getenv("PYTHONPATH", "")])}
    subprocess.run([sys.executable, "-c", EXTENDED], cwd=tmp_path, env=environment, check=True)
