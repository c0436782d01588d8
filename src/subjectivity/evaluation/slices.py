"""Error rates by language, length, truncation and cue, each against the rest."""

from collections.abc import Iterator

import numpy as np
import pandas as pd
from scipy.stats import binomtest, fisher_exact

from subjectivity.corpus.labels import OBJ, SUBJ
from subjectivity.corpus.metrics import ratio

LENGTHS = {"under 10": 10, "10 to 19": 20, "20 to 39": 40, "40 or more": np.inf}  # words


def slice_table(rows: pd.DataFrame, cues: pd.DataFrame, confidence: float) -> pd.DataFrame:
    """One row for each slice that holds a sentence. Its interval is Wilson's."""
    wrong = rows["label"] != rows["gold"]
    records = []
    for kind, name, inside, rest in _slices(rows, cues):
        if size := int(inside.sum()):
            is_obj, is_subj = (inside & (rows["gold"] == label) for label in (OBJ, SUBJ))
            low, high = binomtest(int(wrong[inside].sum()), size).proportion_ci(
                confidence, "wilson"
            )
            records.append(
                {
                    **{"kind": kind, "slice": name, "sentences": size},
                    **{"error_rate": wrong[inside].mean(), "low": low, "high": high},
                    "rest_error_rate": wrong[rest].mean(),
                    "p_value": fisher_exact(
                        [[wrong[side].sum(), (~wrong[side]).sum()] for side in (inside, rest)]
                    ).pvalue,
                    "false_positives": wrong[is_obj].sum(),
                    "false_negatives": wrong[is_subj].sum(),
                    "false_positive_rate": wrong[is_obj].mean(),
                    "false_negative_rate": wrong[is_subj].mean(),
                }
            )
    return pd.DataFrame(records)


def cue_shares(rows: pd.DataFrame, cues: pd.DataFrame) -> pd.DataFrame:
    """For each language and cue: how many of all sentences have it, and how many of the errors."""
    records = []
    for language, group in rows.groupby("language"):
        wrong = group["label"] != group["gold"]
        for cue, marks in cues.loc[group.index].dropna(axis="columns").items():
            records.append(
                (language, cue, marks.sum(), len(marks), marks[wrong].sum(), wrong.sum())
            )
    columns = ["language", "cue", "sentences", "of_sentences", "errors", "of_errors"]
    table = pd.DataFrame(records, columns=columns)
    return table.assign(
        share_of_sentences=ratio(table["sentences"], table["of_sentences"]),
        share_of_errors=ratio(table["errors"], table["of_errors"]),
    )


def _slices(
    rows: pd.DataFrame, cues: pd.DataFrame
) -> Iterator[tuple[str, str, "pd.Series[bool]", "pd.Series[bool]"]]:
    words = rows["sentence"].str.split().str.len()
    partitions = {
        "language": rows["language"].astype("category"),
        "words": pd.cut(words, [0, *LENGTHS.values()], right=False, labels=list(LENGTHS)),
    }
    for kind, values in partitions.items():
        for name in values.cat.categories:
            yield kind, name, values == name, values != name
    yield "window", "truncated", rows["truncated"], ~rows["truncated"]
    for cue, marks in cues.items():  # languages without a list are on neither side
        yield "cue", str(cue), marks.fillna(False).astype(bool), ~marks.fillna(True).astype(bool)
