"""Kills, full disks, damaged caches and company."""

import os
import resource
import signal
import socket
import subprocess
import threading
from contextlib import suppress

import psutil
import pytest

from subjectivity.cache.blobs import Blobs
from subjectivity.corpus.downloads import download
from subjectivity.errors import UserError
from subjectivity.training.loop import Loop
from support import tiny
from support.command import command, wait_for
from support.project import Project

STAGES = ["fetch", "preprocess", "augment", "train", "predict", "evaluate"]
# Where a stage lasts long enough, the kill comes once it has written something.
WRITTEN = {"train": "../cold/checkpoints/*/*/*.val", "evaluate": "reports/figures/*"}


def test_a_kill_in_every_stage_changes_no_result(project, tmp_path):
    project.env["SUBJECTIVITY_CACHE"] = str(tmp_path / "cold")
    project.git("clean", "-xdf", "--quiet")  # the outs, and DVC's own cache
    for stage in STAGES:
        repro = subprocess.Popen(
            ["dvc", "repro"], cwd=project.root, env=project.env, start_new_session=True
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


@pytest.mark.parametrize("members", [{}, {"a": {}, "b": {"train": {"seed": 1}}}], ids=len)
def test_training_resumes_from_its_last_epoch(backbone, monkeypatch, own_cache, members):
    model = {**tiny.WHOLE, "dropout": 0.2, "backbone_dropout": True}
    changes = {"model": model, "train": {"epochs": 3, "keep": "best"}, "members": members}
    texts, total = list(tiny.splits()["dev"]["text"]), 3 * max(1, len(members))
    undisturbed, curve = tiny.train(backbone, changes)

    train_epoch, started = Loop._train_epoch, []

    def interrupted(*arguments):
        started.append(1)
        if len(started) == total:
            raise KeyboardInterrupt
        return train_epoch(*arguments)

    monkeypatch.setattr("subjectivity.training.checkpoints.OVERHEAD", 1e9)
    monkeypatch.setattr(Loop, "_train_epoch", interrupted)
    with pytest.raises(KeyboardInterrupt):
        tiny.train(backbone, changes)
    resumed, resumed_curve = tiny.train(backbone, changes)
    assert len(started) == total + 1
    assert resumed.probabilities(texts).tolist() == undisturbed.probabilities(texts).tolist()
    assert resumed_curve.equals(curve)
    assert not list((own_cache / "checkpoints").rglob("*.val"))


def full_at(size):
    """No file can grow beyond `size`, which fails a write as a full disk does."""
    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


def test_a_full_disk_fails_training_clearly_and_leaves_no_model(project, tmp_path):
    project.env["SUBJECTIVITY_CACHE"] = str(tmp_path / "cold")
    project.git("clean", "-xdf", "--quiet", "models")
    done = subprocess.run(
        ["python", "-m", "stages.train", "pooled"],
        **{"cwd": project.root, "env": project.env, "capture_output": True, "text": True},
        preexec_fn=full_at(20_000),
    )
    assert "Going on without the activations cache" in done.stderr
    assert "Error: models/pooled/weights.safetensors could not be written" in done.stderr
    assert not list((project.root / "models/pooled").iterdir())
    project.dvc("repro", "--force", "--single-item", "train")
    assert project.git("status", "--porcelain") == ""


@pytest.mark.parametrize("suffix", [".tsv", ".parquet", ".xlsx"])
def test_a_full_disk_leaves_no_half_of_a_table(exported, tmp_path, suffix):
    arguments = [tiny.ROOT / "data/supplement/en/train.tsv", "-o", tmp_path / f"out/t{suffix}"]
    done = command("predict", *arguments, "-m", exported, fails=True, preexec_fn=full_at(20_000))
    assert "could not be written" in done.stderr
    assert not list((tmp_path / "out").iterdir())


def test_a_cut_download_is_an_error_and_is_not_kept(monkeypatch):
    monkeypatch.delenv("SUBJECTIVITY_MIRROR", raising=False)
    listener = socket.create_server(("127.0.0.1", 0))

    def serve():
        for body in (b"half", b"half and all"):
            with listener.accept()[0] as connection:
                connection.recv(10_000)
                connection.sendall(b"HTTP/1.1 200 OK\r\nContent-Length: 12\r\n\r\n" + body)

    threading.Thread(target=serve, daemon=True).start()
    entry = {"path": "t.tsv", "url": f"http://127.0.0.1:{listener.getsockname()[1]}/t.tsv"}
    with listener:
        with pytest.raises(UserError, match="Could not download"):
            download(entry)
        assert download(entry).read_bytes() == b"half and all"


def test_a_damaged_index_is_a_miss_and_heals(own_cache):
    blobs = Blobs("activations")
    blobs.put("key", b"value")
    (own_cache / "activations/cache.db").write_bytes(b"damaged" * 1000)
    assert blobs.get("key") is None
    blobs.put("key", b"again")
    assert blobs.get("key")[:] == b"again"


def test_the_size_limit_drops_what_was_used_longest_ago(monkeypatch):
    monkeypatch.setenv("SUBJECTIVITY_CACHE_GB", "0.002")
    blobs = Blobs("activations")
    for number in range(50):
        blobs.put(str(number), bytes(10**5))
        assert blobs.get("0")
    kept = [number for number in range(50) if blobs.get(str(number))]
    assert 5 < len(kept) <= 20
    assert kept == [0, *range(51 - len(kept), 50)]


def test_clearing_spares_paid_responses_unless_they_are_named(own_cache):
    Blobs("activations").put("key", bytes(2 * 10**6))
    (own_cache / "responses").mkdir()
    (own_cache / "responses/paid.json").touch()
    assert "2.0 MB" in command("cache").stdout
    command("cache", "clear")
    assert [file.name for file in own_cache.rglob("*.*")] == ["paid.json"]
    assert "no cache .." in command("cache", "clear", "..", fails=True).stderr
    command("cache", "clear", "responses")
    assert not list(own_cache.rglob("*.*"))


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


def test_a_remote_brings_a_submission_s_model_to_a_fresh_clone(project, tmp_path):
    project.dvc("remote", "add", "--default", "store", str(tmp_path / "remote"))
    project.commit()
    project.cli("submit", "first")
    project.dvc("push")
    project.git("clone", "--quiet", "--no-local", ".", str(tmp_path / "clone"))
    clone = Project(tmp_path / "clone", tmp_path / "cold")
    arguments = ["predict", "data/starter/en/test.tsv", "--model", "first"]
    expected = project.cli(*arguments[:2]).stdout
    assert clone.cli(*arguments).stdout == expected

    (copy,) = (tmp_path / "cold/models").rglob("weights.safetensors")
    copy.chmod(0o644)
    copy.write_bytes(copy.read_bytes()[:-8] + bytes(8))
    clone.dvc("pull")
    assert clone.cli(*arguments).stdout == expected
    assert clone.json("models/pooled/model.json") == project.json("models/pooled/model.json")
