"""What each row should be called, and how much it counts."""

import pandas as pd

from subjectivity.corpus.labels import OBJ, SUBJ
from subjectivity.corpus.metrics import Floats
from subjectivity.corpus.naming import SOURCE
from subjectivity.training.params import LossParams

# In each language, the extra corpora balance their own classes if they have this many of each.
MIN_CLASS_ROWS = 50
MAX_EXTRA_ALPHA = 3.0


def is_extra(rows: pd.DataFrame) -> "pd.Series[bool]":
    """Which rows come from `data.extra`."""
    return rows["corpus"] != SOURCE if "corpus" in rows else pd.Series(False, rows.index)


def source_weights(rows: pd.DataFrame, loss: LossParams) -> Floats:
    """The weight of each row's language in the source, or else that of the extra corpora."""
    weights = rows["language"].map(lambda code: loss.language_weights.get(code, 1.0))
    return weights.mask(is_extra(rows), loss.extra_weight).to_numpy(float)


def is_overruled(rows: pd.DataFrame, loss: LossParams) -> "pd.Series[bool]":
    """Which rows are in a language of the source whose labels count for nothing."""
    return (rows["language"].map(loss.language_shares.get) == 1) & ~is_extra(rows)


def row_targets(rows: pd.DataFrame, loss: LossParams) -> Floats:
    """1 for SUBJ and 0 for OBJ, moved towards the row's soft label by its language's share."""
    given = rows["label"].map({SUBJ: 1.0, OBJ: 0.0}).astype(float)
    soft = rows["soft_label"].fillna(given) if "soft_label" in rows else given
    shares = rows["language"].map(lambda code: loss.language_shares.get(code, loss.teacher_share))
    shares = shares.mask(is_extra(rows), loss.teacher_share)
    return (given + shares * (soft - given)).fillna(soft).to_numpy(float)


def row_weights(rows: pd.DataFrame, loss: LossParams) -> Floats:
    """The focal loss's alpha for each row, times its `source_weights`."""
    if "soft_label" in rows:  # a label that counts for nothing does not balance the classes either
        unused = is_overruled(rows, loss) & rows["soft_label"].notna()
        rows = rows.assign(label=rows["label"].mask(unused))
    if loss.alpha == "per_language":
        alpha = _balanced_per_language(rows)
    elif isinstance(loss.alpha, str):
        alpha = _balanced(rows["label"], pd.Series("", rows.index))
    elif loss.alpha == 1:
        alpha = pd.Series(1.0, rows.index)
    else:
        alpha = rows["label"].map(lambda label: loss.alpha if label == SUBJ else 1 - loss.alpha)
    return alpha.where(rows["label"].notna(), 1.0).to_numpy(float) * source_weights(rows, loss)


def _balanced(labels: "pd.Series[str]", groups: "pd.Series[str]") -> "pd.Series[float]":
    """Weights that give each class of a group the same sum, and have a mean of 1."""
    in_group = labels.groupby(groups)
    in_class = labels.groupby([groups, labels]).transform("size")
    return in_group.transform("count") / in_group.transform("nunique") / in_class


def _balanced_per_language(rows: pd.DataFrame) -> "pd.Series[float]":
    """A few extra rows join the source's, since their own balance would be mostly chance."""
    extra = is_extra(rows)
    counts = pd.DataFrame({label: extra & (rows["label"] == label) for label in (OBJ, SUBJ)})
    enough = counts.groupby(rows["language"]).transform("sum").min(axis=1) >= MIN_CLASS_ROWS
    alpha = _balanced(rows["label"], rows["language"] + (extra & enough).astype(str))
    return alpha.mask(extra, alpha.clip(upper=MAX_EXTRA_ALPHA))
