"""The categories that readers give to errors: out as a sheet, back as a table without text."""

from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from subjectivity.corpus.sentences import refuse_rows, sentence_digest
from subjectivity.errors import UserError
from subjectivity.evaluation.rows import KEYS
from subjectivity.files.outputs import write_table
from subjectivity.files.sheets import write_sheet
from subjectivity.files.tables import read_table

# A digest of the sentence is the key, since ids repeat within and across corpora.
REVIEW_COLUMNS = ["digest", "category"]


def write_error_sheet(errors: pd.DataFrame, categories: Sequence[str], path: Path) -> None:
    """Write errors for a reader to categorise."""
    columns = [*KEYS, "sentence", "gold", "label", "probability", "suspect_label", "cues"]
    table = errors[columns].rename(columns={"label": "predicted"}).round(3)
    write_sheet(table.assign(digest=_digests(errors)), path, {"category": categories})


def import_reviews(sheet: Path, store: Path, categories: Sequence[str]) -> int:
    """Add a sheet's categories to the stored ones, the newer winning. Returns how many it has."""
    new = read_reviews(sheet, categories)
    if new.empty:
        raise UserError(f"{sheet} has no category yet.")
    merged = pd.concat([read_reviews(store, categories), new]).drop_duplicates(
        "digest", keep="last"
    )
    write_table(merged.sort_values("digest"), store)
    return len(new)


def read_reviews(path: Path, categories: Sequence[str]) -> pd.DataFrame:
    """The rows of a table that a reader has given a category."""
    table = read_table(path, REVIEW_COLUMNS)
    table = table.loc[table["category"] != "", REVIEW_COLUMNS]
    spelt = table["category"].str.lower().map({name.lower(): name for name in categories})
    allowed = ", ".join(categories)
    refuse_rows(spelt.isna(), path, f"the category is not in evaluate.categories: {allowed}")
    return table.assign(category=spelt)


def category_counts(errors: pd.DataFrame, reviews: pd.DataFrame) -> pd.DataFrame:
    """How many of this run's errors have each category, by language."""
    reviewed = errors.assign(digest=_digests(errors)).merge(reviews, on="digest")
    return reviewed.groupby(["language", "category"]).size().rename("errors").reset_index()


def _digests(rows: pd.DataFrame) -> "pd.Series[str]":
    return rows["sentence"].map(sentence_digest).astype("str")
