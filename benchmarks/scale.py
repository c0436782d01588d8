"""Each stage's time and peak memory at 1 and 10 times the size of CheckThat! 2025.

python benchmarks/scale.py

The model is tiny, so that all else shows. The sentences are the starter's, with their words mixed.
"""

import random
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd
from measuring import HERE, Cost, conclude, measure, scratch_project, show

from subjectivity.corpus.extras import open_extra
from subjectivity.corpus.params import DataParams
from subjectivity.files.outputs import write_table

ROWS = {"train": 6400, "dev": 2400, "dev_test": 2300, "test": 3100}
STAGES = ["fetch", "preprocess", "augment", "train pooled", "predict pooled", "evaluate"]
FACTOR = 10


def write_corpus(folder: Path, factor: int) -> None:
    """Distinct sentences of the usual length, in ten languages."""
    source, rng = "data/starter", random.Random(0)
    starter = open_extra(source).read(DataParams(source=source, languages="all"))
    for split, count in ROWS.items():
        rows: pd.DataFrame = starter.sample(count * factor, replace=True, random_state=count)
        words = [[*sentence.split(), str(rng.random())] for sentence in rows["sentence"]]
        mixed = [" ".join(rng.sample(some, len(some))) for some in words]
        write_table(rows[["language", "label"]].assign(sentence=mixed), folder / f"{split}.csv")


def costs(factor: int) -> list[Cost]:
    """What each stage takes."""
    with TemporaryDirectory() as corpus:
        write_corpus(Path(corpus), factor)
        changes = {
            "data.source": corpus,
            "model.backbone": str(HERE.parent / "tests/stored/backbone"),
            "model.trained_layers": 1,
            "train.rate": 1e-3,
            "predict.test": True,
        }
        with scratch_project("starter", changes):
            return [measure("python", "-m", *f"stages.{stage}".split()) for stage in STAGES]


if __name__ == "__main__":
    pairs = list(zip(STAGES, costs(1), costs(FACTOR), strict=True))
    table = [(stage, a.seconds, b.seconds, a.gigabytes, b.gigabytes) for stage, a, b in pairs]
    show(table, "stage", "seconds at 1x", "at 10x", "peak GB at 1x", "at 10x")
    slower = max(b.seconds / a.seconds for _, a, b in pairs)
    larger = max(b.gigabytes / a.gigabytes for _, a, b in pairs)
    conclude(
        [
            ("the largest growth in time", slower, "at most 10", slower <= FACTOR),
            ("the largest growth in memory", larger, "at most 10", larger <= FACTOR),
        ]
    )
