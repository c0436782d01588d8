"""The commands that need no project."""

import json
import shlex

import pytest

from subjectivity.cli.options import data_params
from subjectivity.corpus.vocabulary import columns_for
from subjectivity.files.tables import open_table
from subjectivity.files.writers import write_rows
from support import tiny

TABLES = tiny.ROOT / "tests/inputs/tables"


def test_inspect(cli):
    file = json.loads(cli("inspect", tiny.STARTER / "en/train.tsv", "--json"))
    assert (file["rows"], file["labels"]) == (96, {"OBJ": 64, "SUBJ": 32})
    assert len(json.loads(cli("inspect", tiny.STARTER, "--json"))["splits"]) == 40
    assert "1500 rows: 1000 OBJ, 500 SUBJ" in cli("inspect", tiny.STARTER)
    assert cli("inspect", "gone.tsv") == "Error: gone.tsv cannot be read: No such file or directory"


def test_score_matches_rows_by_id(cli, tmp_path):
    (tmp_path / "gold").write_text("sentence_id\tlabel\na\tOBJ\na\tSUBJ\nb\tOBJ\nc\tUncertain\n")
    (tmp_path / "ours").write_text("label,sentence_id\nobj,c\nsubj,b\nobj,a\nsubj,a\n")
    scores = json.loads(cli("score", "gold", "ours", "--json"))
    assert [
        scores[key] for key in ("macro_f1", "weighted_f1", "subj_f1", "accuracy")
    ] == pytest.approx([2 / 3] * 4)
    assert scores["official_macro_f1"] == pytest.approx((1 / 2 + 2 / 3 + 0) / 3)

    (tmp_path / "ours").write_text("sentence_id\tlabel\na\tOBJ\n")
    assert cli("score", "gold", "ours") == "Error: ours lacks 3 ids, such as a."


def test_project_commands_say_where_they_belong(cli):
    assert "the one that holds dvc.yaml" in cli("run", "starter")


def test_inspect_shows_the_annotators_agreement(cli):
    shown = cli("inspect", TABLES / "three-annotators.csv")
    assert "24 rows: 12 OBJ, 12 SUBJ" in shown
    assert "alpha, is 0.671" in shown


def test_the_settings_that_an_error_names_work(cli):
    file = TABLES / "cell-named-text.csv"
    settings = shlex.split(cli("inspect", file).partition(" or with ")[2])
    assert "24 rows" in cli("inspect", file, *settings)

    file = TABLES / "four-unknown-labels.csv"
    error = cli("inspect", file)
    assert "'fact' (6), 'quote' (6), 'opinion' (6), 'comment' (6)" in error
    assert "24 Uncertain" in cli("inspect", file, *shlex.split(error.partition("line: ")[2]))


def test_inspect_takes_an_encoding(cli):
    file = TABLES / "excel-italian.csv"
    assert "--encoding or data.encoding" in cli("inspect", file)
    assert "1 OBJ, 1 SUBJ" in cli("inspect", file, "--encoding", "cp1252")
    assert "rot13 is not an encoding" in cli("inspect", file, "--encoding", "rot13")
    assert "only data params" in cli("inspect", file, "-S", "loss.gamma=2")


def test_a_project_s_columns_and_labels_hold(cli, tmp_path):
    (tmp_path / "stages").mkdir()
    (tmp_path / "dvc.yaml").touch()
    (tmp_path / "params.yaml").write_text(
        "data: {source: x, languages: [tr], columns: {sentence: Satz, label: Urteil},"
        " labels: {SUBJ: [Meinung]}}"
    )
    (tmp_path / "own").mkdir()
    (tmp_path / "own/t.csv").write_text("Satz,Urteil\nSo nicht!,Meinung\nEs regnet.,Fakt\n")
    for path in ("own", "own/t.csv"):
        assert "1 OBJ, 1 SUBJ" in cli("inspect", path, "-S", "data.labels.OBJ=[Fakt]")


