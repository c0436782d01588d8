"""Scores models on the CheckThat! 2025 dev-test without Arabic.

python benchmarks/transfer.py MODEL...

It is for models that have seen none of the benchmark, such as `ready` or that of `make repro`.
"""

import sys
from functools import cache

import numpy as np
import pandas as pd
from measuring import show
from sklearn.metrics import f1_score, roc_auc_score

from subjectivity.corpus.labels import SUBJ
from subjectivity.corpus.params import DataParams
from subjectivity.corpus.sources import open_corpus
from subjectivity.experiments.stored_models import find_model
from subjectivity.models.model import Model

LANGUAGES = ["bg", "de", "en", "it"]


@cache
def benchmark_rows(split: str) -> pd.DataFrame:
    """A split of the benchmark."""
    data = DataParams(source="data/checkthat2025", languages=LANGUAGES)
    rows = open_corpus(data).read(data)
    return rows[rows["split"] == split]


def dev_test_scores(model: Model) -> list[float]:
    """The macro-F1 of each language, their mean, and the mean AUC."""
    rows = benchmark_rows("dev_test")
    groups = [
        g for _, g in model.predict_corpus(rows).assign(gold=rows["label"]).groupby("language")
    ]
    scores = [f1_score(group["gold"], group["label"], average="macro") for group in groups]
    auc = [roc_auc_score(group["gold"] == SUBJ, group["probability"]) for group in groups]
    return [*scores, np.mean(scores), np.mean(auc)]


if __name__ == "__main__":
    table = [(name, *dev_test_scores(Model.load(find_model(name)[0]))) for name in sys.argv[1:]]
    show(table, "model", *LANGUAGES, "mean", "AUC")
