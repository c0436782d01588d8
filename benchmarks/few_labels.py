"""What a project with few labels gains by starting from the ready model.

python benchmarks/few_labels.py [SEEDS]

The labels are drawn from the benchmark's training rows in four languages. As in a new project, 65%
of them train and 15% tune, with the params of this folder. The score is that of transfer.py.
"""

import sys
from dataclasses import replace

import numpy as np
from measuring import show
from sklearn.model_selection import train_test_split
from transfer import benchmark_rows, dev_test_scores

from subjectivity.models.config import READY
from subjectivity.pipeline.jobs import job_of
from subjectivity.pipeline.params import load_params
from subjectivity.text.normalise import with_text
from subjectivity.training.fit import fit
from subjectivity.training.job import Data, Job

LABELS = (50, 200, 800)


def scores(job: Job, labels: int, seed: int) -> list[float]:
    """Macro-F1 and AUC after training on one draw of the labels."""
    rows = with_text(benchmark_rows("train"), job.normalise)
    sizes = {"train_size": round(0.65 * labels), "test_size": round(0.15 * labels)}
    train, dev = train_test_split(rows, **sizes, stratify=rows["label"], random_state=seed)
    return dev_test_scores(fit(Data(train, train, dev), job)[0])[-2:]


if __name__ == "__main__":
    plain, seeds = job_of(load_params()), range(int(sys.argv[1]) if sys.argv[1:] else 3)
    table = []
    for labels in LABELS:
        jobs = plain, replace(plain, start=READY)
        means = [np.mean([scores(job, labels, seed) for seed in seeds], 0) for job in jobs]
        table.append((labels, *np.transpose(means).flatten()))
    show(table, "labels", "macro-F1", "from the ready model", "AUC", "from the ready model")
