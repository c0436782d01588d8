"""The task's official metrics."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from subjectivity.corpus.labels import SUBJ

Floats = NDArray[np.float64]

# A language has too few rows under this share of the largest's: always under 10, and never from 50.
STRAY_SHARE, FEW_ROWS = 0.2, (10, 50)


def ratio(part: ArrayLike, whole: ArrayLike) -> Floats:
    """`part / whole`, and 0 where `whole` is 0."""
    return np.asarray(part) / np.where(np.asarray(whole) == 0, 1, whole)


def macro_f1(confusion: ArrayLike) -> Floats:
    """Macro-F1 of `[..., gold, predicted]` counts, over the labels that occur in either."""
    counts = np.asarray(confusion)
    occurrences = counts.sum(-1) + counts.sum(-2)
    f1 = ratio(2 * np.diagonal(counts, axis1=-2, axis2=-1), occurrences)
    return ratio(f1.sum(-1), (occurrences > 0).sum(-1))


def confusions(scores: Floats, is_subj: np.ndarray, cuts: Floats) -> Floats:
    """The `[cut, gold, predicted]` counts, if SUBJ is called above each cut."""
    counts = np.zeros((len(cuts), 2, 2))
    for gold in (0, 1):
        ordered = np.sort(scores[is_subj == gold])
        below = np.searchsorted(ordered, cuts, side="right")
        counts[:, gold] = np.stack([below, len(ordered) - below], 1)
    return counts


def precision_and_recall(confusion: Floats) -> tuple[Floats, Floats]:
    """Those of SUBJ, from `[..., gold, predicted]` counts."""
    right = confusion[..., 1, 1]
    return ratio(right, confusion[..., 1].sum(-1)), ratio(right, confusion[..., 1, :].sum(-1))


def scoring_languages(languages: ArrayLike, gold: ArrayLike) -> NDArray[np.str_]:
    """The language under which each row counts in a mean over languages.

    One with too few rows for a score of its own, or with one label, counts with the largest.
    """
    names, codes, sizes = np.unique(
        np.asarray(languages, dtype=str), return_inverse=True, return_counts=True
    )
    subjective = np.bincount(codes, np.asarray(gold) == SUBJ)
    enough = np.clip(sizes.max() * STRAY_SHARE, *FEW_ROWS)
    scored = (sizes >= enough) & (subjective > 0) & (subjective < sizes)
    return np.where(scored, names, names[sizes.argmax()])[codes]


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
