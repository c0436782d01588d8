"""A filled sheet's way into training: each label arrives, or the log says why not."""

import logging
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from subjectivity.corpus.annotators import VOTES
from subjectivity.corpus.extras import in_unwanted_language
from subjectivity.corpus.held_out import from_held_out_articles, is_held_out
from subjectivity.corpus.labels import LABELS
from subjectivity.corpus.naming import ADDED, RECORD, language_code
from subjectivity.corpus.params import DataParams
from subjectivity.corpus.record import SplitRecord, digests_of
from subjectivity.corpus.sentences import (
    check_sentence_cells,
    read_labels,
    read_sentences,
    refuse_rows,
)
from subjectivity.corpus.sources import open_corpus
from subjectivity.corpus.vocabulary import columns_for
from subjectivity.errors import UserError
from subjectivity.files.outputs import write_table
from subjectivity.prediction.wording import wording
from subjectivity.schema import LANGUAGE_CODE
from subjectivity.text.language import detect_language

logger = logging.getLogger(__name__)

COLUMNS = ["language", "sentence", "label", "article"]
QUOTED = 60  # characters of a sentence in a message


class Imported(NamedTuple):
    """How many of a sheet's rows met each fate."""

    kept: int
    left_out: int
    blank: int


def import_labels(sheet: Path, form: DataParams, data: DataParams) -> Imported:
    """Add a sheet's labels to the project's added ones. `form` says how the sheet is written.

    They are recorded as training rows, and so stay in train if the corpus gains them later.
    """
    table = read_labels(sheet, columns_for(["sentence", "label"], form), sheet, form)
    record = SplitRecord(RECORD)
    source = open_corpus(data).read(data, record)
    rows = _filled_rows(table, sheet, set(source["language"]))
    keys = rows["sentence"].map(wording)
    reasons = _reasons_to_leave_out(rows, keys, source, data)
    kept = rows[reasons.isna()]
    stored = read_sentences(ADDED) if ADDED.exists() else kept.head(0)
    stored_keys = stored["sentence"].map(wording)
    earlier = keys.map(dict(zip(stored_keys, stored["label"], strict=True)))

    for line, sentence, label in rows[["sentence", "label"]].itertuples():
        row = f"{sheet}: line {line}, {sentence[:QUOTED]!r},"
        if pd.notna(reasons[line]):
            logger.warning(f"{row} is left out: {reasons[line]}.")
        elif label not in LABELS:
            logger.warning(f"{row} is {label}, so it is kept but not trained on.")
        elif pd.notna(earlier[line]) and earlier[line] != label:
            logger.warning(f"{row} was {earlier[line]} in {ADDED}, and is now {label}.")
    if not kept.empty:
        merged = pd.concat([stored[~stored_keys.isin(keys[kept.index])], kept], ignore_index=True)
        votes = merged.filter(VOTES).astype("Int64")
        write_table(merged[COLUMNS].join(votes), ADDED, composed=True)
        record.add(digests_of(kept).assign(split="train"))
        record.save()
    return Imported(len(kept), len(rows) - len(kept), len(table) - len(rows))


def _filled_rows(table: pd.DataFrame, sheet: Path, languages: set[str]) -> pd.DataFrame:
    """A row that states no language gets the corpus's, or the likeliest of its `languages`."""
    rows = table[table["label"].fillna("") != ""]
    if rows.empty:
        raise UserError(f"{sheet} has no label yet.")
    check_sentence_cells(rows["sentence"], sheet)
    stated = rows.reindex(columns=["language", "article", "from"], fill_value="")
    codes = stated["language"].map(language_code)
    for line in rows.index[codes == ""]:
        sentence = rows["sentence"][line]
        codes[line] = detect_language(sentence, languages) if len(languages) > 1 else min(languages)
    unknown = ~codes.str.fullmatch(LANGUAGE_CODE)
    refuse_rows(unknown, sheet, "the language should be a code, such as en")
    articles = stated["article"].mask(stated["article"] == "", stated["from"])
    return rows.assign(language=codes, article=articles)


def _reasons_to_leave_out(
    rows: pd.DataFrame, keys: "pd.Series[str]", source: pd.DataFrame, data: DataParams
) -> "pd.Series[str]":
    """The first reason that holds for each row. It is missing where none does."""
    labelled = source[source["label"].isin(LABELS)]
    known = keys.map(dict(zip(labelled["sentence"].map(wording), labelled["label"], strict=True)))
    rules = {
        "dev, dev-test or test has this sentence": is_held_out(rows, source),
        "its article is in dev, dev-test or test": from_held_out_articles(rows, source),
        f"{data.source} has it already": known == rows["label"],
        f"{data.source} has it with another label, which you can correct there": known.notna(),
        "its language is zero-shot or not in data.languages": in_unwanted_language(
            rows, source, data
        ),
    }
    reasons = pd.Series(index=rows.index, dtype="str")
    for reason, holds in rules.items():
        reasons[holds & reasons.isna()] = reason
    repeated = keys[reasons.isna()].duplicated(keep="last")
    reasons[repeated.index[repeated]] = "a later row has the same sentence"
    return reasons
