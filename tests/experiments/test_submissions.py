import json
import zipfile

import pytest

from subjectivity.files.tables import read_table
from support.project import Project


def test_a_submission_is_frozen_listed_compared_and_restored(project, tmp_path):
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
    assert "threads" in (folder / "README.md").read_text("utf-8")
    published = "".join((project.root / p).read_text("utf-8", "ignore") for p in committed)
    sentences = read_table(project.root / "data/starter/en/test.tsv", ["sentence"])["sentence"]
    assert not any(sentence in published for sentence in sentences)

    scored = project.cli("score", "data/starter/en/test.tsv", folder / "task1_en.tsv", "--json")
    stated = project.json("submissions/first/metrics/scores/test/en.json")["macro_f1"]
    assert json.loads(scored.stdout)["macro_f1"] == pytest.approx(stated, abs=1e-3)
    assert "in use" in project.cli("submit", "first", fails=True).stderr

    # Later code, no tags, no experiments and no cache.
    project.edit("src/subjectivity/training/losses.py", "doubt**gamma", "-1")
    project.commit()
    assert "other code" in project.cli("submit", "second", "--from", "focal", fails=True).stderr
    project.git("clone", "--quiet", "--no-tags", "--no-local", ".", str(tmp_path / "clone"))
    clone = Project(tmp_path / "clone", tmp_path / "cold")
    (listed,) = json.loads(clone.cli("submissions", "--json").stdout)
    assert (listed["name"], listed["tracks"]) == ("first", 2)
    assert clone.cli("restore", "first", "../restored").stdout.count("identical") == 2
    assert "on test" in clone.cli("compare", "first", "first", "--split", "test").stdout


def test_a_live_competition_has_no_test_labels(project):
    for file in project.root.glob("data/starter/*/test.tsv"):
        lines = file.read_text("utf-8").splitlines()
        file.write_text("".join(line.rpartition("\t")[0] + "\n" for line in lines), "utf-8")
    assert "test.tsv" in project.cli("submit", "live", fails=True).stderr
    project.git("rm", "--quiet", "-r", "--cached", "--force", "data/starter/de")  # and is private
    project.edit(".gitignore", "/interim/", "/interim/\n/data/starter/de/")
    project.commit()
    project.cli("submit", "live")
    assert len((project.root / "submissions/live/task1_de.tsv").read_text().splitlines()) == 19
    assert json.loads(project.cli("submissions", "--json").stdout)[0]["test"] is None


def test_uncommitted_code_and_odd_names_are_refused(project):
    assert "not a usable name" in project.cli("submit", "../up", fails=True).stderr
    (project.root / "src/subjectivity/new.py").touch()
    assert "src/subjectivity/new.py" in project.cli("submit", "x", fails=True).stderr
    assert not (project.root / "submissions").exists()
