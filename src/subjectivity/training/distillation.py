"""Distillation: a teacher's probabilities become a student's targets."""

from collections.abc import Sequence

import pandas as pd

from subjectivity.models.model import Model


def teach(teacher: Model, rows: pd.DataFrame) -> pd.DataFrame:
    """The rows, each with the teacher's probability of SUBJ as its `soft_label`."""
    rows = rows[["corpus", "language", "sentence", "text", "label"]]
    return rows.assign(soft_label=teacher.probabilities(list(rows["text"])))


def with_soft_labels(train: pd.DataFrame, soft_labels: Sequence[pd.DataFrame]) -> pd.DataFrame:
    """The training rows and the unlabelled ones, with the mean of what the teachers taught."""
    if not soft_labels:
        return train
    taught = pd.concat(soft_labels).groupby("text")["soft_label"].mean()
    unlabelled = soft_labels[0][soft_labels[0]["label"].isna()]
    rows = pd.concat([train, unlabelled], ignore_index=True)
    return rows.assign(soft_label=rows["text"].map(taught))
