"""A team with one spreadsheet makes a project."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from subjectivity.experiments import scaffold
from subjectivity.files.sheets import write_sheet
from subjectivity.files.tables import read_table
from subjectivity.schema import read_yaml
from support import tiny
from support.command import command
from support.project import Killed, Project, die

LABELS = read_table(tiny.ROOT / "data/supplement/en/train.tsv", ["label"]).head(400)


def committed_data(folder):
    return Project(folder, folder / "cache").git("ls-files", "data/own").splitlines()


def test_bad_data_leaves_no_project(cli, tmp_path):
    LABELS.head(5).to_csv("few.csv")
    assert "too few rows" in cli("init", "new", "--data", "few.csv")
    assert [path.name for path in tmp_path.iterdir()] == ["few.csv"]


def test_only_the_corpus_of_a_folder_is_copied_even_into_itself(cli, tmp_path):
    (tmp_path / "en").mkdir()
    LABELS.to_csv("en/labels.csv", index=False)
    for name in (".env", "notes.md", "en/photo.png"):
        (tmp_path / name).write_text("secret")
    (tmp_path / "corpus.yaml").write_text("name: Ours\n")
    assert "ready" in cli("init", "desk", "--data", ".")
    assert committed_data(tmp_path / "desk") == ["data/own/corpus.yaml", "data/own/en/labels.csv"]
    assert not list((tmp_path / "desk").rglob(".env"))
    assert "--upgrade" in cli("init", "desk")


def test_init_takes_an_encoding_and_odd_columns_and_records_the_splits(cli, tmp_path):
    table = LABELS.rename(columns={"sentence": "Äußerung #1: Text", "label": "2024"})
    table.to_csv("urteile.csv", index=False, encoding="cp1252", errors="replace")
    columns = ["-S", "data.columns.sentence=Äußerung #1: Text", "-S", "data.columns.label=2024"]
    assert "encoding" in cli("init", "desk", "--data", "urteile.csv", *columns)
    assert "ready" in cli("init", "desk", "--data", "urteile.csv", *columns, "--encoding", "cp1252")
    data = read_yaml(tmp_path / "desk/params.yaml")["data"]
    assert data["encoding"] == "cp1252"
    assert data["columns"] == {"sentence": "Äußerung #1: Text", "label": "2024"}
    record = Project(tmp_path / "desk", tmp_path).git("show", "HEAD:splits.lock").splitlines()
    assert len([line for line in record if not line.startswith("#")]) == len(LABELS)


@pytest.mark.parametrize("folder", ["desk", "."])
def test_a_killed_init_can_be_run_again(cli, tmp_path, folder):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(scaffold, "_first_commit", die)
        patch.setattr(shutil, "rmtree", lambda *_, **__: None)  # a kill cleans nothing up
        with pytest.raises(Killed):
            cli("init", folder)
    assert "ready" in cli("init", folder)
    assert Project(Path.cwd() / folder, tmp_path).git("status", "--porcelain") == ""
    assert not list(tmp_path.rglob("*.partial"))


def test_from_a_wheel_to_a_model_more_labels_and_an_upgrade(tmp_path, trained, own_cache, warm):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=tiny.ROOT, check=True)
    (wheel,) = tmp_path.glob("*.whl")
    subprocess.run([sys.executable, "-m", "zipfile", "-e", wheel, tmp_path / "site"], check=True)
    assert list((tmp_path / "site/subjectivity/service").rglob("index.html"))
    installed = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(tmp_path / "site")}}
    (tmp_path / "site/subjectivity/template/recipes/marker.yaml").touch()

    table = LABELS.rename(columns={"sentence": "Text"}).replace({"SUBJ": "Subjective", "OBJ": 0})
    write_sheet(table, tmp_path / "our labels.xlsx", {})
    options = ["--data", "our labels.xlsx", "-S", f"train.start=[{trained}]"]
    command("init", "desk", *options, "-S", "evaluate.resamples=100", **installed)
    project = Project(tmp_path / "desk", own_cache, warm)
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

    project.commit()
    (tmp_path / "site/subjectivity/template/stages/marker.py").touch()
    command("init", "desk", "--upgrade", **installed)
    assert project.git("status", "--porcelain") == "?? stages/marker.py"
