"""Distillation: a teacher's probabilities become a student's targets."""

from collections.abc import Sequence

import pandas as pd

from subjectivity.models.model import Model


def teach(teacher: Model, rows: pd.DataFrame, precision: str) -> pd.DataFrame:
    """The rows, each with the teacher's probability of SUBJ as its `soft_label`."""
    from subjectivity.models.devices import autocast, best_device, compute_dtype

    with autocast(best_device(), compute_dtype(precision, best_device())):
        taught = teacher.probabilities(list(rows["text"]))
    return rows[["corpus", "language", "sentence", "text", "label"]].assign(soft_label=taught)


def with_soft_labels(train: pd.DataFrame, soft_labels: Sequence[pd.DataFrame]) -> pd.DataFrame:
    """The training rows and the unlabelled ones, with the mean of what the teachers taught."""
    if not soft_labels:
        return train
    taught = pd.concat(soft_labels).groupby("text")["soft_label"].mean()
    unlabelled = soft_labels[0][soft_labels[0]["label"].isna()]
    rows = pd.concat([train, unlabelled], ignore_index=True)
    return rows.assign(soft_label=rows["text"].map(taught))
