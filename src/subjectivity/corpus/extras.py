"""Further corpora, whose training rows join those of the source."""

import logging
from collections.abc import Mapping
from pathlib import Path

import pandas as pd

from subjectivity.corpus.held_out import from_held_out_articles
from subjectivity.corpus.naming import RECORD, SOURCE
from subjectivity.corpus.params import DataParams
from subjectivity.corpus.sources import Corpus, open_corpus

logger = logging.getLogger(__name__)


def open_extra(source: str, data: DataParams | None = None) -> Corpus:
    """Find the files of an entry of `data.extra`."""
    whole = {"source": source, "languages": "all"}
    return open_corpus(data.model_copy(update=whole) if data else DataParams.model_validate(whole))


def read_with_extras(data: DataParams, record: Path = RECORD) -> pd.DataFrame:
    """All rows that the pipeline would have."""
    extras = {name: open_extra(name, data) for name in data.extra}
    return with_extras(open_corpus(data).read(data, record), extras, data)


def with_extras(rows: pd.DataFrame, extras: Mapping[str, Corpus], data: DataParams) -> pd.DataFrame:
    """Add the extras' training rows, less those that would give away what the source holds out.

    The new column `corpus` says where each row is from.
    """
    tables = [rows.assign(corpus=SOURCE)]
    for name, corpus in extras.items():
        offered = corpus.read(data.model_copy(update={"languages": "all", "split": None}))
        train = offered[offered["split"] == "train"]
        wanted = train[~in_unwanted_language(train, rows, data)]
        unseen = wanted[~from_held_out_articles(wanted, rows)]
        tables.append(unseen.assign(corpus=name))
        counts = {
            "held-out ones": len(offered) - len(train),
            "in zero-shot or unlisted languages": len(train) - len(wanted),
            f"from articles that {data.source} holds out": len(wanted) - len(unseen),
        }
        left_out = ", ".join(f"{count} {which}" for which, count in counts.items() if count)
        logger.info(f"{name} adds {len(unseen)} rows. Left out: {left_out or 'none'}.")
    return pd.concat(tables, ignore_index=True)


def in_unwanted_language(
    rows: pd.DataFrame, source: pd.DataFrame, data: DataParams
) -> "pd.Series[bool]":
    """Which rows are in a language that the source keeps zero-shot, or that is not listed."""
    zero_shot = set(source["language"]) - set(source["language"][source["split"] == "train"])
    unwanted = rows["language"].isin(zero_shot)
    return (
        unwanted if data.languages == "all" else unwanted | ~rows["language"].isin(data.languages)
    )
