"""The task's official metrics."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from subjectivity.corpus.labels import SUBJ

Floats = NDArray[np.float64]


def ratio(part: ArrayLike, whole: ArrayLike) -> Floats:
    """`part / whole`, and 0 where `whole` is 0."""
    return np.asarray(part) / np.where(np.asarray(whole) == 0, 1, whole)


def macro_f1(confusion: ArrayLike) -> Floats:
    """Macro-F1 of `[..., gold, predicted]` counts, over the labels that occur in either."""
    counts = np.asarray(confusion)
    occurrences = counts.sum(-1) + counts.sum(-2)
    f1 = ratio(2 * np.diagonal(counts, axis1=-2, axis2=-1), occurrences)
    return ratio(f1.sum(-1), (occurrences > 0).sum(-1))


def official_scores(gold: ArrayLike, predicted: ArrayLike) -> dict[str, float]:
    """The organisers' metrics. Like their scorer, it takes any third label as a class."""
    gold, predicted = np.asarray(gold, dtype=str), np.asarray(predicted, dtype=str)
    labels, codes = np.unique(np.concatenate([gold, predicted]), return_inverse=True)
    counts = np.zeros((len(labels), len(labels)))
    np.add.at(counts, (codes[: len(gold)], codes[len(gold) :]), 1)
    right, support, called = counts.diagonal(), counts.sum(1), counts.sum(0)
    precision, recall = ratio(right, called), ratio(right, support)
    f1 = ratio(2 * right, support + called)
    scores = {
        "macro_f1": macro_f1(counts),
        "macro_precision": precision.mean(),
        "macro_recall": recall.mean(),
        "subj_f1": f1[labels == SUBJ].sum(),
        "subj_precision": precision[labels == SUBJ].sum(),
        "subj_recall": recall[labels == SUBJ].sum(),
        "weighted_f1": np.average(f1, weights=support),
        "accuracy": right.sum() / len(gold),
    }
    return {name: float(value) for name, value in scores.items()}
