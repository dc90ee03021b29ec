import re
from pathlib import Path

from tensile_triton.selection.files import read_library

ROOT = Path(__file__).parent.parent


def blocks(page, language):
    return re.findall(rf"(?s)```{language}\n(.*?)```", (ROOT / page).read_text())


def test_the_examples_run(capsys):
    namespace = {}
    for example in (
        *blocks("README.md", "python"),
        *blocks("docs/rocm.md", "python"),
        *blocks("docs/problem.md", "python"),
    ):
        exec(example, namespace)
    assert "def gemm(" in capsys.readouterr().out
    assert (namespace["z"].shape, namespace["out"].shape) == ((64, 256), (64, 96))


def test_the_example_library_loads(tmp_path):
    (tmp_path / "library.yaml").write_text(*blocks("docs/libraries.md", "yaml"))
    _, node = read_library(tmp_path / "library.yaml").root.rows[0]
    assert node.exact == {(4096, 16, 1, 4096): 1}
