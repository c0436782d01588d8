"""How well a language model's scores agree with the labels of the training rows."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from subjectivity.corpus.labels import LABELS, OBJ, SUBJ
from subjectivity.corpus.naming import SOURCE

NEAR_CHANCE = 0.1  # how far an AUC may be from 0.5


@dataclass(frozen=True)
class Agreement:
    """Model-labelled scores beside the corpus's own labels."""

    table: pd.DataFrame  # for each language: `sentences`, `auc` and `same_label`
    disagreements: pd.DataFrame  # quotes sentences, the strongest disagreement first

    @classmethod
    def of(cls, annotated: pd.DataFrame) -> "Agreement":
        """Compare the rows of `data.source` that have both a `label` and a `soft_label`."""
        rows = annotated[(annotated["corpus"] == SOURCE) & annotated["label"].isin(LABELS)]
        gap = (rows["soft_label"] - (rows["label"] == SUBJ)).abs()
        called = np.where(rows["soft_label"] > 0.5, SUBJ, OBJ)
        rows = rows.assign(gap=gap, same=rows["label"] == called)
        table = pd.DataFrame(
            [
                (language, len(group), _auc(group), group["same"].mean())
                for language, group in rows.groupby("language")
            ],
            columns=["language", "sentences", "auc", "same_label"],
        )
        return cls(table, rows[~rows["same"]].sort_values("gap", ascending=False, kind="stable"))

    def near_chance(self) -> list[str]:
        """The languages in which the scores say next to nothing about the labels."""
        return list(self.table["language"][(self.table["auc"] - 0.5).abs() < NEAR_CHANCE])


def _auc(rows: pd.DataFrame) -> float:
    """The chance that a SUBJ row outscores an OBJ row, where a tie counts half."""
    ranks = rows["soft_label"].rank()[rows["label"] == SUBJ]
    pairs = len(ranks) * (len(rows) - len(ranks))
    return float(ranks.sum() - len(ranks) * (len(ranks) + 1) / 2) / pairs if pairs else np.nan
