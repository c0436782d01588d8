"""Paired differences between two runs, or between two groups of seeds."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from subjectivity.corpus.labels import OBJ, SUBJ
from subjectivity.corpus.metrics import Floats
from subjectivity.corpus.naming import SPLITS
from subjectivity.corpus.sentences import with_occurrence
from subjectivity.errors import UserError
from subjectivity.evaluation.intervals import Bootstrap, interval
from subjectivity.evaluation.rows import KEYS, scorable
from subjectivity.evaluation.tables import MEAN

RESAMPLES = 10_000


@dataclass(frozen=True)
class Comparison:
    """How B differs from A."""

    split: str
    differences: pd.DataFrame  # for each language, and their mean
    flips: pd.DataFrame  # the sentences that the two sides label differently
    unshared: int  # sentences that some run lacks or labels otherwise, which were left out


def compare(
    a: Sequence[pd.DataFrame], b: Sequence[pd.DataFrame], split: str | None, confidence: float
) -> Comparison:
    """Compare runs' sentence tables on a split: by default dev-test, or else dev."""
    runs = [scorable(run) for run in (*a, *b)]
    shared = [name for name in SPLITS if all((run["split"] == name).any() for run in runs)]
    split = split or ("dev_test" if "dev_test" in shared else "dev")
    if split not in shared:
        raise UserError(
            f"Not every run has scored {split}. All have: {', '.join(shared)}. "
            "If you meant a submission, write submissions/NAME."
        )
    keys = [*KEYS, "sentence", "gold"]
    columns = [with_occurrence(run[run["split"] == split], keys)["label"] for run in runs]
    joined = pd.concat(columns, axis="columns", keys=range(len(runs)))
    labels = joined.dropna()
    if labels.empty:
        raise UserError(f"These runs share no {split} sentence. Are they from one corpus?")

    doubt = _may_differ(runs)
    bootstraps, sizes = {}, {MEAN: len(labels)}
    for language, group in labels.groupby("language"):
        gold, sizes[language] = group.index.get_level_values("gold"), len(group)
        systems = list(group.to_numpy().T)
        bootstraps[language] = Bootstrap.of(gold, systems, RESAMPLES, language, doubt)
    languages, gold = map(labels.index.get_level_values, ["language", "gold"])
    systems = list(labels.to_numpy().T)
    bootstraps[MEAN] = Bootstrap.over_languages(languages, gold, systems, RESAMPLES, doubt)
    differences = pd.DataFrame(
        {"language": name, "sentences": sizes[name], **_difference(bootstrap, len(a), confidence)}
        for name, bootstrap in bootstraps.items()
    )
    return Comparison(split, differences, _flips(labels, len(a)), len(joined) - len(labels))


def paired_difference(a: pd.DataFrame, b: pd.DataFrame, confidence: float) -> dict[str, float]:
    """B's macro-F1 minus A's, over all of the same rows, with its `low` and `high` end."""
    a, b = scorable(a), scorable(b)
    bootstrap = Bootstrap.of(
        a["gold"], [a["label"], b["label"]], RESAMPLES, "", _may_differ([a, b])
    )
    figures = _difference(bootstrap, 1, confidence)
    return {name: float(figures[name]) for name in ("difference", "low", "high")}


def _may_differ(runs: Sequence[pd.DataFrame]) -> bool:
    """Two models that agree on a few sentences may differ on others. A model and itself cannot."""
    return len({run["probability"].to_numpy().tobytes() for run in runs}) > 1


def _difference(bootstrap: Bootstrap, size_of_a: int, confidence: float) -> dict[str, float]:
    a, b = np.split(bootstrap.observed, [size_of_a])
    resampled_a, resampled_b = np.split(bootstrap.resampled, [size_of_a], axis=1)
    resampled = resampled_b.mean(1) - resampled_a.mean(1) + _seed_noise(a, b)
    return {
        **{"a": a.mean(), "a_spread": _spread(a), "b": b.mean(), "b_spread": _spread(b)},
        "difference": b.mean() - a.mean(),
        **interval(b.mean() - a.mean(), resampled, confidence),
    }


def _spread(scores: Floats) -> float:
    return float(scores.std(ddof=1)) if len(scores) > 1 else np.nan


def _seed_noise(a: Floats, b: Floats) -> Floats:
    """Draws of the error that seeds leave in the difference of two means, after Welch.

    Resampling so few seeds would understate it. A single run beside a group is taken to vary as
    the group's runs do.
    """
    sizes = np.array([len(a), len(b)])
    spreads = np.array([_spread(a), _spread(b)])
    if not np.nansum(spreads):
        return np.zeros(RESAMPLES)
    variances = np.nan_to_num(spreads, nan=np.nanmax(spreads)) ** 2 / sizes
    if sizes.min() == 1:
        freedom = sizes.max() - 1
    else:
        freedom = variances.sum() ** 2 / (variances**2 / (sizes - 1)).sum()
    return np.asarray(
        np.random.default_rng(0).standard_t(freedom, RESAMPLES) * variances.sum() ** 0.5
    )


def _flips(labels: pd.DataFrame, size_of_a: int) -> pd.DataFrame:
    """A group's label is its majority's, and the first run's in a tie."""
    votes = {}
    for side, runs in (("a", labels.iloc[:, :size_of_a]), ("b", labels.iloc[:, size_of_a:])):
        share = (runs == SUBJ).mean(axis="columns")
        votes[side] = (
            (share > 0.5).map({True: SUBJ, False: OBJ}).mask(share == 0.5, runs.iloc[:, 0])
        )
    flips = pd.DataFrame(votes).query("a != b").reset_index()
    flips["change"] = np.where(flips["b"] == flips["gold"], "fixed", "broken")
    return flips[["language", "sentence_id", "change", "gold", "a", "b", "sentence"]]
