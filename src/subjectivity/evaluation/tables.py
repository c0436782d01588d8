"""Scores for each model, split and language, and the few that make the headline."""

from typing import Any

import pandas as pd

from subjectivity.corpus.metrics import official_scores
from subjectivity.corpus.model_names import WITHOUT
from subjectivity.evaluation.curves import calibration_error
from subjectivity.evaluation.intervals import Bootstrap
from subjectivity.evaluation.params import EvaluateParams
from subjectivity.evaluation.rows import scorable, splits_of
from subjectivity.files.markup import bounded

MEAN = "mean"


def score_table(rows: pd.DataFrame, params: EvaluateParams) -> pd.DataFrame:
    """The official metrics with an interval. A `mean` row averages the serving models' rows."""
    rows, table = scorable(rows), []
    for split in splits_of(rows):
        records: list[dict[str, Any]] = []
        served: list[Bootstrap] = []
        for (language, model), group in rows[rows["split"] == split].groupby(["language", "model"]):
            gold, label, first = group["gold"], group["label"], group.iloc[0]
            bootstrap = Bootstrap.of(gold, [label], params.resamples, f"{split} {language}")
            served += [bootstrap] * int(first["serves"])
            records.append(
                {
                    **{"split": split, "language": language, "model": model},
                    **{"serves": first["serves"], "zero_shot": first["zero_shot"]},
                    "sentences": len(group),
                    **bootstrap.summary(params.confidence),
                    **official_scores(gold, label),
                    "calibration_error": calibration_error(group),
                }
            )
        serving = pd.DataFrame(records).query("serves")
        mean = {
            **serving.select_dtypes("float").mean(),
            **{"split": split, "language": MEAN, "model": " ".join(serving["model"].unique())},
            **{"serves": True, "zero_shot": serving["zero_shot"].all()},
            "sentences": serving["sentences"].sum(),
            **Bootstrap.mean(served).summary(params.confidence),
        }
        table += [*records, mean]
    return pd.DataFrame(table)


def main_scores(scores: pd.DataFrame) -> pd.DataFrame:
    """The rows to show first: serving models, and each `without-` model on the language it left."""
    shown = scores[scores["serves"] | (scores["model"] == WITHOUT + scores["language"])]
    model = shown["model"] + shown["zero_shot"].map({True: " (zero-shot)", False: ""})
    return shown.assign(model=model.mask(shown["language"] == MEAN, ""), score=bounded(shown))


def headlines(scores: pd.DataFrame, corpus: str) -> dict[str, dict[str, object]]:
    """The DVC metrics by file name: each split's mean, and each language of the held-out ones."""
    files: dict[str, dict[str, object]] = {}
    only_dev = set(scores["split"]) == {"dev"}
    for row in scores[scores["serves"]].round(3).to_dict("records"):
        bounded = {key: row[key] for key in ("macro_f1", "low", "high")}
        if row["language"] == MEAN:
            rest = {key: row[key] for key in ("subj_f1", "accuracy")}
            files[row["split"]] = {"corpus": corpus, **bounded, **rest}
        elif row["split"] != "dev" or only_dev:
            zero_shot = {"zero_shot": True} if row["zero_shot"] else {}
            files[f"{row['split']}/{row['language']}"] = bounded | zero_shot
    return files
