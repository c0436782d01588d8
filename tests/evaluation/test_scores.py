"""Scores and intervals, against scikit-learn and SciPy."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats
from sklearn import metrics
from sklearn.calibration import calibration_curve

from subjectivity.corpus.metrics import official_scores
from subjectivity.errors import UserError
from subjectivity.evaluation import curves
from subjectivity.evaluation.comparison import compare
from subjectivity.evaluation.intervals import Bootstrap

labels = st.sampled_from(["OBJ", "SUBJ", "Uncertain"])


@pytest.mark.filterwarnings("ignore::UserWarning")
@given(st.lists(st.tuples(labels, labels), min_size=1))
def test_official_scores(pairs):
    gold, predicted = zip(*pairs, strict=True)
    expected = {
        "accuracy": metrics.accuracy_score(gold, predicted),
        "weighted_f1": metrics.f1_score(gold, predicted, average="weighted", zero_division=0),
    }
    for name, which in (("macro", None), ("subj", ["SUBJ"])):
        found = metrics.precision_recall_fscore_support(
            gold, predicted, labels=which, average="macro", zero_division=0
        )
        expected |= {
            f"{name}_{m}": v for m, v in zip(["precision", "recall", "f1"], found[:3], strict=True)
        }
    assert official_scores(gold, predicted) == pytest.approx(expected)


def run(seed, noise=1.0, size=300):
    """A run's sentences. Every run has the same gold labels, and shares part of its errors."""
    shared = np.random.default_rng(99)
    is_subj = shared.random(size) < 0.35
    own = np.random.default_rng(seed).normal(0, noise, size)
    probability = 1 / (1 + np.exp(1.5 - 3 * is_subj + shared.normal(0, 1, size) + own))
    return pd.DataFrame(
        {
            **{"split": "dev_test", "language": "en", "threshold": 0.5},
            **{"sentence_id": np.arange(size).astype(str), "sentence": "Text."},
            "gold": np.where(is_subj, "SUBJ", "OBJ"),
            "label": np.where(probability > 0.5, "SUBJ", "OBJ"),
            "probability": probability,
        }
    )


def macro_f1(gold, called, axis=-1):
    return sum(
        ((gold == c) & (called == c)).sum(axis) / ((gold == c).sum(axis) + (called == c).sum(axis))
        for c in (0, 1)
    )


def scipy_interval(statistic, *columns):
    data = [(column == "SUBJ").to_numpy(int) for column in columns]
    result = stats.bootstrap(data, statistic, paired=True, method="percentile", rng=0)
    return tuple(result.confidence_interval)


def test_an_interval():
    rows = run(0)
    found = Bootstrap.of(rows["gold"], [rows["label"]], 10_000, "en").summary(0.95)
    assert found["macro_f1"] == pytest.approx(
        metrics.f1_score(rows["gold"], rows["label"], average="macro")
    )
    expected = scipy_interval(macro_f1, rows["gold"], rows["label"])
    assert (found["low"], found["high"]) == pytest.approx(expected, abs=0.003)


def test_a_rare_third_label_counts_in_every_resample():
    rows = run(0)
    rows.loc[:1, "gold"] = "Uncertain"
    found = Bootstrap.of(rows["gold"], [rows["label"]], 2000, "el").summary(0.95)
    assert found["low"] < found["macro_f1"] < found["high"] < 2 / 3


def test_a_paired_interval_and_its_flips():
    a, b = run(0, noise=3), run(1, noise=0.2)
    result = compare([a], [b.sample(frac=1, random_state=0)], None, 0.95)
    found = result.differences.iloc[0]
    expected = scipy_interval(
        lambda gold, x, y, axis: macro_f1(gold, y, axis) - macro_f1(gold, x, axis),
        *(a["gold"], a["label"], b["label"]),
    )
    assert (found["low"], found["high"]) == pytest.approx(expected, abs=0.004)
    assert len(result.flips) == (a["label"] != b["label"]).sum()
    fixed = (a["label"] != a["gold"]) & (b["label"] == b["gold"])
    assert (result.flips["change"] == "fixed").sum() == fixed.sum()


def test_a_run_does_not_differ_from_itself():
    found = compare([run(0)], [run(0)], None, 0.95).differences
    assert not found[["difference", "low", "high"]].any(axis=None)


def test_groups_expose_a_lucky_seed():
    a = [run(seed, noise, 50_000) for seed, noise in enumerate([1.0, 1.6, 2.2])]
    b = [run(seed, noise, 50_000) for seed, noise in enumerate([0.5, 1.4, 2.0], 3)]
    assert compare(a[:1], b[:1], None, 0.95).differences.iloc[0]["low"] > 0
    found = compare(a, b, None, 0.95).differences.iloc[0]
    scores = [[official_scores(r["gold"], r["label"])["macro_f1"] for r in side] for side in (b, a)]
    welch = stats.ttest_ind(*scores, equal_var=False).confidence_interval()
    assert (found["low"], found["high"]) == pytest.approx(tuple(welch), abs=0.01)
    assert found["low"] < 0 < found["high"]


def test_runs_on_other_corpora_are_not_compared():
    with pytest.raises(UserError, match="share no dev_test sentence"):
        compare([run(0)], [run(0).assign(sentence="Other.")], None, 0.95)


def test_a_small_perfect_sample_gets_an_honest_interval():
    gold = ["OBJ"] * 12 + ["SUBJ"] * 6
    found = Bootstrap.of(gold, [gold], 2000, "en").summary(0.95)
    wilson = stats.binomtest(18, 18).proportion_ci(0.95, "wilson")
    assert (found["low"], found["high"]) == pytest.approx(tuple(wilson), abs=0.04)
    mean = Bootstrap.over_languages(np.repeat([*"abcde"], 18), gold * 5, [gold * 5], 2000)
    assert 0.94 < mean.summary(0.95)["low"] < 0.98 < mean.summary(0.95)["high"] == 1


def test_two_models_that_agree_on_a_few_sentences_may_still_differ():
    a = run(0, size=18)
    found = compare([a], [a.assign(probability=a["probability"] / 2)], None, 0.95).differences
    assert (found["low"] < -0.05).all()
    assert (found["high"] > 0.05).all()


def test_curves():
    rows = run(0)
    is_subj, probability = rows["gold"] == "SUBJ", rows["probability"]
    observed, mean = calibration_curve(is_subj, probability, n_bins=10)
    bins = curves.reliability(rows)
    assert bins[["observed", "probability"]].to_numpy() == pytest.approx(np.c_[observed, mean])
    sizes = np.histogram(probability, 10, (0, 1))[0]
    assert curves.calibration_error(rows) == pytest.approx(np.abs(observed - mean) @ sizes / 300)

    for cut, score in curves.thresholds(rows)[["threshold", "macro_f1"]].to_numpy()[::8]:
        assert score == pytest.approx(metrics.f1_score(is_subj, probability > cut, average="macro"))
    precision, recall, _ = metrics.precision_recall_curve(is_subj, probability)
    ours = curves.precision_recall(rows)[["precision", "recall"]].to_numpy()
    assert {*map(tuple, ours.round(9))} <= {*map(tuple, np.c_[precision, recall].round(9))}
