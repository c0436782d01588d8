"""The `predict` command, and the streaming of tables behind it."""

import csv
import io
import json
import os
import pty
import resource
import subprocess
import tracemalloc
from datetime import date
from decimal import Decimal

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from subjectivity import Detector
from subjectivity.errors import UserError
from subjectivity.files.columns import Columns
from subjectivity.files.tables import open_table, read_table
from subjectivity.files.writers import write_rows
from subjectivity.prediction.inputs import Failures, open_text_table
from subjectivity.prediction.tables import Labeller
from support import tiny
from support.command import COMMAND, command

HEADER = ["ID", "Text", "Label", "note"]
ROWS = [["007", "NA", "mine", " spaced "], ["2", "", "", "x"], ["3", '=1+1, "so"', "", "Привет"]]
SUFFIXES = [".tsv", ".csv", ".jsonl", ".parquet", ".xlsx"]


def labelled(labeller, path):
    table = open_text_table(path, labeller.columns, str(path), labeller.rows)
    return labeller.inputs(iter([table]), Failures())


@pytest.fixture(scope="module")
def labeller(exported):
    return Labeller(Detector.load(exported), Columns(["sentence"]))


def rows_of(output):
    return list(csv.DictReader(io.StringIO(output), delimiter="\t"))


@pytest.mark.parametrize("target", SUFFIXES)
@pytest.mark.parametrize("source", SUFFIXES)
def test_a_table_keeps_its_rows_columns_and_label(labeller, tmp_path, source, target):
    write_rows(tmp_path / f"in{source}", HEADER, ROWS)
    labelled(labeller, tmp_path / f"in{source}").write(tmp_path / f"out{target}")
    table = open_table(tmp_path / f"out{target}", labeller.columns)
    rows = [cells for _, cells in table.rows]
    assert table.header == [*HEADER, "predicted_label", "probability"]
    assert [[cell.strip() for cell in row[:4]] for row in rows] == [
        [cell.strip() for cell in row] for row in ROWS
    ]
    first, last = labeller.detector.predict([ROWS[0][1], ROWS[2][1]])
    assert [row[4] or None for row in rows] == [first.label, None, last.label]
    assert float(rows[2][5]) == pytest.approx(last.probability, abs=1e-6)


def test_types_survive(labeller, tmp_path):
    columns = {
        "text": ["Yes.", None],
        "big": [2**60 + 1, None],
        "day": [date(2027, 1, 2), None],
        "tags": [["a"], []],
        "price": [Decimal("1.10"), None],
        "at": pa.array([1, None], pa.timestamp("ns", "UTC")),
        "kind": pa.array(["a", "b"]).dictionary_encode(),
    }
    pq.write_table(pa.table(columns), tmp_path / "in.parquet")
    for suffix in (".parquet", ".xlsx"):
        labelled(labeller, tmp_path / "in.parquet").write(tmp_path / f"out{suffix}")
    assert pq.read_table(tmp_path / "out.parquet", columns=[*columns]).equals(pa.table(columns))
    _, first = next(open_table(tmp_path / "out.xlsx", labeller.columns).rows)
    assert first[:4] == ["Yes.", str(2**60 + 1), date(2027, 1, 2), '["a"]']


@pytest.mark.parametrize("suffix", [".tsv", ".csv", ".jsonl"])
def test_memory_does_not_grow_with_a_table(tmp_path, suffix):
    def peak(count):
        write_rows(
            tmp_path / f"in{suffix}", ["text", "n"], (["ab " * 300, n] for n in range(count))
        )
        tracemalloc.start()
        table = open_table(tmp_path / f"in{suffix}", Columns(["sentence"]))
        assert sum(1 for _ in table.rows) == count
        size = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return size

    assert peak(24_000) < 1.2 * peak(8_000) + 1e5


def test_a_failure_leaves_the_old_output_and_no_other_file(labeller, tmp_path):
    (tmp_path / "in.tsv").write_text("text\n" + "Fine.\n" * 3000 + "a" * 20_001)
    (tmp_path / "out.csv").write_text("old")
    with pytest.raises(UserError, match="line 3002: the sentence is over 20,000"):
        labelled(labeller, tmp_path / "in.tsv").write(tmp_path / "out.csv")
    assert (tmp_path / "out.csv").read_text() == "old"
    assert not list(tmp_path.glob(".*"))