def test_one_table_with_labels_and_predictions(cli, tmp_path):
    file = TABLES / "label-and-prediction.csv"
    assert json.loads(cli("score", file, file, "--json"))["macro_f1"] == pytest.approx(1 / 3)
    (tmp_path / "t.csv").write_text(file.read_text().replace("prediction", "bert"))
    assert "call the column of predictions `prediction`" in cli("score", "t.csv", "t.csv")


def predicted(gold, out, data):
    """Stands for a model that calls everything OBJ, and adds columns as `predict` does."""
    table = open_table(gold, columns_for(["sentence"], data))
    label = "predicted_label" if "label" in table.header else "label"
    place = table.names.index("sentence")
    rows = ([*row, *(["OBJ", 0.1] if row[place] else [None, None])] for _, row in table.rows)
    write_rows(out, [*table.header, label, "probability"], rows)


@pytest.mark.parametrize("suffix", [".csv", ".jsonl"])
@pytest.mark.parametrize(
    "name",
    [
        "clean.csv",
        "no-header.csv",
        "doccano.jsonl",
        "label-studio.json",
        "three-annotators.csv",
        "annotator-columns.csv",
    ],
)
def test_predictions_are_scored_whatever_the_gold_table(cli, tmp_path, name, suffix):
    predicted(TABLES / name, out := tmp_path / f"out{suffix}", None)
    for gold in (TABLES / name, out):
        scores = json.loads(cli("score", gold, out, "--json"))
        assert (scores["rows"], scores["macro_f1"]) == (24, pytest.approx(1 / 3))


def test_scoring_without_ids_in_one_s_own_words(cli, tmp_path, caplog):
    rows = ["Satz;Urteil", "Es regnet.;Fakt", ";Fakt", "So nicht!;Meinung", "Es regnet.;Fakt"]
    (tmp_path / "gold.csv").write_text("\n".join(rows))
    own = [
        "data.columns={sentence: Satz, label: Urteil}",
        "data.labels={OBJ: [Fakt], SUBJ: [Meinung]}",
    ]
    predicted(tmp_path / "gold.csv", tmp_path / "out.csv", data_params(own, None))
    options = ["-S", own[0], "-S", own[1]]
    scores = json.loads(cli("score", "gold.csv", "out.csv", "--json", *options))
    assert (scores["rows"], scores["accuracy"]) == (3, pytest.approx(2 / 3))
    assert "left out 1 row" in caplog.text

    (tmp_path / "out.csv").write_text("text,label\nEs regnet.,OBJ\nEs regnet.,OBJ\n")
    assert "lacks 1 sentences, such as So nicht!" in cli("score", "gold.csv", "out.csv", *options)


def test_own_numbers_hold_with_a_decimal_point(cli, tmp_path):
    (tmp_path / "t.csv").write_text("text,label\nSo nicht!,0.0\nWie dumm!,0.0\nEs regnet.,1.0\n")
    assert "1 OBJ, 2 SUBJ" in cli("inspect", "t.csv", "-S", "data.labels={SUBJ: [0], OBJ: [1]}")


def test_the_setting_for_unknown_labels_shows_how_the_others_are_read(cli, tmp_path):
    (tmp_path / "t.csv").write_text("text,label\nA b.,1\nC d.,2\nE f.,Fakt\n")
    error = cli("inspect", "t.csv", "-S", "data.labels.OBJ=[Fakt, Zitat]")
    assert '{SUBJ: ["1"], OBJ: [Fakt, Zitat], Uncertain: ["2"]}' in error


def test_ids_that_only_number_the_rows_do_not_pair_other_sentences(cli, tmp_path):
    (tmp_path / "gold.csv").write_text("id,text,label\n1,So no!,SUBJ\n2,It rains.,OBJ\n")
    (tmp_path / "out.csv").write_text("id,text,label\n1,It rains.,OBJ\n2,So no!,SUBJ\n")
    assert json.loads(cli("score", "gold.csv", "out.csv", "--json"))["accuracy"] == 1
