"""Each kind of table gives the same sentences and labels in every command that reads one."""

import json
import shutil

import pandas as pd
import pytest

from subjectivity.cli.options import data_params
from subjectivity.corpus.naming import ADDED
from subjectivity.corpus.params import SplitParams
from subjectivity.corpus.sentences import read_sentences
from subjectivity.corpus.sources import Corpus, open_corpus, used_files
from subjectivity.prediction.added_labels import import_labels
from support import tiny

TABLES = tiny.ROOT / "tests/inputs/tables"
MODEL = tiny.ROOT / "tests/stored/export-format-2"
CLEAN = pd.read_csv(TABLES / "clean.csv").rename(columns={"text": "sentence"})
SETTINGS = {
    "cell-named-text.csv": ["data.columns={sentence: Satz, label: Urteil}"],
    "four-unknown-labels.csv": ["data.labels={OBJ: [fact, quote], SUBJ: [opinion, comment]}"],
    "windows.csv": ["data.encoding=cp1252"],
}
NAMES = [
    *SETTINGS,
    *["annotator-columns.csv", "article-column.csv", "doccano.jsonl", "label-and-prediction.csv"],
    *["label-studio.json", "no-header.csv", "records.json", "three-annotators.csv", "coders.csv"],
]


@pytest.fixture(params=NAMES)
def table(request, tmp_path):
    """A table of the clean one's sentences, alone in its folder, and the settings that it needs."""
    path = tmp_path / "own" / request.param
    path.parent.mkdir()
    if path.name == "windows.csv":
        CLEAN.assign(città="Forlì").to_csv(path, sep=";", index=False, encoding="cp1252")
    elif path.name == "coders.csv":
        path.write_text((TABLES / "three-annotators.csv").read_text().replace("annotator", "wer"))
    else:
        shutil.copy(TABLES / path.name, path)
    return path, SETTINGS.get(path.name, [])


def pairs(rows):
    return sorted(zip(rows["sentence"], rows["label"], strict=True))


def test_predict_and_score(cli, table):
    def score(*arguments):
        scores = json.loads(cli("score", *arguments, "--json", *options))
        return scores["rows"], scores["macro_f1"]

    path, settings = table
    options = []
    expected = score(TABLES / "clean.csv", "--model", MODEL)
    options = [f"--set-param={setting}" for setting in settings]
    assert cli("predict", path, "--model", MODEL, "-o", "out.csv", *options) == ""
    assert score(path, "--model", MODEL) == expected
    assert score(path, "out.csv") == score("out.csv", "out.csv") == expected
    assert cli("inspect", "out.csv", *options) == cli("inspect", path, *options)


def test_the_stages(table, tmp_path):
    path, settings = table
    shares = SplitParams(dev=0.2, dev_test=0.2, test=0, seed=0)
    data = data_params(settings, None).model_copy(update={"source": path.parent, "split": shares})
    assert used_files(path.parent, data) == [path]
    open_corpus(data).save(tmp_path / "fetched")
    rows = Corpus.load(tmp_path / "fetched").read(data, tmp_path / "splits.lock")
    assert pairs(rows) == pairs(CLEAN)
    assert set(rows["split"]) == {"train", "dev", "dev_test"}
    assert rows[rows["article"] != ""].groupby("article")["split"].nunique().le(1).all()


def test_labels_import(table, tmp_path, monkeypatch):
    path, settings = table
    monkeypatch.chdir(tmp_path)
    data = data_params(None, None).model_copy(update={"source": str(tiny.STARTER / "en")})
    assert import_labels(path, data_params(settings, None), data) == (24, 0, 0)
    assert pairs(read_sentences(ADDED)) == pairs(CLEAN)
