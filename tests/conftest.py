import gc
import json
import os
import sys
import warnings
from collections import Counter

os.environ.setdefault("OMP_NUM_THREADS", "1")  # the interpreter's tiles are too small to gain from threads
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# A skipped test's traceback keeps its CUDA graph alive. If that is collected during a later capture, the capture
# fails, and so does every later use of the GPU's random numbers. This has torch collect before each capture.
os.environ.setdefault("TORCH_CUDAGRAPH_GC", "1")

import pytest
import torch
from hypothesis import HealthCheck, settings

from tensile_triton import cli

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="also run the slow tests, and every row of a sampled table")


def pytest_collection_modifyitems(config, items):
    rows, kept, dropped = Counter(), [], []
    for item in items:
        sampled, table = item.get_closest_marker("sampled"), item.nodeid.partition("[")[0]
        rows[table] += 1
        quick = not item.get_closest_marker("slow") and (not sampled or rows[table] % sampled.args[0] == 1)
        (kept if quick or config.option.all else dropped).append(item)
    config.hook.pytest_deselected(items=dropped)
    items[:] = kept
    for item in items:
        if item.get_closest_marker("gpu") and not torch.cuda.is_available():
            item.add_marker(pytest.mark.skip(reason="needs a GPU"))


def pytest_collection_finish():
    """The interpreter makes many small objects, and each full collection would go through all of torch again."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session", autouse=True)
def cache_folder(tmp_path_factory):
    """Keep out of the user's cache, unless one is named. The processes of one run share a folder."""
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    os.environ.setdefault("TENSILE_TRITON_CACHE", str(shared / "kernels"))


@pytest.fixture(autouse=True)
def fresh_torch():
    torch.manual_seed(0)
    yield
    if torch.cuda.is_available() and torch.cuda.memory_reserved() > 2**30:
        torch.cuda.empty_cache()  # other test processes share the GPU


@pytest.fixture
def command(monkeypatch, capsys):
    """The command line, in this process. It gives the JSON; or, if `status` is stated, the text."""
    monkeypatch.setattr(warnings, "formatwarning", warnings.formatwarning)

    def run(*arguments, status=None):
        monkeypatch.setattr(sys, "argv", ["tensile-triton", *map(str, arguments), *["--json"] * (status is None)])
        with pytest.raises(SystemExit) as exit:
            cli.main()
        out, err = capsys.readouterr()
        assert exit.value.code == (status or 0), err
        return json.loads(out) if status is None else out + err

    return run
