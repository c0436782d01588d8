"""The pipeline under kills, full disks and a shared cache."""

import os
import resource
import signal
import subprocess
from contextlib import suppress

import psutil
import pytest

from support import tiny
from support.command import command, wait_for

STAGES = ["fetch", "preprocess", "augment", "train", "predict", "evaluate"]
# Where a stage lasts long enough, the kill comes once it has written something.
WRITTEN = {"train": "../cold/checkpoints/*/*/*.val", "evaluate": "reports/figures/*"}


def test_a_kill_in_every_stage_changes_no_result(project, tmp_path):
    project.env["SUBJECTIVITY_CACHE"] = str(tmp_path / "cold")
    project.git("clean", "-xdf", "--quiet")  # the outs, and DVC's own cache
    for stage in STAGES:
        repro = subprocess.Popen(
            ["dvc", "repro"],
            cwd=project.root,
            env=project.env_with_cold(stage),
            start_new_session=True,
        )

        def is_at_work(stage=stage, repro=repro):
            assert repro.poll() is None
            with suppress(psutil.Error):
                children = psutil.Process(repro.pid).children(recursive=True)
                return any(f"stages.{stage}" in child.cmdline() for child in children)

        wait_for(is_at_work)
        if stage in WRITTEN:
            wait_for(lambda stage=stage: any(project.root.glob(WRITTEN[stage])))
        os.killpg(repro.pid, signal.SIGKILL)
        repro.wait()
    project.dvc("repro")
    assert project.git("status", "--porcelain") == ""  # dvc.lock holds the hash of every out


def full_at(size):
    """No file can grow beyond `size`, which fails a write as a full disk does."""
    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


def test_a_full_disk_fails_training_clearly_and_leaves_no_model(project, tmp_path):
    project.env["SUBJECTIVITY_CACHE"] = str(tmp_path / "cold")
    project.git("clean", "-xdf", "--quiet", "models")
    done = subprocess.run(
        ["python", "-m", "stages.train", "pooled"],
        **{"cwd": project.root, "capture_output": True, "text": True},
        env=project.env_with_cold("train"),
        preexec_fn=full_at(20_000),
    )
    assert "Going on without the activations cache" in done.stderr
    assert "Error: models/pooled/weights.safetensors could not be written" in done.stderr
    assert {file.name for file in (project.root / "models/pooled").iterdir()} <= {"seen.bin"}
    project.dvc("repro", "--force", "--single-item", "train")
    assert project.git("status", "--porcelain") == ""


@pytest.mark.parametrize("suffix", [".tsv", ".parquet", ".xlsx"])
def test_a_full_disk_leaves_no_half_of_a_table(exported, tmp_path, suffix):
    arguments = [tiny.ROOT / "data/supplement/en/train.tsv", "-o", tmp_path / f"out/t{suffix}"]
    done = command("predict", *arguments, "-m", exported, fails=True, preexec_fn=full_at(20_000))
    assert "could not be written" in done.stderr
    assert not list((tmp_path / "out").iterdir())


def test_two_experiments_at_once_share_a_cold_cache(reproduced, tmp_path):
    projects = [reproduced.copy(tmp_path / name) for name in "ab"]
    runs = [
        subprocess.Popen(
            ["dvc", "repro", "--force", "--single-item", "train", "predict"],
            cwd=project.root,
            env=project.env | {"SUBJECTIVITY_CACHE": str(tmp_path / "cold")},
        )
        for project in projects
    ]
    assert [run.wait() for run in runs] == [0, 0]
    assert [project.git("status", "--porcelain") for project in projects] == ["", ""]


def test_a_remote_brings_a_submission_s_model_to_a_fresh_clone(project, tmp_path, cli, enter):
    project.dvc("remote", "add", "--default", "store", str(tmp_path / "remote"))
    project.commit()
    project.cli("submit", "first")
    project.dvc("push")
    clone = project.clone(tmp_path / "clone", tmp_path / "cold")
    arguments = ["predict", "data/starter/en/test.tsv", "--model", "first"]
    enter(project)
    expected = cli(*arguments[:2])
    assert expected.count("en-test-") == 18
    enter(clone)
    assert cli(*arguments) == expected

    (copy,) = (tmp_path / "cold/models").rglob("weights.safetensors")
    copy.chmod(0o644)
    copy.write_bytes(copy.read_bytes()[:-8] + bytes(8))
    clone.dvc("pull")
    assert cli(*arguments) == expected
    assert clone.json("models/pooled/model.json") == project.json("models/pooled/model.json")
