"""Further corpora, whose training rows join those of the source."""

import logging
from collections.abc import Mapping

import pandas as pd

from subjectivity.corpus.naming import SOURCE
from subjectivity.corpus.params import DataParams
from subjectivity.corpus.sources import Corpus, open_corpus

logger = logging.getLogger(__name__)


def open_extra(source: str) -> Corpus:
    """Find the files of an entry of `data.extra`."""
    return open_corpus(DataParams(source=source, languages="all"))


def read_with_extras(data: DataParams) -> pd.DataFrame:
    """All rows that the pipeline would have."""
    extras = {name: open_extra(name) for name in data.extra}
    return with_extras(open_corpus(data).read(data), extras, data)


def with_extras(rows: pd.DataFrame, extras: Mapping[str, Corpus], data: DataParams) -> pd.DataFrame:
    """Add the extras' training rows, less those in languages that the source keeps zero-shot.

    The new column `corpus` says where each row is from.
    """
    zero_shot = set(rows["language"]) - set(rows["language"][rows["split"] == "train"])
    tables = [rows.assign(corpus=SOURCE)]
    for name, corpus in extras.items():
        offered = corpus.read(data.model_copy(update={"languages": "all", "split": None}))
        held_out = offered["split"] != "train"
        unwanted = offered["language"].isin(zero_shot)
        if data.languages != "all":
            unwanted |= ~offered["language"].isin(data.languages)
        tables.append(offered[~held_out & ~unwanted].assign(corpus=name))
        logger.info(
            f"{name} adds {len(tables[-1])} rows. Left out: {held_out.sum()} held-out ones, "
            f"and {(unwanted & ~held_out).sum()} in zero-shot or unlisted languages."
        )
    return pd.concat(tables, ignore_index=True)
