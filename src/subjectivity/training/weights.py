"""What each row should be called, and how much it counts."""

import pandas as pd

from subjectivity.corpus.labels import OBJ, SUBJ
from subjectivity.corpus.metrics import Floats
from subjectivity.corpus.naming import SOURCE
from subjectivity.training.params import LossParams


def is_extra(rows: pd.DataFrame) -> "pd.Series[bool]":
    """Which rows come from `data.extra`."""
    return rows["corpus"] != SOURCE if "corpus" in rows else pd.Series(False, rows.index)


def source_weights(rows: pd.DataFrame, loss: LossParams) -> Floats:
    """The weight of each row's language in the source, or else that of the extra corpora."""
    weights = rows["language"].map(lambda code: loss.language_weights.get(code, 1.0))
    return weights.mask(is_extra(rows), loss.extra_weight).to_numpy(float)


def row_targets(rows: pd.DataFrame, loss: LossParams) -> Floats:
    """1 for SUBJ and 0 for OBJ, moved towards what a teacher taught."""
    given = rows["label"].map({SUBJ: 1.0, OBJ: 0.0}).astype(float)
    taught = rows["soft_label"].fillna(given) if "soft_label" in rows else given
    return (given + loss.teacher_share * (taught - given)).fillna(taught).to_numpy(float)


def row_weights(rows: pd.DataFrame, loss: LossParams) -> Floats:
    """The focal loss's alpha for each row, times its `source_weights`."""
    if isinstance(loss.alpha, str):
        group = rows["language"] + is_extra(rows).astype(str)
        if loss.alpha == "balanced":
            group = pd.Series("", rows.index)
        labels = rows["label"].groupby(group)
        in_class = rows["label"].groupby([group, rows["label"]]).transform("size")
        alpha = labels.transform("count") / labels.transform("nunique") / in_class
    elif loss.alpha == 1:
        alpha = pd.Series(1.0, rows.index)
    else:
        alpha = rows["label"].map(lambda label: loss.alpha if label == SUBJ else 1 - loss.alpha)
    return alpha.where(rows["label"].notna(), 1.0).to_numpy(float) * source_weights(rows, loss)
