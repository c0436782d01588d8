"""Soft labels: the probabilities of a teacher, or of a language model, become targets."""

from collections.abc import Sequence

import pandas as pd

from subjectivity.models.model import Model


def teach(teacher: Model, rows: pd.DataFrame) -> pd.DataFrame:
    """The rows, each with the teacher's probability of SUBJ as its `soft_label`."""
    rows = rows[["corpus", "language", "sentence", "text", "label"]]
    return rows.assign(soft_label=teacher.probabilities(list(rows["text"])))


def with_soft_labels(train: pd.DataFrame, sources: Sequence[pd.DataFrame]) -> pd.DataFrame:
    """The training rows and the unlabelled ones, with the mean `soft_label` of the sources."""
    if all(source.empty for source in sources):
        return train
    scored = pd.concat(sources)
    unlabelled = scored[scored["label"].isna()].drop_duplicates(["corpus", "language", "text"])
    rows = pd.concat([train, unlabelled], ignore_index=True)
    return rows.assign(soft_label=rows["text"].map(scored.groupby("text")["soft_label"].mean()))
