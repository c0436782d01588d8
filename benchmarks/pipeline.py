"""Times the default recipe on CheckThat! 2025 from a cold cache, beside the stock Trainer.

Run it from the project's top folder on an idle machine: python benchmarks/pipeline.py
It works on a clone of HEAD, and exits with 1 if a target is missed.
"""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import pandas as pd
from dvc.utils.hydra import apply_overrides

from subjectivity.hub import find_checkpoint
from subjectivity.markup import markdown
from subjectivity.runs.project import git, use_own_python
from subjectivity.runs.recipes import as_overrides, resolve

PEER = Path(__file__).resolve().with_name("stock_trainer.py")
PEER_STEPS = 25
PEER_EPOCHS = 3


class Cost(NamedTuple):
    """What a command took."""

    seconds: float
    gigabytes: float  # the peak of its largest process
    output: str


def measure(*command: str) -> Cost:
    """Run a command to its end."""
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
    output = process.stdout.read()
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{' '.join(command)} failed.")
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Cost(time.perf_counter() - start, peak / 1e9, output)


def megabytes(folder: str | Path) -> float:
    """The size of a folder's files."""
    return sum(file.stat().st_size for file in Path(folder).rglob("*") if file.is_file()) / 1e6


def benchmark(cache: Path) -> bool:
    """Measure in the working directory. Returns whether every target is met."""
    params = resolve("checkthat2025", {})
    apply_overrides("params.yaml", as_overrides(params.model_dump()))
    find_checkpoint(params.model.backbone)  # downloads are not timed
    measure("dvc", "repro", "fetch")

    stages = ["augment", "train", "predict", "evaluate"]
    costs = {f"up to {stage}": measure("dvc", "repro", stage) for stage in stages}
    _, train, predict, evaluate = costs.values()
    score = json.loads(Path("metrics/scores/dev_test.json").read_bytes())["macro_f1"]
    costs["nothing to do"] = measure("dvc", "repro")

    stored, shards = megabytes(".dvc/cache"), set(cache.rglob("*.val"))
    costs["a further experiment"] = measure("dvc", "exp", "run", "-S", "loss.gamma=2")
    added, new_shards = megabytes(".dvc/cache") - stored, set(cache.rglob("*.val")) - shards

    table = "interim/augmented/pooled.parquet"
    peer = measure("python", str(PEER), table, params.model.backbone, str(PEER_STEPS))
    rate = float(peer.output.split()[-1])
    peer = peer._replace(seconds=PEER_EPOCHS * len(pd.read_parquet(table)) / rate)
    costs[f"stock Trainer, extrapolated from {rate:.1f} sentences a second"] = peer

    speed_up, share = peer.seconds / train.seconds, evaluate.seconds / predict.seconds
    peak = max(train.gigabytes, predict.gigabytes)
    targets = [
        ("dev-test macro-F1", score, "at least 0.71", score >= 0.71),
        ("the Trainer's time over ours", speed_up, "at least 8", speed_up >= 8),
        ("peak memory in GB", peak, "under 6", peak < 6),
        ("evaluate's time over predict's", share, "under 0.2", share < 0.2),
        ("MB that a further experiment stores", added, "under 150", added < 150),
        ("frozen shards that it computes", len(new_shards), "0", not new_shards),
    ]
    times = [(name, round(cost.seconds), cost.gigabytes) for name, cost in costs.items()]
    print(markdown(pd.DataFrame(times, columns=["step", "seconds", "peak GB"])), end="\n\n")
    print(markdown(pd.DataFrame(targets, columns=["figure", "measured", "target", "met"])))
    return all(met for *_, met in targets)


if __name__ == "__main__":
    use_own_python()
    with TemporaryDirectory() as scratch:
        os.environ["SUBJECTIVITY_CACHE"] = f"{scratch}/cache"
        git("clone", "--quiet", ".", f"{scratch}/project")
        os.chdir(f"{scratch}/project")
        sys.exit(not benchmark(Path(scratch, "cache")))
