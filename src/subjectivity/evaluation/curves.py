"""Confusion, precision-recall, threshold and reliability data of one language's rows."""

from collections.abc import Callable

import numpy as np
import pandas as pd

from subjectivity.corpus.labels import SUBJ
from subjectivity.corpus.metrics import confusions, macro_f1, precision_and_recall

BINS = 10
CURVE_POINTS = 50
ROUND_THRESHOLDS = (0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95)


def by_language(curve: Callable[[pd.DataFrame], pd.DataFrame], rows: pd.DataFrame) -> pd.DataFrame:
    """One curve for each language."""
    curves = {language: curve(group) for language, group in rows.groupby("language")}
    return pd.concat(curves, names=["language"]).reset_index("language")


def confusion(rows: pd.DataFrame) -> pd.DataFrame:
    """One pair for each sentence, as DVC's confusion templates count rows. Sorting hides whose."""
    pairs = pd.DataFrame({"actual": rows["gold"], "predicted": rows["label"]})
    return pairs.sort_values(["actual", "predicted"])


def thresholds(rows: pd.DataFrame) -> pd.DataFrame:
    """The scores that each threshold would give, beside the `chosen` one."""
    cuts = np.linspace(0, 1, CURVE_POINTS + 1)[1:-1]
    return _scores_at(rows, cuts).assign(chosen=_chosen(rows))


def tradeoffs(rows: pd.DataFrame) -> pd.DataFrame:
    """SUBJ's precision and recall at round thresholds, and for the labels that were `used`."""
    is_subj = (rows["gold"] == SUBJ).to_numpy()
    cuts = [cut for cut in ROUND_THRESHOLDS if cut != _chosen(rows)]
    counts = np.concatenate(
        [
            confusions(rows["probability"].to_numpy(), is_subj, np.array(cuts)),
            confusions((rows["label"] == SUBJ).to_numpy(float), is_subj, np.zeros(1)),
        ]
    )
    precision, recall = precision_and_recall(counts)
    called = counts[..., 1].sum(-1).astype(int)
    table = {
        "threshold": [*cuts, _chosen(rows)],
        "precision": np.where(called, precision, np.nan),
        "recall": recall,
        "called": called,
        "used": [False] * len(cuts) + [True],
    }
    return pd.DataFrame(table).sort_values("threshold")


def precision_recall(rows: pd.DataFrame) -> pd.DataFrame:
    """The curve of SUBJ, and the share of SUBJ, which is the precision of a guess."""
    cuts = np.quantile(rows["probability"], np.linspace(0, 1, CURVE_POINTS + 1)[:-1])
    curve = _scores_at(rows, np.unique([-1.0, *cuts[1:]]))
    curve = curve[curve["recall"] > 0].groupby("recall", as_index=False)["precision"].max()
    return curve.assign(chance=(rows["gold"] == SUBJ).mean())


def reliability(rows: pd.DataFrame) -> pd.DataFrame:
    """For equal bins of probability: its mean, and the share of SUBJ that was observed."""
    bins = (rows["probability"] * BINS).astype(int).clip(upper=BINS - 1).rename("bin")
    table = (
        rows.assign(observed=rows["gold"] == SUBJ)
        .groupby(bins)
        .agg(
            probability=("probability", "mean"),
            observed=("observed", "mean"),
            sentences=("observed", "size"),
        )
    )
    gaps = (table["probability"] - table["observed"]).abs()
    return table.assign(calibration_error=np.average(gaps, weights=table["sentences"]))


def calibration_error(rows: pd.DataFrame) -> float:
    """The expected calibration error: the bins' mean gap, weighted by their size."""
    return float(reliability(rows)["calibration_error"].iloc[0])


def _chosen(rows: pd.DataFrame) -> float:
    """The rows' threshold. Those of several folds have no single one."""
    return float(rows["threshold"].iloc[0]) if rows["threshold"].nunique() == 1 else np.nan


def _scores_at(rows: pd.DataFrame, cuts: np.ndarray) -> pd.DataFrame:
    counts = confusions(rows["probability"].to_numpy(), (rows["gold"] == SUBJ).to_numpy(), cuts)
    precision, recall = precision_and_recall(counts)
    return pd.DataFrame(
        {"threshold": cuts, "macro_f1": macro_f1(counts), "precision": precision, "recall": recall}
    )
