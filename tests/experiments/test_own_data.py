"""A team with one spreadsheet."""

import os
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest

from subjectivity import Detector
from subjectivity.corpus.extras import read_with_extras
from subjectivity.errors import UserError
from subjectivity.files.sheets import write_sheet
from subjectivity.files.tables import read_table
from subjectivity.models.model import Model
from subjectivity.prediction.active_learning import most_useful
from subjectivity.schema import read_yaml
from support import tiny
from support.command import command
from support.project import Project

LABELS = read_table(tiny.ROOT / "data/supplement/en/train.tsv", ["label"]).head(400)


@pytest.fixture
def read(tmp_path):
    def read(table, name="labels.csv", **data):
        table.to_csv(tmp_path / name, index=False, sep=";", encoding="utf-16")
        return read_with_extras(
            tiny.params({"data": {"source": str(tmp_path / name), **data}}).data
        )

    return read


def test_one_file_is_split_stratified_and_seeded(read):
    table = LABELS.drop(columns="article")
    rows = read(table)
    assert list(rows["sentence"]) == list(table["sentence"])
    shares = rows["split"].value_counts(normalize=True).to_dict()
    assert shares == pytest.approx(
        {"train": 0.65, "dev": 0.15, "dev_test": 0.1, "test": 0.1}, abs=0.01
    )
    assert np.ptp((rows["label"] == "SUBJ").groupby(rows["split"]).mean()) < 0.03
    assert list(read(table[::-1])["split"]) == list(rows["split"])[::-1]
    assert (read(table, split={"seed": 1})["split"] != rows["split"]).mean() > 0.3
    assert (read(table.head(380))["split"] == rows["split"][:380]).mean() > 0.9


def test_articles_and_duplicates_stay_together(read):
    copy = LABELS.head(1).assign(article="en-a09", sentence=LABELS["sentence"].iloc[0].upper())
    footers = LABELS.drop_duplicates("article").assign(sentence="Read more.", label="OBJ")
    table = pd.concat([LABELS, copy, footers], ignore_index=True)
    splits = read(table)["split"]
    assert (splits.groupby(table["article"]).nunique() == 1).all()
    assert splits[0] == splits[len(LABELS)]
    assert splits.nunique() == 4


def test_params_map_columns_and_labels_and_a_column_may_name_the_split(read):
    table = pd.DataFrame(
        {"Satz": ["NA", "Ja"], "Urteil": ["meinung", 1], "label": "x", "id": "007", "Split": "Val"}
    )
    names = {"columns": {"sentence": "Satz", "label": "Urteil"}}
    rows = read(table, "daten_sw.csv", **names, labels={"SUBJ": ["Meinung"], "OBJ": [1]})
    assert rows.drop(columns="corpus").to_numpy().tolist() == [
        ["dev", "sw", "007", "NA", "SUBJ"],
        ["dev", "sw", "007", "Ja", "OBJ"],
    ]


@pytest.mark.parametrize(
    ("table", "message"),
    [
        (LABELS.head(12), r"labels.csv: too few rows. Lines 2 to 13"),
        (LABELS.assign(label="obj"), r"labels.csv: a single class. Lines 2 to 401"),
        (LABELS.assign(article="one"), "too few articles"),
        (LABELS.replace("SUBJ", "bias"), r"labels.csv: line \d+: the label is 'bias'.*data.labels"),
    ],
)
def test_data_that_cannot_train_says_why(read, table, message):
    with pytest.raises(UserError, match=message):
        read(table)


def test_an_extra_corpus_joins_train_and_keeps_out_of_zero_shot_languages(tmp_path):
    for name in ("en/train", "en/dev", "pl/test"):
        (tmp_path / "own" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / f"own/{name}.tsv").write_bytes((tiny.STARTER / f"{name}.tsv").read_bytes())
    data = {"source": str(tmp_path / "own"), "extra": [str(tiny.STARTER)]}
    added = read_with_extras(tiny.params({"data": data}).data).query("corpus != 'source'")
    assert set(added["split"]) == {"train"}
    assert added["language"].nunique() == 9
    assert "pl" not in set(added["language"])


