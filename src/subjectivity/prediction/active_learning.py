"""The labelling loop: which sentences to label next, and their way back into training."""

import heapq
from collections.abc import Collection, Iterable
from itertools import islice
from pathlib import Path

import numpy as np
import pandas as pd

from subjectivity.corpus.naming import language_code
from subjectivity.corpus.params import DataParams
from subjectivity.corpus.sentences import read_sentences, refuse_rows, spell_labels
from subjectivity.errors import UserError
from subjectivity.files.outputs import write_table
from subjectivity.files.tables import read_table
from subjectivity.prediction.detector import CHUNK, Detector
from subjectivity.progress import progress
from subjectivity.schema import LANGUAGE_CODE
from subjectivity.text.fingerprint import fingerprint
from subjectivity.text.language import detect_language
from subjectivity.text.params import MAX_CHARACTERS

SHORTLIST = 4  # times as many doubtful sentences as are wanted
SIMILAR = 0.6  # the share of words that makes two sentences not worth two labels


def most_useful(
    detector: Detector, candidates: Iterable[dict[str, str]], known: Iterable[str], count: int
) -> pd.DataFrame:
    """The rows whose `sentence` the model is least sure of, the most doubtful first.

    Those that are `known` to the corpus are left out, as are near copies of a better one.
    """
    seen = set(map(fingerprint, known))
    shortlist: dict[str, tuple[float, dict[str, str]]] = {}
    rows = iter(progress(candidates, "Ranking"))
    while chunk := list(islice(rows, CHUNK)):
        new = {key: row for row in chunk[::-1] if (key := fingerprint(row["sentence"])) not in seen}
        probabilities = detector.probabilities([row["sentence"] for row in new.values()])
        margins = np.abs(probabilities - detector.threshold).tolist()
        shortlist = dict(zip(new, zip(margins, new.values(), strict=True), strict=True)) | shortlist
        best = heapq.nsmallest(SHORTLIST * count, shortlist.items(), key=lambda item: item[1][0])
        shortlist = dict(best)
    chosen: list[tuple[set[str], dict[str, str]]] = []
    for _, row in shortlist.values():
        words = set(row["sentence"].casefold().split())
        if len(chosen) < count and all(
            len(words & w) <= SIMILAR * len(words | w) for w, _ in chosen
        ):
            chosen.append((words, row))
    if not chosen:
        raise UserError("There is no sentence here that the corpus lacks.")
    return pd.DataFrame([row for _, row in chosen]).fillna("")


def import_labels(
    sheet: Path, store: Path, data: DataParams, languages: Collection[str]
) -> tuple[int, int]:
    """Add a sheet's labelled rows to the stored ones, the newer label winning.

    A row that states no language gets the corpus's, or the likeliest of its `languages`.
    Returns how many rows have a label, and how many were left blank.
    """
    table = read_table(sheet, ["sentence", "label"])
    answered = table[table["label"] != ""]
    if answered.empty:
        raise UserError(f"{sheet} has no label yet.")
    answered = answered.assign(label=spell_labels(answered["label"], sheet, data))
    refuse_rows(answered["sentence"] == "", sheet, "the label has no sentence")
    refuse_rows(answered["sentence"].str.len() > MAX_CHARACTERS, sheet, "the sentence is too long")
    found = [
        next(iter(languages)) if len(languages) == 1 else detect_language(sentence, languages)
        for sentence in answered["sentence"]
    ]
    stated = answered.get("language", pd.Series("", answered.index))
    answered = answered.assign(language=stated.map(language_code).where(stated != "", found))
    unknown = ~answered["language"].str.fullmatch(LANGUAGE_CODE)
    refuse_rows(unknown, sheet, "the language should be a code, such as en")
    merged = pd.concat([read_sentences(store), answered] if store.exists() else [answered])
    merged = merged[~merged["sentence"].map(fingerprint).duplicated(keep="last")]
    write_table(merged.reindex(columns=["language", "sentence", "label"]), store)
    return len(answered), len(table) - len(answered)
