"""Recognises the sentences and articles that a corpus holds out, in other text."""

import re

import pandas as pd

from subjectivity.corpus.assignment import BOILERPLATE
from subjectivity.text.fingerprint import fingerprint

MIN_LETTERS = 12  # a shorter sentence, such as "Why not?", could be from any article

_URL = re.compile(r"https?://|www\.", re.I)
# What differs between an article's URL or file name here and there.
_TRIMMINGS = re.compile(r"^https?://|^www\.|[?&]utm_.*|\.(x?html?|txt|md|docx|pdf|rtf)$|/+$")


def is_held_out(rows: pd.DataFrame, corpus: pd.DataFrame) -> "pd.Series[bool]":
    """Which rows have a sentence of the corpus's dev, dev-test or test."""
    held_out = corpus["sentence"][corpus["split"] != "train"]
    return rows["sentence"].map(fingerprint).isin(set(held_out.map(fingerprint)))


def from_held_out_articles(rows: pd.DataFrame, corpus: pd.DataFrame) -> "pd.Series[bool]":
    """Which rows have an `article` that is in the corpus's dev, dev-test or test.

    It is known by its name, or by holding one of their sentences that is not boilerplate.
    """
    held_out = corpus[corpus["split"] != "train"]
    named = rows[rows["article"] != ""]
    by_name = _same_names(set(named["article"]), set(held_out["article"]) - {""})
    return rows["article"].isin(by_name | _by_content(named, corpus))


def _same_names(articles: set[str], held_out: set[str]) -> set[str]:
    """Two names match if one ends in the other. A URL also matches a file named after its end."""
    known = {name: _endings(name) for name in held_out}
    whole = {endings[0] for endings in known.values()}
    partial = {ending for endings in known.values() for ending in endings}
    pages = {endings[-1] for name, endings in known.items() if _URL.match(name)}
    return {
        name
        for name in articles
        if (endings := _endings(name))[0] in partial
        or not whole.isdisjoint(endings)
        or (endings[-1] in pages and not _URL.match(name))
    }


def _endings(name: str) -> list[str]:
    plain = name.casefold().replace("\\", "/")
    if _URL.match(name):
        plain = plain.partition("#")[0]
    while (trimmed := _TRIMMINGS.sub("", plain)) and trimmed != plain:
        plain = trimmed
    parts = plain.split("/")
    return ["/".join(parts[start:]) for start in range(len(parts))]


def _by_content(rows: pd.DataFrame, corpus: pd.DataFrame) -> set[str]:
    if rows.empty:
        return set()
    known = corpus["sentence"].map(fingerprint)
    spread = corpus["article"].groupby(known).transform("nunique")
    telling = (spread <= BOILERPLATE) & (known.str.len() >= MIN_LETTERS)
    texts = rows["sentence"].map(fingerprint)
    hits = texts.isin(set(known[telling & (corpus["split"] != "train")]))
    suspects = rows["article"].isin(set(rows["article"][hits]))
    # Copies of one article count once, or else all of its sentences would pass for boilerplate.
    contents = texts[suspects].groupby(rows["article"][suspects]).agg(lambda t: hash(frozenset(t)))
    articles = rows["article"][hits]
    spread = articles.map(contents).groupby(texts[hits]).transform("nunique")
    several = texts[hits].groupby(articles).transform("nunique") > BOILERPLATE
    return set(articles[(spread <= BOILERPLATE) | several])
