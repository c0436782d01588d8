"""The table that all evaluation starts from: one row for each model and sentence."""

from collections.abc import Sequence

import pandas as pd

from subjectivity.corpus.labels import LABELS
from subjectivity.corpus.model_names import serving_model
from subjectivity.corpus.naming import SPLITS
from subjectivity.corpus.seen import Seen
from subjectivity.corpus.sentences import with_occurrence

KEYS = ["split", "language", "sentence_id"]


def join_rows(
    predictions: dict[str, pd.DataFrame], sentences: pd.DataFrame, labels: pd.DataFrame, seen: Seen
) -> pd.DataFrame:
    """Each model's predictions, with the `sentence` and its `gold` label, if it has one.

    `serves` marks the rows of the model that stands for the row's language. A sentence that the
    models have `seen` through `train.start` gets no gold label, and so counts in no score.
    """
    known = with_occurrence(sentences, KEYS)[["sentence"]]
    known["seen"] = seen.contains(known["sentence"])
    known["gold"] = with_occurrence(labels, KEYS)["label"]
    known["gold"] = known["gold"].mask(known["seen"])
    rows = pd.concat(
        with_occurrence(table, KEYS).join(known).assign(model=name)
        for name, table in predictions.items()
    ).reset_index()
    serving = {code: serving_model(code, list(predictions)) for code in set(rows["language"])}
    return rows.assign(serves=rows["model"] == rows["language"].map(serving))


def scorable(rows: pd.DataFrame) -> pd.DataFrame:
    """The rows whose gold label is SUBJ or OBJ."""
    return rows[rows["gold"].isin(LABELS)]


def splits_of(rows: pd.DataFrame) -> Sequence[str]:
    """The splits that occur, the most held-out one last."""
    return sorted(set(rows["split"]), key=SPLITS.index)


def in_focus(rows: pd.DataFrame) -> pd.DataFrame:
    """The rows that plots and error analysis show: serving models, on the last scored split."""
    served = scorable(rows[rows["serves"]])
    return served[served["split"] == splits_of(served)[-1]]
