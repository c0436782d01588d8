"""The pipeline under real DVC, with a tiny model."""

import json
import shutil
import subprocess
import time

import pytest

from subjectivity.models.model import Model

ONWARDS = ["train@pooled", "predict@pooled", "evaluate"]
QUICK = {"model": {"kind": "naive_bayes"}}  # for tests that are not about training


def test_a_second_repro_does_nothing(project):
    assert project.stages_run_by("repro") == []
    assert project.git("status", "--porcelain") == ""
    header, row = project.dvc("metrics", "show").splitlines()
    assert len(header) < 100
    assert "-" not in row
    assert project.json("metrics/scores.json")["corpus"] == "starter"
    assert len(project.table("plots/confusion.csv")) == 36  # one pair for each dev-test sentence
    assert "test" not in set(project.table("predictions/pooled.parquet")["split"])
    for setting in ("core.analytics", "core.check_update"):
        assert project.dvc("config", "--project", setting).strip() == "false"
    assert "hydra" not in project.dvc("config", "--list")


def test_datasets_loads_the_prepared_tables(reproduced, tmp_path):
    from datasets import Dataset

    file = reproduced.root / "interim/prepared/train.parquet"
    train = Dataset.from_parquet(str(file), cache_dir=str(tmp_path))
    assert (len(train), train[0]["language"]) == (192, "de")


def test_the_saved_model_scores_raw_text_as_the_pipeline_did(reproduced):
    rows = reproduced.table("reports/sentences.parquet")
    again = Model.load(reproduced.root / "models/pooled").predict(list(rows["sentence"]))
    assert again["probability"].tolist() == pytest.approx(rows["probability"].tolist(), abs=1e-5)


def test_an_experiment_reruns_train_onwards_and_shows_its_change(project):
    assert project.stages_run_by("exp", "run", "-S", "loss.gamma=2") == ONWARDS
    assert project.out_hash("predict@pooled") != project.out_hash("predict@pooled", "HEAD")
    assert "macro_f1" in project.dvc("metrics", "diff", "--all")
    plots = json.loads(project.dvc("plots", "diff", "--json"))
    assert not plots.get("errors")
    tables = ["scores", "confusion", "training", "reliability", "slices", "cues"]
    for name in ("confusion by language", "loss", *(f"plots/{table}.csv" for table in tables)):
        (plot,) = plots["data"][name]
        assert {row["rev"] for row in plot["content"]["data"]["values"]} == {"HEAD", "workspace"}
        assert "<DVC_" not in json.dumps(plot["content"])

    project.git("checkout", "HEAD", "--", "params.yaml")
    assert project.stages_run_by("repro") == []  # the run cache has it


def test_a_fresh_clone_with_a_cold_cache_repeats_every_out(reproduced, tmp_path):
    clone = reproduced.clone(tmp_path / "clone", tmp_path / "cold", "-c", "core.autocrlf=true")
    assert {"fetch", "preprocess", "augment", *ONWARDS} <= set(clone.stages_run_by("repro"))
    assert clone.git("status", "--porcelain") == ""  # dvc.lock holds the hash of each


def test_flipping_every_held_out_label_changes_no_model_or_prediction(project):
    project.set({"predict": {"test": True}})
    project.dvc("repro")
    before = [project.out_hash(stage) for stage in ONWARDS[:2]]
    accuracy = project.score("test", figure="accuracy")
    for file in project.root.glob("data/starter/*/*test.tsv"):
        text = file.read_text("utf-8").replace("\tOBJ", "\tsubj").replace("\tSUBJ", "\tobj")
        file.write_text(text, "utf-8")
    assert set(ONWARDS) <= set(project.stages_run_by("repro", "--force"))
    assert [project.out_hash(stage) for stage in ONWARDS[:2]] == before
    assert project.score("test", figure="accuracy") == pytest.approx(1 - accuracy, abs=2e-3)


def test_an_edit_reruns_what_it_touches(project):
    def stale_after(path):
        with (project.root / path).open("a") as file:
            file.write("\n")
        stale = set(json.loads(project.dvc("status", "--json")))
        project.git("checkout", "--", path)
        return stale

    assert stale_after("src/subjectivity/evaluation/figures.py") == {"evaluate"}
    assert stale_after("src/subjectivity/training/losses.py") == {"train@pooled"}
    assert stale_after("constraints/pipeline.txt") == project.locked_stages()
    assert stale_after("constraints/tools.txt") == set()
    project.edit("data/starter/en/train.tsv", "\tOBJ\nen-train-01", "\tSUBJ\nen-train-01")
    assert "train@pooled" in project.stages_run_by("repro", "train")


def test_a_misspelt_key_stops_the_pipeline_with_one_line(project):
    project.set({"trian": {"epochs": 1}})
    error = project.run("dvc", "repro", fails=True).stderr
    assert "Error: params.yaml: unknown key trian. Allowed: data," in error
    assert "Traceback" not in error


def test_the_models_list_drives_training_and_leaves_no_leftovers(project):
    project.set(QUICK)
    project.dvc("exp", "run", "-S", "models=[en,without-en]")
    scores = project.table("plots/scores.csv").query("split == 'dev_test' and language != 'mean'")
    assert scores[["language", "model", "zero_shot"]].to_numpy().tolist() == [
        ["de", "en", True],
        ["de", "without-en", False],
        ["en", "en", False],
        ["en", "without-en", True],
    ]
    stages = project.stages_run_by("exp", "run", "-S", "models=[en]")
    assert stages == ["augment", "annotate", "backbone", "evaluate"]  # and nothing is trained
    assert set(project.table("plots/scores.csv")["model"]) == {"en"}


