"""Distillation: a teacher's probabilities become a student's targets."""

from collections.abc import Sequence

import pandas as pd

from subjectivity.models.model import Model


def teach(teacher: Model, rows: pd.DataFrame, precision: str) -> pd.DataFrame:
    """The rows, with the probability of SUBJ that each is `taught`."""
    from subjectivity.models.devices import autocast, best_device, compute_dtype

    with autocast(best_device(), compute_dtype(precision, best_device())):
        taught = teacher.probabilities(list(rows["text"]))
    return rows[["corpus", "language", "text", "label"]].assign(taught=taught)


def with_lessons(train: pd.DataFrame, lessons: Sequence[pd.DataFrame]) -> pd.DataFrame:
    """The training rows and the unlabelled ones, with the mean of what the teachers taught."""
    if not lessons:
        return train
    taught = pd.concat(lessons).groupby("text")["taught"].mean()
    unlabelled = lessons[0][lessons[0]["label"].isna()]
    rows = pd.concat([train, unlabelled], ignore_index=True)
    return rows.assign(taught=rows["text"].map(taught))
