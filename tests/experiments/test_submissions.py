import json
import zipfile
from pathlib import Path

import pytest

from subjectivity.corpus.splits import record_splits
from subjectivity.experiments import submissions, submit
from subjectivity.experiments.runs import find_run
from subjectivity.files.tables import read_table
from subjectivity.pipeline.params import load_params
from support.project import Killed, die
from support.tiny import ROOT


def test_a_submission_is_frozen_listed_compared_and_restored(german_project, tmp_path, cli, enter):
    project = german_project
    enter(project)
    project.cli("run", "starter", "-S", "loss.gamma=2", "--name", "focal")
    (project.root / "notes.md").write_text("Staged, and not part of it.")
    project.git("add", "notes.md")
    base = project.git("rev-parse", "HEAD")
    assert "Running stage 'train" not in project.cli("submit", "first", "--from", "focal").stderr

    folder = project.root / "submissions/first"
    committed = project.git("show", "--name-only", "--format=", "submission/first").splitlines()
    assert all(path.startswith("submissions/first/") for path in committed)
    assert project.git("status", "--porcelain") == "A  notes.md"
    assert project.json("submissions/first/submission.json")["commit"] == base
    track = (folder / "task1_en.tsv").read_bytes()
    assert track.startswith(b"sentence_id\tlabel\nen-test-001\t")
    assert zipfile.ZipFile(folder / "task1_en.zip").read("task1_en.tsv") == track
    assert not (folder / "splits.lock").exists()  # the corpus comes in splits
    assert "threads" in (folder / "README.md").read_text("utf-8")
    published = "".join((project.root / p).read_text("utf-8", "ignore") for p in committed)
    sentences = read_table(project.root / "data/starter/en/test.tsv", ["sentence"])["sentence"]
    assert not any(sentence in published for sentence in sentences)

    scored = cli("score", "data/starter/en/test.tsv", folder / "task1_en.tsv", "--json")
    stated = project.score("test", "en", folder="submissions/first")
    assert json.loads(scored)["macro_f1"] == pytest.approx(stated, abs=1e-3)
    assert "in use" in cli("submit", "first")

    # Later code, no tags, no experiments and no cache.
    (project.root / "src/subjectivity/training/losses.py").write_text("raise ImportError")
    project.commit()
    assert "other code" in cli("submit", "second", "--from", "focal")
    enter(project.clone(tmp_path / "Kopie ü", tmp_path / "cold", "--no-tags"))
    (listed,) = json.loads(cli("submissions", "--json"))
    assert (listed["name"], listed["tracks"]) == ("first", 2)
    assert "on test" in cli("compare", "first", "first", "--split", "test")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(submissions, "dvc", die)
        with pytest.raises(Killed):
            cli("restore", "first", "../restored")
    assert cli("restore", "first", "../restored").count("identical") == 2
    assert "is not empty" in cli("restore", "first", "../restored")


def test_a_killed_submit_can_be_run_again(project, cli, enter):
    enter(project)
    (project.root / ".dvc/tmp/submit-first/project/.git").mkdir(parents=True)  # killed in its run
    for step in ("commit", "tag"):

        def git(*arguments, step=step):
            is_step = arguments[0] == step and "--list" not in arguments
            return die() if is_step else project.git(*arguments)

        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(submit, "git", git)
            with pytest.raises(Killed):
                cli("submit", "first")
    added = project.git("rev-parse", "HEAD")
    project.git("commit", "--allow-empty", "--message", "Later")
    assert "Committed and tagged" in cli("submit", "first")
    assert project.git("rev-parse", "submission/first") == added
    assert project.git("status", "--porcelain") == ""
    assert not list(project.root.glob(".dvc/tmp/submit*"))


def test_a_live_competition_has_no_test_labels(project, cli, enter):
    enter(project)
    for file in project.root.glob("data/starter/*/test.tsv"):
        lines = file.read_text("utf-8").splitlines()
        file.write_text("".join(line.rpartition("\t")[0] + "\n" for line in lines), "utf-8")
    assert "test.tsv" in cli("submit", "live")
    project.git("rm", "--quiet", "-r", "--cached", "--force", "data/starter/de")  # and is private
    project.edit(".gitignore", "/interim/", "/interim/\n/data/starter/de/")
    project.commit()
    project.cli("submit", "live")
    assert len((project.root / "submissions/live/task1_de.tsv").read_text().splitlines()) == 19
    assert json.loads(cli("submissions", "--json"))[0]["test"] is None


def test_uncommitted_code_and_odd_names_are_refused(project, cli, enter):
    enter(project)
    assert "not a usable name" in cli("submit", "../up")
    (project.root / "src/subjectivity/new.py").touch()
    assert "src/subjectivity/new.py" in cli("submit", "x")
    assert not (project.root / "submissions").exists()


def test_a_submission_keeps_the_splits_that_it_used(project, cli, enter, tmp_path):
    enter(project)
    labels = read_table(ROOT / "data/supplement/en/train.tsv", ["label"]).drop(columns="article")
    labels.head(100).to_csv("labels.csv", index=False)
    project.set({"data": {"source": "labels.csv"}, "model": {"kind": "naive_bayes"}})
    Path("plain.yaml").write_text("loss: {alpha: balanced}\n")
    record_splits(load_params().data)
    labels.head(200).to_csv("labels.csv", index=False)  # whose splits now depend on the record
    project.commit()
    cli("run", "plain.yaml", "--name", "grown")
    record = Path("splits.lock").read_text()
    assert project.git("status", "--porcelain") == "M splits.lock"

    project.git("rm", "--force", "splits.lock")
    project.commit()
    assert "Committed" in cli("submit", "first", "--from", "grown")
    assert Path("submissions/first/splits.lock").read_text() == record
    assert "identical" in cli("restore", "first", tmp_path / "restored")
    assert (tmp_path / "restored/splits.lock").read_text() == record
    assert find_run("first").sentences()["gold"].notna().all()