def test_training_goes_on_from_a_model(backbone, trained):
    english = tiny.splits()["train"].query("language == 'en'")
    still = {"train": {"rate": 1e-9, "head_rate": 1e-9, "epochs": 1}}
    model, _ = tiny.train(backbone, still, english, start=trained)
    texts = list(english["text"])
    expected = Model.load(trained).classifier.log_odds(texts)
    assert model.classifier.log_odds(texts) == pytest.approx(expected, abs=1e-3)
    assert model.settings.languages == ["de", "en"]


def test_the_most_doubtful_new_sentences_come_first(exported):
    detector, sentences = Detector.load(exported), list(LABELS["sentence"])
    order = np.abs(detector.probabilities(sentences) - detector.threshold).argsort()
    candidates = [{"sentence": sentence} for sentence in sentences * 2]
    chosen = most_useful(detector, candidates, [sentences[order[0]].upper()], 20)["sentence"]
    assert chosen.is_unique
    assert sentences[order[0]] not in set(chosen)
    assert set(chosen) <= {sentences[n] for n in order[:30]}


def test_bad_data_leaves_no_project(tmp_path):
    LABELS.head(5).to_csv(tmp_path / "few.csv")
    done = command("init", tmp_path / "new", "--data", tmp_path / "few.csv", fails=True)
    assert "too few rows" in done.stderr
    assert not (tmp_path / "new").exists()


def test_from_a_wheel_to_a_model_more_labels_and_an_upgrade(tmp_path, trained, own_cache):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=tiny.ROOT, check=True)
    (wheel,) = tmp_path.glob("*.whl")
    subprocess.run([sys.executable, "-m", "zipfile", "-e", wheel, tmp_path / "site"], check=True)
    assert (tmp_path / "site/subjectivity/service/page/index.html").exists()
    installed = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(tmp_path / "site")}}
    (tmp_path / "site/subjectivity/template/recipes/marker.yaml").touch()

    table = LABELS.rename(columns={"sentence": "Text"}).replace({"SUBJ": "Subjective", "OBJ": 0})
    write_sheet(table, tmp_path / "our labels.xlsx", {})
    options = ["--data", "our labels.xlsx", "-S", f"train.start=[{trained}]"]
    command("init", "desk", *options, "-S", "evaluate.resamples=100", **installed)
    project = Project(tmp_path / "desk", own_cache)
    assert (project.root / "recipes/marker.yaml").exists()
    assert (project.root / "dvc.yaml").read_bytes() == (tiny.ROOT / "dvc.yaml").read_bytes()
    assert project.git("status", "--porcelain") == ""
    project.dvc("repro")
    before = project.table("plots/audit.csv").set_index("split")["rows"]
    assert before.sum() == len(LABELS)
    assert "The starter." in project.json("models/pooled/model.json")["credits"]

    (project.root / "pool.txt").write_text("=1+1 is the whole plan. They should go. It rained.")
    project.cli("labels", "export", "pool.txt", "-o", "round.xlsx")
    sheet = read_table(project.root / "round.xlsx", ["sentence", "label"])
    assert "=1+1 is the whole plan." in set(sheet["sentence"])
    write_sheet(sheet.assign(label=["subj", "", "OBJ"]), project.root / "filled.xlsx", {})
    assert "2 labels in data/added.csv; 1 " in project.cli("labels", "import", "filled.xlsx").stdout
    project.dvc("exp", "run", "-S", "model.kind=svm", "-S", "train.start=[]")
    after = project.table("plots/audit.csv").set_index("split")["rows"]
    assert (after - before).to_dict() == {"train": 2, "dev": 0, "dev_test": 0, "test": 0}

    wanted = read_yaml(project.root / "params.yaml")
    project.edit("params.yaml", "  processes: 1", "")  # as a key that a release adds
    (project.root / "stages/old.py").touch()
    assert "Commit these" in command("init", "desk", "--upgrade", fails=True, **installed).stderr
    project.commit()
    command("init", "desk", "--upgrade", **installed)
    assert read_yaml(project.root / "params.yaml") == wanted
    assert not (project.root / "stages/old.py").exists()
