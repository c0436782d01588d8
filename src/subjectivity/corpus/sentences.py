"""Tables of sentences and their labels."""

from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from subjectivity.cache.digests import content_key
from subjectivity.corpus.labels import OBJ, SUBJ
from subjectivity.corpus.params import DataParams
from subjectivity.errors import UserError
from subjectivity.files.tables import read_table
from subjectivity.text.params import MAX_CHARACTERS

UNCERTAIN = "Uncertain"

_SPELLINGS = {
    **dict.fromkeys(["subj", "subjective", "1", "1.0"], SUBJ),
    **dict.fromkeys(["obj", "objective", "not-subjective", "0", "0.0"], OBJ),
    "uncertain": UNCERTAIN,
}
_SWALLOWED_ROW = r"(?i)[,;|]\s*(?:OBJ|SUBJ)\w*(?:[,;|][^\n]*)?\n|\n(?:OBJ|SUBJ)\w*[,;|]"


def read_sentences(
    path: Path,
    required: Sequence[str] = ("sentence",),
    name: object = None,
    data: DataParams | None = None,
) -> pd.DataFrame:
    """Read a table with checked sentences and labels. A row without an id gets one from its text.

    A label column without any label is dropped, unless it is required. `data` has the user's own
    names for columns and labels.
    """
    name = name or path
    table = read_table(
        path, required, name, {str(k): v for k, v in data.columns.items()} if data else {}
    )
    if table.empty:
        raise UserError(f"{name} has a header and no rows.")
    if "sentence" in table:
        sentences = table["sentence"]
        refuse_rows(sentences == "", name, "the sentence is empty")
        too_long = sentences.str.len() > MAX_CHARACTERS
        refuse_rows(too_long, name, f"the sentence is over {MAX_CHARACTERS:,} characters long")
        swallowed = sentences.str.contains(_SWALLOWED_ROW)
        refuse_rows(swallowed, name, "a quotation mark that is not escaped joins several rows")
        ids = table.get("sentence_id", pd.Series("", table.index))
        table["sentence_id"] = [
            given or sentence_digest(sentence)
            for given, sentence in zip(ids, sentences, strict=True)
        ]
    if "label" in table and ("label" in required or table["label"].ne("").any()):
        return table.assign(label=spell_labels(table["label"], name, data))
    return table.drop(columns="label", errors="ignore")


def spell_labels(
    cells: "pd.Series[str]", name: object, data: DataParams | None
) -> "pd.Series[str]":
    """Labels in our spelling."""
    own = data.labels.items() if data else ()
    spellings = _SPELLINGS | {str(w).strip().lower(): label for label, words in own for w in words}
    labels = cells.str.lower().map(spellings)
    if labels.isna().any():
        found = cells[labels.isna()].iloc[0]
        hint = "; data.labels maps other spellings" if data and found else ""
        refuse_rows(labels.isna(), name, f"the label is {found!r}, not {SUBJ} or {OBJ}{hint}")
    return labels


def sentence_digest(sentence: str) -> str:
    """A name for a sentence that does not quote it, and that no spreadsheet takes for a number."""
    return f"s{content_key(sentence)[:15]}"


def refuse_rows(wrong: "pd.Series[bool]", name: object, problem: str) -> None:
    """Fail on the first of the `wrong` rows of a table, with its line."""
    if wrong.any():
        more = f" ({wrong.sum()} rows in all)" if wrong.sum() > 1 else ""
        raise UserError(f"{name}: line {wrong.idxmax()}: {problem}{more}.")


def with_occurrence(table: pd.DataFrame, keys: Sequence[str]) -> pd.DataFrame:
    """Index a table by `keys`, telling rows that share them apart by their order."""
    return table.set_index([*keys, table.groupby(list(keys)).cumcount().rename("occurrence")])
