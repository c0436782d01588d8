import csv
import io
import json
import subprocess
import sys
from datetime import date, datetime, time, timedelta
from zipfile import ZipFile

import pandas as pd
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from python_calamine import CalamineWorkbook

from subjectivity.errors import UserError
from subjectivity.files.columns import Columns
from subjectivity.files.outputs import check_new_folder, whole, write_table
from subjectivity.files.sheets import write_sheet
from subjectivity.files.tables import open_table, read_table
from subjectivity.files.writers import WRITTEN_SUFFIXES, write_rows, write_text_rows

FORMULAS = ["=1+1", "+ more", "- It is so, he said.", "@desk why?", "'=as typed", "-5+A1"]


def cells_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file, delimiter="," if path.suffix == ".csv" else "\t"))[1:]


@pytest.fixture(params=["write_rows", "write_table"])
def write(request):
    def write(path, rows, composed=False):
        if request.param == "write_rows":
            write_rows(path, ["text", "n"], rows, composed=composed)
        else:
            write_table(pd.DataFrame(rows, columns=["text", "n"]), path, composed)
        return path

    return write


@pytest.mark.parametrize("name", ["t.csv", "t.tsv"])
def test_a_lone_carriage_return_stays_in_its_cell(write, tmp_path, name):
    path = write(tmp_path / name, [["One\rtwo", "1"]])
    assert cells_of(path) == [["One\rtwo", "1"]]
    assert read_table(path, ["sentence"]).to_numpy().tolist() == [["One\ntwo", "1"]]


@pytest.mark.parametrize("name", ["t.csv", "t.tsv"])
def test_only_a_composed_table_guards_against_formulas(write, tmp_path, name):
    rows = [[text, -0.5] for text in FORMULAS]
    assert cells_of(write(tmp_path / name, rows)) == [[text, "-0.5"] for text in FORMULAS]
    path = write(tmp_path / name, rows, composed=True)
    assert cells_of(path) == [[f"'{text}", "-0.5"] for text in FORMULAS]
    assert list(read_table(path, ["sentence"])["sentence"]) == FORMULAS
    passing = [cells for _, cells in open_table(path, Columns(["sentence"])).rows]
    assert passing == cells_of(path)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], derandomize=True)
@given(st.lists(st.text("=+-@'\" ,;\n1é", min_size=1).map(str.strip).filter(bool), min_size=1))
def test_what_we_compose_comes_back(tmp_path, texts):
    for name in ("t.csv", "t.tsv"):
        write_rows(tmp_path / name, ["id", "text"], enumerate(texts), composed=True)
        assert list(read_table(tmp_path / name, ["sentence"])["sentence"]) == texts


def test_a_pipeline_s_table_has_the_bytes_that_pandas_writes(tmp_path):
    table = pd.DataFrame(
        {
            "cue": ["-", 'a "b", c', None],
            "whole": [1.0, -2.0, float("nan")],
            "small": pd.Series([1e-6, 0.1234567, -0.1], dtype="float32"),
            "count": [1, -2, 3],
            "flag": [True, False, True],
        }
    )
    write_table(table, tmp_path / "t.csv")
    expected = table.round(6).to_csv(index=False, lineterminator="\n")
    assert (tmp_path / "t.csv").read_bytes() == expected.encode()


def test_json_lines_hold_only_finite_numbers():
    text, row = io.StringIO(), [float("inf"), {"a": [float("nan"), -1e999, 1.5]}]
    write_text_rows(text, ".jsonl", ["x", "y"], [row])
    assert json.loads(text.getvalue()) == {"x": None, "y": {"a": [None, None, 1.5]}}


@pytest.mark.parametrize("mode", [0o600, 0o640, 0o400, 0o666])
@pytest.mark.parametrize("suffix", [".csv", ".parquet", ".xlsx"])
def test_a_replaced_file_keeps_its_mode(tmp_path, suffix, mode):
    def rows():
        (partial,) = tmp_path.glob(".*")
        assert not partial.stat().st_mode & 0o444 & ~mode
        yield ["Secret."]

    path = tmp_path / f"t{suffix}"
    path.touch()
    path.chmod(mode)
    write_rows(path, ["text"], rows())
    assert path.stat().st_mode & 0o777 == mode
    assert list(read_table(path, ["sentence"])["sentence"]) == ["Secret."]


def test_a_new_folder_takes_no_one_s_place(tmp_path):
    check_new_folder(tmp_path)
    with whole(tmp_path / "new") as folder:
        folder.mkdir()
    (tmp_path / "file").touch()
    for taken in (tmp_path, tmp_path / "file"):
        with pytest.raises(UserError, match="exists"):
            check_new_folder(taken)


def test_a_workbook_keeps_times(tmp_path):
    row = ["It rained.", time(14, 30, 5), timedelta(hours=30), date(2027, 1, 2)]
    row += [datetime(2027, 1, 2, 3, 4, 5), True]
    write_rows(tmp_path / "t.xlsx", ["text", *"abcdef"], [[*row, date(1850, 1, 2)]])
    _, cells = next(open_table(tmp_path / "t.xlsx", Columns(["sentence"])).rows)
    assert cells == [*row, "1850-01-02"]


def test_a_drop_down_list_holds_long_answers_and_commas(tmp_path):
    answers = [f"Irony, of kind {n}" for n in range(26)]
    write_sheet(pd.DataFrame({"text": ["It rained."]}), tmp_path / "t.xlsx", {"kind": answers})
    with ZipFile(tmp_path / "t.xlsx") as book:
        assert "<formula1>Answers!$A$1:$Z$1<" in book.read("xl/worksheets/sheet1.xml").decode()
    book = CalamineWorkbook.from_path(tmp_path / "t.xlsx")
    assert book.get_sheet_by_name("Answers", load_merged_cells=False).to_python() == [answers]
    assert list(read_table(tmp_path / "t.xlsx", ["kind"])["sentence"]) == ["It rained."]


def test_a_full_disk_is_an_error_and_leaves_nothing(tmp_path):
    script = f"""
import pathlib, resource, tempfile
from subjectivity.files.writers import UserError, write_rows
tempfile.tempdir = "."
resource.setrlimit(resource.RLIMIT_FSIZE, (3000, 3000))
for suffix, count in [*((suffix, 5000) for suffix in {WRITTEN_SUFFIXES}), (".xlsx", 1)]:
    try:
        write_rows(pathlib.Path("t" + suffix), ["text"], ([f"Row {{n}}."] for n in range(count)))
    except UserError as error:
        print(error)
"""
    done = subprocess.run(
        [sys.executable, "-Bc", script], cwd=tmp_path, capture_output=True, text=True
    )
    assert (done.stderr, list(tmp_path.iterdir())) == ("", [])
    assert done.stdout.count("could not be written") == len(WRITTEN_SUFFIXES) + 1
