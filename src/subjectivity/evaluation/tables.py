"""Scores for each model, split and language, and the few that make the headline."""

from typing import Any

import pandas as pd

from subjectivity.corpus.metrics import official_scores, scoring_languages
from subjectivity.corpus.model_names import WITHOUT
from subjectivity.evaluation.curves import calibration_error
from subjectivity.evaluation.intervals import Bootstrap
from subjectivity.evaluation.rows import scorable, splits_of
from subjectivity.files.markup import bounded

MEAN = "mean"


def score_table(rows: pd.DataFrame, resamples: int, confidence: float) -> pd.DataFrame:
    """The official metrics with an interval. A `mean` row averages the serving models' rows."""
    rows, table = scorable(rows), []
    for split in splits_of(rows):
        scored = rows[rows["split"] == split]
        for (language, model), group in scored.groupby(["language", "model"]):
            bootstrap = Bootstrap.of(group["gold"], [group["label"]], resamples, language)
            table.append(
                {
                    **{"split": split, "language": language, "model": model},
                    **_counts(group),
                    **bootstrap.summary(confidence),
                    **_figures(group),
                }
            )
        served = scored[scored["serves"]].sort_values("language", kind="stable")
        languages, gold = served["language"], served["gold"]
        groups = served.groupby(scoring_languages(languages, gold))
        bootstrap = Bootstrap.over_languages(languages, gold, [served["label"]], resamples)
        table.append(
            {
                **{"split": split, "language": MEAN, "model": " ".join(served["model"].unique())},
                **_counts(served),
                **pd.DataFrame(_figures(group) for _, group in groups).mean(),
                **bootstrap.summary(confidence),
            }
        )
    return pd.DataFrame(table)


def _counts(rows: pd.DataFrame) -> dict[str, Any]:
    return {**rows[["serves", "zero_shot"]].all(), "sentences": len(rows)}


def _figures(rows: pd.DataFrame) -> dict[str, float]:
    scores = official_scores(rows["gold"], rows["label"])
    return scores | {"calibration_error": calibration_error(rows)}


def main_scores(scores: pd.DataFrame) -> pd.DataFrame:
    """The rows to show first: serving models, and each `without-` model on the language it left."""
    shown = scores[scores["serves"] | (scores["model"] == WITHOUT + scores["language"])]
    model = shown["model"] + shown["zero_shot"].map({True: " (zero-shot)", False: ""})
    return shown.assign(model=model.mask(shown["language"] == MEAN, ""), score=bounded(shown))


def headlines(scores: pd.DataFrame, corpus: str) -> dict[str, object]:
    """The DVC metrics: each split's mean macro-F1, and the interval of the most held-out one."""
    means = scores[scores["language"] == MEAN].round(3).set_index("split")
    metrics = means[["macro_f1"]].to_dict("index")
    metrics[means.index[-1]] |= means[["low", "high"]].iloc[-1].to_dict()
    return {"corpus": corpus, **metrics}


def headline(scores: pd.DataFrame) -> str:
    """The same interval and its score, as a sentence."""
    last = scores[scores["language"] == MEAN].tail(1)
    split, sentences = last[["split", "sentences"]].iloc[0]
    return f"Macro-F1 is {bounded(last)[0]} on the {sentences:,} sentences of {split}."
