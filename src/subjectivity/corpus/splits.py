"""Keeps a project's record of splits up to date."""

import logging
from pathlib import Path

from subjectivity.corpus.naming import RECORD
from subjectivity.corpus.params import DataParams
from subjectivity.corpus.record import SplitRecord
from subjectivity.corpus.sources import Corpus, open_corpus

logger = logging.getLogger(__name__)


def record_splits(data: DataParams, corpus: Corpus | None = None, path: Path = RECORD) -> None:
    """Add the new rows of a corpus, by default `data.source`, to the record of splits."""
    record = SplitRecord(path)
    rows = (corpus or open_corpus(data)).read(data, record)
    spread = rows[rows["article"] != ""].dropna(subset="label").groupby("article")["split"]
    if record.grown and (divided := (spread.nunique() > 1).sum()):
        logger.warning(
            f"Articles with sentences in more than one split: {divided}. A sentence keeps the "
            f"split that {path} has for it. To split afresh, change data.split.seed."
        )
    record.save()
