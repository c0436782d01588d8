"""What is learnt from an out-of-fold prediction for every labelled row."""

from pathlib import Path

import pandas as pd

from subjectivity.corpus.annotators import VOTES, agreement
from subjectivity.corpus.labels import LABELS
from subjectivity.evaluation.mistakes import errors_of
from subjectivity.evaluation.params import EvaluateParams
from subjectivity.evaluation.tables import score_table
from subjectivity.files.sheets import write_sheet


def language_scores(rows: pd.DataFrame, params: EvaluateParams) -> pd.DataFrame:
    """Macro-F1 with its interval, for each language and for their mean."""
    scores = score_table(rows, params.resamples, params.confidence)
    return scores[["language", "sentences", "macro_f1", "low", "high"]]


def model_agreement(rows: pd.DataFrame) -> float | None:
    """Krippendorff's alpha between the predictions and the labels, as if two people gave them."""
    votes = [(rows[["gold", "label"]] == label).sum(axis="columns") for label in LABELS]
    return agreement(pd.concat(votes, axis="columns", keys=VOTES))


def write_mistakes(rows: pd.DataFrame, path: Path) -> None:
    """A sheet of all disagreements. Likely mistakes come first, and then the most confident."""
    errors = errors_of(rows).sort_values("suspect_label", ascending=False, kind="stable")
    sheet = errors[["language", "sentence_id", "sentence"]].assign(
        given=errors["gold"],
        predicted=errors["label"],
        confidence=errors["confidence"].round(3),
        likely_mistake=errors["suspect_label"].map({True: "yes", False: "no"}),
    )
    write_sheet(sheet, path, {"label": LABELS})
