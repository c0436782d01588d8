"""Rewrites that were made earlier: tables in a folder, or downloads that its manifest lists."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

import pandas as pd

from subjectivity.augment.generator import Request
from subjectivity.augment.params import STYLES
from subjectivity.corpus.card import read_card
from subjectivity.corpus.downloads import MANIFEST, download, read_manifest
from subjectivity.corpus.sentences import refuse_rows
from subjectivity.errors import UserError
from subjectivity.files.formats import tables_in
from subjectivity.files.tables import read_table
from subjectivity.llm.replies import Reply
from subjectivity.text.fingerprint import fingerprint


class StoredRewrites:
    """The `stored` generator. A rewrite names its source by `original` text or by `source_id`."""

    def __init__(self, folder: Path, train: pd.DataFrame) -> None:
        self.name = read_card(folder).name
        self._rewrites: dict[tuple[str, str], list[str]] = defaultdict(list)
        for origin, table in _tables(folder, set(train["language"])):
            styles = table["style"].str.lower()
            refuse_rows(~styles.isin(STYLES), origin, f"the style is none of {', '.join(STYLES)}")
            sources = _sources(table, train, origin).map(fingerprint)
            for style, source, rewrite in zip(styles, sources, table["rewrite"], strict=True):
                self._rewrites[style, source].append(rewrite)

    def offers(self, request: Request) -> bool:
        """Whether such a rewrite is stored."""
        return request.sample < len(self._stored(request))

    def calls_needed(self, requests: Sequence[Request]) -> int:
        """None, ever."""
        return 0

    def rewrite(self, requests: Sequence[Request]) -> list[Reply]:
        """The stored rewrites."""
        return [Reply(self._stored(request)[request.sample]) for request in requests]

    def _stored(self, request: Request) -> list[str]:
        return self._rewrites.get((request.style, fingerprint(request.sentence)), [])


def _tables(folder: Path, languages: Collection[str]) -> Iterator[tuple[object, pd.DataFrame]]:
    if not (folder / MANIFEST).exists():
        for path in tables_in(folder):
            if "rewrites" in path.stem.lower():
                yield path, read_table(path, ["rewrite", "style"])
        return
    for entry in read_manifest(folder):
        if "style" in entry and entry.get("language") in languages:
            table = read_table(download(entry), ["rewrite"], entry["url"])
            yield entry["url"], table.assign(style=entry["style"])


def _sources(table: pd.DataFrame, train: pd.DataFrame, origin: object) -> "pd.Series[str]":
    if "original" in table:
        return table["original"]
    if "source_id" not in table:
        raise UserError(f"{origin} needs an original or a source_id column.")
    shared = train["sentence_id"].duplicated(keep=False)
    ambiguous = table["source_id"].isin(train["sentence_id"][shared])
    refuse_rows(ambiguous, origin, "several sentences have this id, so use an original column")
    return table["source_id"].map(train[~shared].set_index("sentence_id")["sentence"]).fillna("")