def test_articles_through_a_file_a_pipe_and_text_agree_with_the_detector(exported, tmp_path):
    text = "Budget passes\r\n\r\nWhat a farce this is! The bank, they said, was late."
    (tmp_path / "a.txt").write_bytes(text.encode())
    expected = [
        (str(s.start), str(s.end), s.sentence, s.label)
        for s in Detector.load(exported).predict_article(text).sentences
    ]
    for arguments, options in [
        ([tmp_path / "a.txt"], {}),
        (["--text", text], {}),
        ([], {"input": text}),
    ]:
        output = command("predict", "-m", exported, "--explain", *arguments, **options).stdout
        assert "\x1b" not in output
        rows = rows_of(output)
        assert [(r["start"], r["end"], r["sentence"], r["label"]) for r in rows] == expected
        assert all(word in r["sentence"] for r in rows for word in r["words"].split(", "))


def test_a_piped_table_comes_back_as_a_table(exported):
    piped = "id;Text\n1;What a farce!\n"
    (row,) = rows_of(command("predict", "-m", exported, "--threshold", 0, input=piped).stdout)
    assert (row["id"], row["label"]) == ("1", "SUBJ")
    record = command("predict", "-m", exported, input='{"text": "No.", "n": [1]}').stdout
    assert json.loads(record)["n"] == [1]


def test_a_terminal_gets_colour_and_none_of_the_text_s_own_escapes(exported):
    reader, terminal = pty.openpty()
    arguments = ["predict", "-m", exported, "--threshold", "0", "--text", "Bad \x1b[2J idea."]
    subprocess.run([COMMAND, *arguments], stdout=terminal, check=True)
    shown = os.read(reader, 10_000).decode()
    assert "\x1b[33m" in shown
    assert "\x1b[2J" not in shown
    assert "100% opinion" in shown


def test_score_takes_the_predictions_and_not_the_gold_labels_beside_them(exported, tmp_path):
    gold, out = tiny.STARTER / "en/dev.tsv", tmp_path / "out.tsv"
    command("predict", gold, "-m", exported, "--threshold", 1, "-o", out)
    assert read_table(out, ["label"])["label"].equals(read_table(gold, ["label"])["label"])
    assert json.loads(command("score", gold, out, "--json").stdout)["subj_f1"] == 0
    assert "is an input" in command("predict", out, "-m", exported, "-o", out, fails=True).stderr


@pytest.mark.parametrize("name", ["huge.tsv", "huge.txt", "huge.jsonl", "huge.html"])
def test_a_huge_line_is_refused_under_a_memory_cap(exported, tmp_path, name):
    with (tmp_path / name).open("wb") as file:
        file.write(b"sentence\n" * (name == "huge.tsv") + b"a " * 5000)
        file.truncate(8 * 10**9)  # sparse

    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (3 * 10**9,) * 2)

    done = command("predict", tmp_path / name, "-m", exported, fails=True, preexec_fn=cap)
    assert "000,000 characters long" in done.stderr


def test_a_project_s_models_by_name(project):
    project.cli("run", "starter", "-S", "model.kind=naive_bayes", "--name", "bayes")
    for run, options in [("HEAD", []), (project.experiment("bayes"), ["--model", "bayes"])]:
        project.dvc("get", ".", "predictions/pooled.parquet", "--rev", run, "-o", "p.parquet", "-f")
        staged = project.table("p.parquet").query("split == 'dev' and language == 'en'")
        found = rows_of(project.cli("predict", "data/starter/en/dev.tsv", *options).stdout)
        assert [row["predicted_label"] for row in found] == list(staged["label"])
    assert "macro_f1" in project.cli("export", "--model", "bayes", "-o", "../out").stdout
    assert (
        "no run called nope"
        in project.cli("predict", "-m", "nope", "--text", "a", fails=True).stderr
    )
