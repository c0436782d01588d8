"""How much each row counts."""

import pandas as pd

from subjectivity.scores import SUBJ, Floats
from subjectivity.training.params import LossParams


def language_weights(rows: pd.DataFrame, loss: LossParams) -> Floats:
    """The weight of each row's language."""
    return rows["language"].map(lambda code: loss.language_weights.get(code, 1.0)).to_numpy(float)


def row_weights(rows: pd.DataFrame, loss: LossParams) -> Floats:
    """The focal loss's alpha for each row, times the weight of its language."""
    if isinstance(loss.alpha, str):
        group = rows["language"] if loss.alpha == "per_language" else pd.Series(0, rows.index)
        labels = rows["label"].groupby(group)
        in_class = rows["label"].groupby([group, rows["label"]]).transform("size")
        alpha = labels.transform("size") / labels.transform("nunique") / in_class
    elif loss.alpha == 1:
        alpha = pd.Series(1.0, rows.index)
    else:
        alpha = rows["label"].map(lambda label: loss.alpha if label == SUBJ else 1 - loss.alpha)
    return alpha.to_numpy(float) * language_weights(rows, loss)
