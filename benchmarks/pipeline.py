"""Times the recipe checkthat2025 from a cold cache, and then a further experiment.

Run it from the project's top folder on an idle machine:
python benchmarks/pipeline.py [KEY=VALUE...]
"""

import json
import sys
from pathlib import Path

from measuring import conclude, measure, scratch_project, show

from subjectivity.cache.folders import cache_folder, folder_size
from subjectivity.experiments.recipes import parse_settings


def shards() -> set[Path]:
    """The cached outputs of frozen layers."""
    return set(cache_folder("activations").rglob("*.val"))


if __name__ == "__main__":
    with scratch_project("checkthat2025", parse_settings(sys.argv[1:])):
        stages = ["augment annotate backbone", "train", "predict", "evaluate"]
        costs = {f"up to {stage}": measure("dvc", "repro", *stage.split()) for stage in stages}
        _, train, predict, evaluate = costs.values()
        score = json.loads(Path("metrics/scores.json").read_bytes())["dev_test"]["macro_f1"]
        idle = costs["nothing to do"] = measure("dvc", "repro")
        usage = costs["subjectivity --help"] = measure("subjectivity", "--help")

        stored, cached = folder_size(Path(".dvc/cache")), shards()
        changes = ["-S", "loss.gamma=2", "-S", "train.seed=1"]
        costs["another loss and seed"] = measure("dvc", "exp", "run", *changes)
        added, new = (folder_size(Path(".dvc/cache")) - stored) / 1e6, len(shards() - cached)

    times = [(name, cost.seconds, cost.gigabytes) for name, cost in costs.items()]
    show(times, "step", "seconds", "peak GB")
    share = evaluate.seconds / predict.seconds
    peak, wait = max(train.gigabytes, predict.gigabytes), max(idle.seconds, usage.seconds)
    conclude(
        [
            ("dev-test macro-F1", score, "at least 0.71", score >= 0.71),
            ("peak memory in GB", peak, "under 6", peak < 6),
            ("evaluate's time over predict's", share, "under 0.2", share < 0.2),
            ("seconds for no-op or help", wait, "under 2", wait < 2),
            ("MB that a further experiment stores", added, "under 150", added < 150),
            ("frozen shards that it computes", new, "0", not new),
        ]
    )
