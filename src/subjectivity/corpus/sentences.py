"""Tables of sentences and their labels."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import pandas as pd

from subjectivity.cache.digests import content_key
from subjectivity.corpus.annotators import VOTES, with_one_label
from subjectivity.corpus.labels import OBJ, SUBJ, UNCERTAIN
from subjectivity.corpus.params import DataParams
from subjectivity.corpus.vocabulary import columns_for, labels_setting, spellings
from subjectivity.errors import UserError
from subjectivity.files.columns import ALIASES, Columns, folded, predicted_place
from subjectivity.files.tables import Table, open_table
from subjectivity.text.params import MAX_CHARACTERS

logger = logging.getLogger(__name__)

_SWALLOWED_ROW = r"(?i)[,;|]\s*(?:OBJ|SUBJ)\w*(?:[,;|][^\n]*)?\n|\n(?:OBJ|SUBJ)\w*[,;|]"
_LISTED = 20  # unknown labels in a message


def read_sentences(
    path: Path,
    required: Sequence[str] = ("sentence",),
    name: object = None,
    data: DataParams | None = None,
) -> pd.DataFrame:
    """One checked row for each sentence of a table. A row without an id gets one from its text.

    A label column without any label is dropped, unless it is required. `data` has the user's own
    names for columns and labels.
    """
    name = name or path
    table = read_labels(path, columns_for(required, data), name, data)
    if "label" in table and "label" not in required and table["label"].fillna("").eq("").all():
        table = table.drop(columns=["label", *VOTES], errors="ignore")
    if "label" in table:
        if table["label"].isna().all():
            raise UserError(f"{name} has no label yet.")
        table = without_rows(table, table["label"].isna(), name, "that nobody has labelled")
    if "sentence" in table:
        check_sentence_cells(table["sentence"], name)
        table["sentence_id"] = sentence_ids(table)
    if "label" in table:
        refuse_rows(table["label"] == "", name, f"the label is empty, not {SUBJ} or {OBJ}")
    return table


def check_sentence_cells(sentences: "pd.Series[str]", name: object) -> None:
    """Refuse a cell that cannot be one sentence."""
    refuse_rows(sentences == "", name, "the sentence is empty")
    too_long = sentences.str.len() > MAX_CHARACTERS
    refuse_rows(too_long, name, f"the sentence is over {MAX_CHARACTERS:,} characters long")
    swallowed = sentences.str.contains(_SWALLOWED_ROW)
    refuse_rows(swallowed, name, "a quotation mark that is not escaped joins several rows")


def read_labels(
    path: Path, columns: Columns, name: object, data: DataParams | None
) -> pd.DataFrame:
    """A table with one row for each sentence and our spelling of labels. Cells may be blank."""
    # Labels may come from several columns, so they are looked for when the table has been read.
    others = [column for column in columns.required if column != "label"]
    expected = [*columns.expected, *["label"] * ("label" in columns.required)]
    opened = open_table(path, replace(columns, required=others, expected=expected), name)
    table = opened.frame()
    if table.empty:
        raise UserError(f"{name} has a header and no rows.")
    spell = partial(spell_labels, name=name, data=data)
    if _label_is_predicted(opened, columns):
        own = next((alias for alias in ALIASES["label"] if alias in table), "label")
        people = table.drop(columns="label").rename(columns={own: "label"})
        if "label" in (people := with_one_label(people, columns.labels, spell)):
            return people
        logger.info(f"{name}: its only labels have a probability, so they may be a model's.")
    table = with_one_label(table, columns.labels, spell)
    if "label" in columns.required and "label" not in table:
        raise UserError(f"{name}: {columns.lacking(opened.header, opened.sample)}")
    return table


def _label_is_predicted(table: Table, columns: Columns) -> bool:
    """Whether `label` is the column that `predict` added, and the user has not asked for it."""
    place = predicted_place(table.header)
    is_asked_for = columns.renamed.get("label") == "label"
    return place is not None and table.names[place] == "label" and not is_asked_for


def spell_labels(
    cells: "pd.Series[str]", name: object, data: DataParams | None
) -> "pd.Series[str]":
    """Labels in our spelling."""
    known = spellings(data)
    labels = cells.map({cell: known.get(folded(cell)) for cell in cells.unique()}).astype("str")
    unknown = cells[labels.isna().to_numpy()]
    if unknown.empty:
        return labels
    counts = unknown.str.slice(0, 50).value_counts()
    found = [f"{word!r} ({count})" for word, count in counts.head(_LISTED).items()]
    more = f" and {len(counts) - _LISTED} more" * (len(counts) > _LISTED)
    # It shows how the numbers are read, since 1 need not be SUBJ in a table of 1 and 2.
    numbers = {cell: known[folded(cell)] for cell in cells.unique() if cell in ("0", "1")}
    setting = labels_setting(data, numbers | dict.fromkeys(counts.index[:_LISTED], UNCERTAIN))
    raise UserError(
        f"{name}: line {unknown.index[0]}: the label is {unknown.iloc[0][:50]!r}, not {SUBJ} or "
        f"{OBJ}. The unknown labels, with their counts, are {', '.join(found)}{more}. "
        f"Move each to its place in this setting, in params.yaml or on the command line: {setting}"
    )


def sentence_ids(table: pd.DataFrame) -> list[str]:
    """Each row's own id, or else the digest of its sentence."""
    blank = pd.Series("", table.index)
    rows = zip(table.get("sentence_id", blank), table.get("sentence", blank), strict=True)
    return [given or sentence_digest(sentence) for given, sentence in rows]


def sentence_digest(sentence: str) -> str:
    """A name for a sentence that does not quote it, and that no spreadsheet takes for a number."""
    return f"s{content_key(sentence)[:15]}"


def refuse_rows(wrong: "pd.Series[bool]", name: object, problem: str) -> None:
    """Fail on the first of the `wrong` rows of a table, with its line."""
    if wrong.any():
        more = f" ({wrong.sum()} rows in all)" if wrong.sum() > 1 else ""
        raise UserError(f"{name}: line {wrong.idxmax()}: {problem}{more}.")


def without_rows(
    table: pd.DataFrame, unfit: "pd.Series[bool]", name: object, reason: str
) -> pd.DataFrame:
    """Leave out the `unfit` rows of a table, and say so."""
    if unfit.any():
        rows = f"{unfit.sum()} rows" if unfit.sum() > 1 else "1 row"
        logger.warning("%s: left out %s %s, from line %s.", name, rows, reason, unfit.idxmax())
    return table[~unfit]


def with_occurrence(table: pd.DataFrame, keys: Sequence[str]) -> pd.DataFrame:
    """Index a table by `keys`, telling rows that share them apart by their order."""
    return table.set_index([*keys, table.groupby(list(keys)).cumcount().rename("occurrence")])
