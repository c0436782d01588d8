"""Which sentences to label next."""

import heapq
import logging
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path

import numpy as np
import pandas as pd

from subjectivity.corpus.held_out import from_held_out_articles, is_held_out
from subjectivity.errors import UserError
from subjectivity.files.columns import Columns
from subjectivity.prediction.detector import CHUNK, Detector
from subjectivity.prediction.inputs import RowKind, passages
from subjectivity.prediction.wording import wording
from subjectivity.progress import progress

logger = logging.getLogger(__name__)

SHORTLIST = 4  # times as many doubtful sentences as are wanted
SIMILAR = 0.6  # the share of words that makes two sentences not worth two labels


def read_candidates(paths: Sequence[Path], columns: Columns, rows: RowKind | None) -> pd.DataFrame:
    """Each `sentence` with its `article`, or else its file and line, and any stated `language`."""
    found = (
        (passage.article or passage.place, passage.language, " ".join(sentence.split()))
        for path in paths
        for passage in passages(path, columns, rows)
        for sentence in passage.sentences
    )
    table = pd.DataFrame(progress(found, "Reading"), columns=["article", "language", "sentence"])
    return table if table["language"].ne("").any() else table.drop(columns="language")


def trainable(candidates: pd.DataFrame, source: pd.DataFrame) -> Iterator[dict[str, str]]:
    """The candidates that give away nothing of the source's dev, dev-test and test."""
    barred = from_held_out_articles(candidates, source) | is_held_out(candidates, source)
    if barred.any():
        logger.info(
            f"Left out {barred.sum()} sentences that are in dev, dev-test or test, or whose "
            f"article is, such as {candidates['article'][barred].iloc[0]}."
        )
    rows = candidates[~barred].rename(columns={"article": "from"})
    return (dict(zip(rows.columns, row, strict=True)) for row in rows.itertuples(index=False))


def most_useful(
    detector: Detector, candidates: Iterable[dict[str, str]], known: Iterable[str], count: int
) -> pd.DataFrame:
    """The rows whose `sentence` the model is least sure of, the most doubtful first.

    Those that are `known` to the corpus are left out, as are near copies of a better one.
    """
    seen = set(map(wording, known))
    shortlist: dict[str, tuple[float, dict[str, str]]] = {}
    rows = iter(progress(candidates, "Ranking"))
    while chunk := list(islice(rows, CHUNK)):
        new = {key: row for row in chunk[::-1] if (key := wording(row["sentence"])) not in seen}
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
