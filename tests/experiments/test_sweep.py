import subprocess
import time
from contextlib import suppress

import psutil
import pytest

from subjectivity.experiments import queue
from support.command import wait_for

SWEEP = ["sweep", "starter", "-S", "loss.alpha=1,balanced", "--seeds", "2"]


def finished(project):
    return set(project.git("for-each-ref", "refs/exps/??/**").splitlines())


def processes_in(project):
    """DVC's workers outlive the sweep that started them."""
    processes = psutil.process_iter(["cwd", "cmdline"])
    return [p for p in processes if (p.info["cwd"] or "").startswith(str(project.root))]


def test_a_silent_worker_s_experiment_is_not_taken_for_dead(
    project, cli, enter, monkeypatch, tmp_path
):
    """DVC's worker begins to shut down, and stops answering, once the queue is empty."""
    held = tmp_path / "held"
    with (project.root / "stages/evaluate.py").open("a") as stage:
        stage.write(f"import os, time\nos.mkdir({str(held)!r})\n")
        stage.write(f"while os.path.exists({str(held)!r}): time.sleep(0.05)\n")
    fail_orphans, silent = queue._fail_orphans, []

    def once_the_worker_is_silent(tasks):
        if holding := held.exists():
            tasks.shutdown()
            silent.append(wait_for(lambda: not tasks.worker_status()))
        fail_orphans(tasks)
        if holding:
            held.rmdir()

    monkeypatch.setattr(queue, "_fail_orphans", once_the_worker_is_silent)
    monkeypatch.setattr(queue, "WORKER_CHECK", 5)
    enter(project)
    assert "starter-" in cli("sweep", "starter", "--seeds", "1")
    assert silent
    assert len(finished(project)) == 1


def test_a_killed_sweep_resumes(german_project, cli, enter):
    project = german_project
    sweep = subprocess.Popen(["subjectivity", *SWEEP], cwd=project.root, env=project.env)

    def is_in_a_stage():
        return any("stages.train" in (p.info["cmdline"] or []) for p in processes_in(project))

    while not (finished(project) and is_in_a_stage()):
        assert sweep.poll() is None
        time.sleep(0.2)
    sweep.kill()
    sweep.wait()
    for process in processes_in(project):
        with suppress(psutil.NoSuchProcess):
            process.kill()
    before = finished(project)
    assert len(before) < 4

    table = project.cli(*SWEEP, "--format", "markdown").stdout
    assert before < finished(project)
    assert len(finished(project)) == 4
    assert project.git("status", "--porcelain") == ""
    scores = project.table("sweeps/starter/scores.csv")
    runs = scores.query("language == 'mean' and split == 'dev' and setting == 'loss.alpha=1'")
    assert runs["macro_f1"].std() > 0
    cells = table.splitlines()[2].split(" | ")
    mean, spread = map(float, cells[1].split(" ± "))
    assert (mean, spread) == pytest.approx(
        (runs["macro_f1"].mean(), runs["macro_f1"].std()), abs=1e-3
    )
    assert "loss.alpha=balanced" in (project.root / "sweeps/starter/plot.svg").read_text("utf-8")

    groups = [name[:-1] + "*" for name in scores.query("seed == 0")["experiment"].unique()]
    enter(project)
    assert "cover sentences and seeds" in cli("compare", *groups)
