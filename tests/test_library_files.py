import pytest

from tensile_triton.errors import LibraryError
from tensile_triton.resources import LIBRARIES
from tensile_triton.selection.files import read_library, write_library

LIBRARY = """\
version: 1
target: gfx942
measured: false
origin: a test
library:
  type: Problem
  rows:
  - predicate: {type: Not, value: {type: Multiple, property: {type: BoundSize, index: 0}, value: 8}}
    library: {type: GranularitySelection, indices: [4, 9], exact: [{key: [1, 2, 1, 3], value: 9}]}
solutions:
- {index: 4, solution: {block_m: 64, block_n: 64, block_k: 32}, rating: {ideals: {256: 10}}}
- {index: 9, solution: {block_m: 16, block_n: 64, block_k: 32}, rating: {ideals: {256: 20}}, splits: [2, 4]}
"""


@pytest.mark.parametrize("name", [None, *(path.name for path in sorted(LIBRARIES.glob("*.yaml")))])
def test_a_library_survives_a_round_trip(name, tmp_path):
    (tmp_path / "first.yaml").write_text((LIBRARIES / name).read_text() if name else LIBRARY)
    library = read_library(tmp_path / "first.yaml")
    write_library(library, tmp_path / "second.yaml")
    assert read_library(tmp_path / "second.yaml") == library


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("version: 1", "version: 2", "version is 2"),
        ("target: gfx942\n", "", "'target' is missing"),
        ("indices: [4, 9]", "indices: []", r"rows\[0\]: indices must name"),
        ("indices: [4, 9]", "indices: [5, 9]", r"rows\[0\]: indices must name"),
        ("value: 9}", "value: 3}", "exact needs"),
        ("[1, 2, 1, 3]", "[1, 2, 3]", "exact needs"),
        ("index: 9", "index: 4", r"solutions\[1\]: the index 4 is used twice"),
        ("block_m: 16", "block_m: 17", r"solutions\[1\]: .*block_m"),
        ("{256: 20}", "{}", "needs ideals"),
        ("splits: [2, 4]", "splits: [0]", "split_k"),
        ("type: Problem", "type: Forest", "node type 'Forest'"),
        ("BoundSize, index: 0", "BoundSize", "needs an index"),
        ("BoundSize", "Depth", "property 'Depth'"),
        ("value: 8", "value: 0", "cannot compare"),
        ("a test", "!!python/object/apply:os.getcwd []", "constructor"),
        ("solutions:", "solutions: [", "line"),
    ],
)
def test_a_malformed_library_names_the_place_and_the_cause(right, wrong, message, tmp_path):
    path = tmp_path / "library.yaml"
    path.write_text(LIBRARY.replace(right, wrong))
    with pytest.raises(LibraryError, match=rf"(?s)library\.yaml: .*{message}"):
        read_library(path)
