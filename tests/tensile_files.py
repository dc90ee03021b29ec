"""Small files in Tensile's formats, and a way to leave no library in use."""

from pathlib import Path

import pytest
import yaml

from tensile_triton.selection import registry
from tensile_triton.user_libraries import forget_plans

SAMPLES = sorted((Path(__file__).parents[2] / "shared/data/tensile-logic").glob("*_*"))
TN = "Contraction_l_Alik_Bljk_Cijk_Dijk"
TRUE = {"type": "TruePred"}


def forget_libraries():
    """Files are read once in a process."""
    registry._in_use.cache_clear()
    registry._named.cache_clear()
    forget_plans()


@pytest.fixture
def no_libraries(tmp_path, monkeypatch):
    monkeypatch.setenv("TENSILE_TRITON_CACHE", str(tmp_path / "cache"))
    monkeypatch.delenv("TENSILE_TRITON_LIBRARY", raising=False)
    monkeypatch.setattr(registry, "_given", [])
    yield
    forget_libraries()


def write(path, document):
    path.write_text(yaml.dump(document, Dumper=yaml.CSafeDumper, default_flow_style=None))
    return path


def tile(first, second, **others):
    return {"MacroTile0": first, "MacroTile1": second, "DepthU": 32, "WorkGroup": [16, 16, 1], **others}


def logic(solutions, rows, kind="Equality", architecture="gfx942", **problem_type):
    """By default for a linear layer in bfloat16."""
    problem_type = {"DataType": 7, "TransposeA": 1, "TransposeB": False, **problem_type}
    head = [{"MinimumRequiredVersion": "4.33.0"}, "name", architecture, []]
    return [*head, problem_type, solutions, [2, 3, 0, 1], rows, None, None, "DeviceEfficiency", kind]


def solution(index, first, second, work_group=(16, 16, 1), split=1, **others):
    mapping = {"macroTile": [first, second, 1], "depthU": 32, "workGroup": list(work_group), "globalSplitU": split}
    problem_type = {"operationIdentifier": TN, "aType": "Half", "bType": "Half", "cType": "Half", "dType": "Half"}
    return {"index": index, "name": f"kernel {index}", "sizeMapping": mapping, "problemType": problem_type, **others}


def single(index):
    return {"type": "Single", "index": index}


def rows(*pairs, kind="Problem"):
    return {"type": kind, "rows": [{"predicate": predicate, "library": node} for predicate, node in pairs]}


def processor(name, units=None):
    tests = [{"type": "Processor", "value": name}, *[{"type": "CUCount", "value": units}] * bool(units)]
    return {"type": "AMDGPU", "value": {"type": "And", "value": tests}}


TILES = [tile(64, 32, SolutionIndex=7), tile(160, 96, AssertFree0ElementMultiple=8, GlobalSplitU=3)]
ROWS = [[[100, 20, 1, 64, 100, 100, 64, 64], [0, 5.0]], [[800, 20, 1, 64], [1, 0.0]]]
