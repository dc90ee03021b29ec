from pathlib import Path

import pytest

from bench.lists import read_list

CLEAN = "suite,name,m,n,k,batch,layout\ndecode,qkv,1,6144,4096,1,NT\n"


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.replace(",", ";"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", ", ").swapcase().replace("QKV", "qkv"),
        "\ufeffMy shapes\r\n\r\n" + CLEAN + ",,,,,,\n  \n",
    ],
)
def test_a_list_as_people_save_it(text, tmp_path):
    (tmp_path / "list.csv").write_text(text, "utf-8")
    assert read_list(tmp_path / "list.csv") == [("decode", "qkv", 1, 6144, 4096, 1, "NT")]


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [("6144", "6.144", "line 2: m, n, k and batch"), (",NT", "", "line 2: layout"), ("batch,", "", "no line names")],
)
def test_a_bad_list_names_the_line_and_the_cause(right, wrong, message, tmp_path):
    (tmp_path / "list.csv").write_text(CLEAN.replace(right, wrong))
    with pytest.raises(ValueError, match=message):
        read_list(tmp_path / "list.csv")


def test_the_shipped_lists_load():
    lists = Path(__file__).parent.parent / "bench"
    assert [len(read_list(lists / name)) for name in ("shapes.csv", "unseen.csv")] == [48, 26]
