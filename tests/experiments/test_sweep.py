import subprocess
import time
from contextlib import suppress

import psutil
import pytest

SWEEP = ["sweep", "starter", "-S", "model.kind=random_forest", "-S", "loss.alpha=1,balanced"]
SWEEP += ["--seeds", "2"]


def finished(project):
    return set(project.git("for-each-ref", "refs/exps/??/**").splitlines())


def test_a_slow_last_experiment_is_not_taken_for_dead(project):
    """DVC's worker begins to shut down, and stops answering, once the queue is empty."""
    project.edit(
        "stages/evaluate.py", "params = load", "__import__('time').sleep(45)\nparams = load"
    )
    assert "starter-" in project.cli("sweep", "starter", "--seeds", "1").stdout
    assert len(finished(project)) == 1


def test_a_killed_sweep_resumes(project):
    sweep = subprocess.Popen(["subjectivity", *SWEEP], cwd=project.root, env=project.env)
    while not finished(project):
        assert sweep.poll() is None
        time.sleep(0.5)
    time.sleep(3)  # into the second experiment
    sweep.kill()
    sweep.wait()
    for process in psutil.process_iter(["cwd"]):  # DVC's workers outlive their parent
        if (process.info["cwd"] or "").startswith(str(project.root)):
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
    cells = table.splitlines()[2].split(" | ")
    mean, spread = map(float, cells[1].split(" ± "))
    assert (mean, spread) == pytest.approx(
        (runs["macro_f1"].mean(), runs["macro_f1"].std()), abs=1e-3
    )
    assert "loss.alpha=balanced" in (project.root / "sweeps/starter/plot.svg").read_text("utf-8")

    groups = [name[:-1] + "*" for name in scores.query("seed == 0")["experiment"].unique()]
    assert "cover sentences and seeds" in project.cli("compare", *groups).stdout