def test_recipes_leave_the_workspace_alone_and_never_stack(project, cli, enter):
    (project.root / "recipes/a.yaml").write_text("augment: {sampling: under}\nloss: {gamma: 3}\n")
    (project.root / "recipes/b.yaml").write_text("train: {seed: 1}\n")
    project.commit()
    alone = project.copy(project.root.with_name("alone"))

    assert "dev_test" in project.cli("run", "a").stdout
    project.cli("run", "b")
    assert project.git("status", "--porcelain") == ""
    alone.cli("run", "b", "--apply")
    assert project.out_hash("predict@pooled", project.experiment("b")) == alone.out_hash(
        "predict@pooled"
    )

    enter(project)
    compared = json.loads(cli("compare", "a", "b", "--json"))
    assert {row["param"] for row in compared["params"]} == {
        "augment.sampling",
        "loss.gamma",
        "train.seed",
    }
    assert r"\toprule" in cli("compare", "workspace", "a,b", "--format", "latex")
    cli("ratings", "export", "ratings.xlsx", "--from", "a")
    cli("errors", "export", "errors.xlsx", "--from", "a")
    assert len(list(project.root.glob("*.xlsx"))) == 2


def test_a_recipe_finds_data_that_git_does_not_track(german_project):
    project = german_project
    shutil.copytree(project.root / "data/starter/en", project.root / "../outside/no")
    extra = ["private/labels", "private/deep/unlabelled.txt", "hidden/deep/unlabelled.txt"]
    extra += ["new/deep/unlabelled.txt"]
    shutil.copytree(project.root / "data/starter/de", project.root / extra[0] / "de")
    for file in (project.root / name for name in extra[1:]):
        file.parent.mkdir(parents=True)
        file.write_text("Es regnet.\n")
    (project.root / ".git/info/exclude").write_text("private\n")
    (project.root / "hidden/.gitignore").write_text("*\n")
    settings = ["data.source=../outside", f"data.extra={extra}", "model.kind=svm", "models=[no]"]
    done = project.cli("run", "starter", *(f"--set-param={setting}" for setting in settings))
    assert ["no", "no"] in [line.split()[:2] for line in done.stdout.splitlines()]
    assert all(f"Running stage 'extra@{path}'" in done.stderr for path in extra)
    committed = project.git("ls-tree", "--name-only", project.experiment("starter")).split()
    assert {"private", "hidden", "new"} & set(committed) == {"new"}


def test_a_queued_experiment_runs_the_source_that_it_recorded(project, tmp_path):
    module, marker = "src/subjectivity/evaluation/tables.py", tmp_path / "marker"
    with (project.root / module).open("a") as file:
        file.write(f"__import__('pathlib').Path({str(marker)!r}).write_text('as queued')\n")
    project.dvc("exp", "run", "--queue", "--name", "queued")
    project.edit(module, "'as queued'", "'edited later'")
    project.dvc("exp", "run", "--run-all")
    assert project.experiment("queued")
    assert marker.read_text() == "as queued"


def test_no_response_is_paid_for_twice(project, server, tmp_path):
    api = {"base_url": server.url, "model": "m", "concurrency": 1}
    project.env["SUBJECTIVITY_CACHE"] = str(tmp_path / "own")
    project.set({"augment": {"sampling": "over", "generator": "api", "api": api}})
    assert "would make 64 calls" in project.cli("run", "starter", "--dry-run").stdout
    assert not server.bodies

    server.delay = 0.05
    command = ["python", "-m", "stages.augment"]
    stage = subprocess.Popen(command, cwd=project.root, env=project.env_with_cold("augment"))
    while len(server.bodies) < 10 and stage.poll() is None:
        time.sleep(0.01)
    stage.kill()
    stage.wait()
    server.delay = 0
    project.dvc("checkout", "--force")
    project.dvc("repro", "augment")
    calls = len(server.bodies)
    assert calls in (64, 65)  # one may have been on its way at the kill
    assert project.table("plots/rewrites.csv").query("style == 'partisan'")["kept"].sum() == 8

    shutil.rmtree(tmp_path / "own/responses")  # as on a machine that has only pulled
    project.set({"preprocess": {"normalise": {"punctuation": True}}})
    assert project.stages_run_by("repro", "augment")[-1] == "augment"
    assert len(server.bodies) == calls


def test_two_processes_match_one(project):
    before = project.table("predictions/pooled.parquet")["probability"]
    project.set({"train": {"processes": 2}})
    project.env = project.env_with_cold("train")
    assert project.run("dvc", "repro", "predict").stderr.count("Epoch 1:") == 1
    after = project.table("predictions/pooled.parquet")["probability"]
    assert list(after) == pytest.approx(list(before), abs=1e-3)


def test_a_teacher_s_stages_train_a_student(project):
    pool = project.root / "unlabelled_it.txt"
    pool.write_text("Che vergogna.\n\nIl voto è lunedì.\n", "utf-8")
    project.set({"data": {"extra": [pool.name]}, "teachers": {"terms": {"model": {"kind": "svm"}}}})
    stages = project.stages_run_by("repro", "train")
    in_order = ["extra@unlabelled_it.txt", "teacher@terms", "teach@terms", "train@pooled"]
    assert [stage for stage in stages if stage in in_order] == in_order
    soft_labels = project.table("interim/inherited/soft_labels/terms.parquet")
    assert soft_labels["soft_label"].between(0, 1).sum() == 194
    assert project.json("models/pooled/model.json")["languages"] == ["de", "en", "it"]
    project.set({"variants": {"pooled": {"loss": {"teacher_share": 1.0}}}})
    assert project.stages_run_by("repro", "train") == [
        "augment",
        "annotate",
        "backbone",
        "train@pooled",
    ]
