"""Counts, balance, duplicates and leakage across splits."""

import pandas as pd

from subjectivity.corpus.labels import LABELS, OBJ, SUBJ
from subjectivity.corpus.naming import SPLITS
from subjectivity.text.fingerprint import fingerprint


def leaked(rows: pd.DataFrame) -> "pd.Series[bool]":
    """The rows whose sentence occurs again in a later split, in any language."""
    order = rows["split"].map(SPLITS.index)
    return order < order.groupby(rows["sentence"].map(fingerprint)).transform("max")


def audit(rows: pd.DataFrame) -> pd.DataFrame:
    """One row of figures for each split and language."""
    keys = [rows["split"], rows["language"]]
    sentences = rows["sentence"].map(fingerprint)
    flags = pd.DataFrame(
        {
            "rows": True,
            OBJ: rows["label"] == OBJ,
            SUBJ: rows["label"] == SUBJ,
            "no_label": ~rows["label"].isin(LABELS),
            "duplicates": rows.groupby([*keys, sentences]).cumcount() > 0,
            "conflicts": rows.groupby([*keys, sentences])["label"].transform("nunique") > 1,
            "repeated_ids": rows.duplicated(["split", "language", "sentence_id"]),
            "leaked": leaked(rows),
        }
    )
    table = flags.groupby(keys, sort=False).sum().reset_index()
    table.insert(5, "subj_share", (table[SUBJ] / (table[OBJ] + table[SUBJ])).fillna(0).round(3))
    return table
