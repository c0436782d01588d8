import csv
import json

import pandas as pd
import pytest

from subjectivity.corpus.metrics import official_scores
from subjectivity.errors import UserError
from subjectivity.experiments.named import experiments
from subjectivity.experiments.runs import find_folds
from support import tiny

COMMAND = ["crossvalidate", "--folds", "2", "--name", "mine", "-S", "model.kind=svm"]
COMMAND += ["-S", "data.source=labels_en.csv"]


def test_a_cross_validation_scores_every_row_and_resumes(project, cli, enter):
    table = pd.read_csv(
        tiny.ROOT / "data/supplement/en/train.tsv", sep="\t", quoting=csv.QUOTE_NONE
    )[:400]
    second = table["label"].mask(table.index % 10 == 0, "OBJ")
    table.assign(label_a=table["label"], label_b=second).to_csv(project.root / "labels_en.csv")
    enter(project)
    status = project.git("status", "--porcelain")

    found = json.loads(cli(*COMMAND, "--json"))
    assert project.git("status", "--porcelain") == status
    before = experiments()
    assert sorted(before) == found["experiments"] == [f"{found['name']}-fold{n}of2" for n in "12"]
    rows = find_folds("mine", before).sentences()
    assert sorted(rows["sentence_id"]) == sorted(table["sentence_id"])
    assert found["macro_f1"] == official_scores(rows["gold"], rows["label"])["macro_f1"]
    assert found["low"] < found["macro_f1"] < found["high"]
    assert found["model_alpha"] < found["alpha"] < 1

    shown = cli(*COMMAND, "--sheet", "mistakes.xlsx", "--report", "report.html")
    assert experiments() == before
    assert f"{found['macro_f1']:.3f} ({found['low']:.3f} to" in shown
    assert f"alpha, is {found['alpha']:.3f}" in shown
    assert found["name"] in (project.root / "report.html").read_text("utf-8")
    sheet = pd.read_excel("mistakes.xlsx", engine="calamine")
    assert set(sheet["sentence_id"]) == set(rows["sentence_id"][rows["gold"] != rows["label"]])
    assert (sheet["likely_mistake"] == "yes").sum() == found["likely_mistakes"]

    compared = json.loads(cli("compare", "mine", found["name"], "--json"))
    mean = compared["differences"][-1]
    assert (compared["split"], mean["sentences"], mean["difference"]) == ("out_of_fold", 400, 0)
    assert mean["a"] == pytest.approx(found["macro_f1"])


def test_a_name_stands_for_its_latest_folds_which_must_all_be_there():
    names = [f"a-{digest * 8}-fold{n}of2" for digest in "01" for n in "12"]
    commits = {name: name for name in names}
    assert [run.commit for run in find_folds("a", commits).runs] == names[2:]
    assert [run.commit for run in find_folds("a-00000000", commits).runs] == names[:2]
    assert find_folds("b", commits) is None
    del commits[names[2]]
    with pytest.raises(UserError, match="a-11111111 lacks 1 of its 2 folds"):
        find_folds("a", commits)
