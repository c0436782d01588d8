"""`score`, with models."""

import csv
import json
import shutil

import pandas as pd
import pytest

from subjectivity.corpus.seen import SEEN, Seen
from support import tiny

GOLD = tiny.STARTER / "en/dev_test.tsv"


def read(split):
    return pd.read_csv(tiny.STARTER / f"en/{split}.tsv", sep="\t", quoting=csv.QUOTE_NONE)


@pytest.fixture
def contrary(trained, tmp_path):
    """The same weights with another threshold, and no record of what they learnt."""
    folder = shutil.copytree(trained, tmp_path / "contrary", ignore=shutil.ignore_patterns(SEEN))
    settings = json.loads((folder / "model.json").read_bytes())
    settings["decision"]["threshold"] = 0.999999
    (folder / "model.json").write_text(json.dumps(settings))
    return folder


def test_a_model_scores_as_its_predictions_do(cli, trained):
    cli("predict", GOLD, "--model", trained, "-o", "out.csv")
    expected = json.loads(cli("score", GOLD, "out.csv", "--json"))
    assert expected["low"] < expected["macro_f1"] <= expected["high"]
    scores = json.loads(cli("score", GOLD, "--model", trained, "--json"))
    assert scores == {"model": str(trained), **expected}
    assert str(trained) in cli("score", GOLD, "--model", trained)


def test_a_small_perfect_sample_has_an_honest_interval(cli):
    scores = json.loads(cli("score", GOLD, GOLD, "--json"))
    assert scores["low"] < 0.95 < scores["macro_f1"] == scores["high"] == 1


def test_learnt_sentences_are_named_and_left_out_for_both(cli, trained, contrary, tmp_path):
    learnt = read("train")[:3].assign(sentence=lambda rows: rows["sentence"].str.upper())
    pd.concat([learnt, read("dev_test")]).to_csv(tmp_path / "mixed.csv", index=False)
    models = ["--model", trained, "--model", contrary]
    found = json.loads(cli("score", "mixed.csv", *models, "--json"))
    assert [(row["line"], row["sentence"], row["trained"]) for row in found.pop("seen")] == [
        (line, sentence, [str(trained)]) for line, sentence in enumerate(learnt["sentence"], 2)
    ]
    assert found == json.loads(cli("score", GOLD, *models, "--json"))
    a, b = found["models"]
    assert a["macro_f1"] != b["macro_f1"]
    assert found["difference"] == pytest.approx(b["macro_f1"] - a["macro_f1"])
    assert found["low"] < found["difference"] < found["high"]

    shown = cli("score", "mixed.csv", *models)
    assert f"{trained} was trained on 3 of" in shown
    assert learnt["sentence"][0] in shown
    assert f"{contrary} cannot tell" in shown
    assert f"B - A is {found['difference']:+.3f}" in shown


def test_a_model_does_not_differ_from_itself(cli, trained):
    found = json.loads(cli("score", GOLD, "-m", trained, "-m", trained, "--json"))
    assert (found["difference"], found["low"], found["high"]) == (0, 0, 0)


def test_own_columns_labels_and_encoding(cli, trained, tmp_path):
    rows = "Satz;Urteil\nSchön!;Meinung\nEs regnet.;Fakt\nNun ja.;Uncertain\n"
    (tmp_path / "own.csv").write_text(rows, "cp1252")
    options = ["-S", "data.columns={sentence: Satz, label: Urteil}", "--encoding", "cp1252"]
    options += ["-S", "data.labels={OBJ: [Fakt], SUBJ: [Meinung]}"]
    scores = json.loads(cli("score", "own.csv", "-m", trained, "--json", *options))
    assert (scores["rows"], scores["uncertain_rows"]) == (3, 1)


@pytest.mark.parametrize("count", [1, 2])
def test_the_report(cli, trained, contrary, tmp_path, count):
    cli("score", GOLD, *["-m", contrary, "-m", trained][: 2 * count], "--report", "out.html")
    page = (tmp_path / "out.html").read_text("utf-8")
    assert f"{contrary} cannot tell" in page
    assert (str(trained) in page) == (count == 2)


def test_the_report_has_the_confidence_that_was_asked_for(cli, contrary, tmp_path):
    cli("score", GOLD, "-m", contrary, "--confidence", "0.8", "--report", "out.html")
    assert "Intervals are 80% bootstrap" in (tmp_path / "out.html").read_text("utf-8")


def test_what_cannot_be_scored_is_refused(cli, trained, contrary):
    Seen.of(read("dev_test")["sentence"]).save(contrary)
    assert "No sentence is left to score" in cli("score", GOLD, "-m", contrary)
    assert "or two to compare" in cli("score", GOLD, *["-m", trained] * 3)
    assert "without a file of predictions" in cli("score", GOLD, GOLD, "-m", trained)
    assert "should end in .html" in cli("score", GOLD, "-m", trained, "--report", "labels.csv")
