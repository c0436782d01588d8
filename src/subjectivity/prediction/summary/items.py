"""The inputs of a summary, cut into items that can travel to a worker."""

import hashlib
import json
import logging
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from itertools import accumulate, groupby
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from subjectivity.documents.collections import is_collection
from subjectivity.documents.document import MAX_FILE, Document, check_size
from subjectivity.errors import UserError
from subjectivity.files.columns import Columns
from subjectivity.files.tables import reading
from subjectivity.prediction.checks import is_missing
from subjectivity.prediction.formats import is_table
from subjectivity.prediction.inputs import (
    TITLES,
    Failures,
    Named,
    RowKind,
    Split,
    TextTable,
    find_files,
    open_text_table,
    read_splits,
)
from subjectivity.prediction.summary.dates import AmbiguousDateError
from subjectivity.prediction.summary.grouping import Grouping, Keys
from subjectivity.text.borders import Piece

logger = logging.getLogger(__name__)

KeysOf = Callable[[int, Sequence[Any]], Keys]

USUAL_ARTICLE = 4000  # characters


class RowItem(NamedTuple):
    """An article from a table. It has `pieces` if the table gave its sentences."""

    document: Document
    keys: Keys
    pieces: list[Piece] | None = None

    @property
    def size(self) -> int:
        """The characters to score."""
        return len(self.document.text)

    def identity(self) -> object:
        """All that its result depends on."""
        return self.document.name, self.document.text, [piece.end for piece in self.pieces or []]

    def splits(self, failures: Failures) -> Iterator[Split]:
        """The article, unless it cannot be read."""
        with failures.noted():
            document = self.document
            yield Split(document, self.pieces) if self.pieces else Split.of_source(document)


class FileItem(NamedTuple):
    """A file of one or more articles. It is read where it is scored, as reading can be slow."""

    name: str
    suffix: str
    content: bytes
    encoding: str | None

    @property
    def size(self) -> int:
        """A guess at the characters to score. Most of a large page or PDF is not text."""
        return max(min(len(self.content), USUAL_ARTICLE), len(self.content) // 50)

    def identity(self) -> object:
        """All that its result depends on."""
        return self.name, self.suffix, hashlib.sha256(self.content).hexdigest(), self.encoding

    def splits(self, failures: Failures) -> Iterator[Split]:
        """Those of its articles that can be read."""
        with TemporaryDirectory() as scratch:
            (file := Path(scratch, f"article{self.suffix}")).write_bytes(self.content)
            yield from read_splits(file, self.encoding, self.name, failures)


Item = RowItem | FileItem


def read_items(
    inputs: Sequence[Named],
    columns: Columns,
    rows: RowKind | None,
    grouping: Grouping,
    failures: Failures,
    output: Path | None = None,
) -> Iterator[Item]:
    """The items of some files, folders and zips, in order."""
    alone = len(inputs) == 1 and not is_collection(inputs[0][0])
    for path, name in find_files(inputs, failures, output):
        count = 0
        try:
            if not is_table(path, columns, name):
                with reading(name):
                    check_size(path.stat().st_size, MAX_FILE, "bytes long")
                    content = path.read_bytes()
                yield FileItem(name, path.suffix[:20], content, columns.encoding)
                continue
            table = open_text_table(path, columns, name, rows)
            for item in _row_items(table, grouping.of_rows(table, columns, alone), failures):
                count += 1
                yield item
        except AmbiguousDateError:
            raise  # an option mends it, so the run should not go on without the file
        except UserError as error:
            failures.add(
                f"{error}" + f" Only the {count:,} articles before it count." * (count > 0)
            )


def _row_items(found: TextTable, keys: KeysOf, failures: Failures) -> Iterator[RowItem]:
    names = found.table.names
    if found.has_articles:
        for line, cells in found.table.rows:
            yield RowItem(found.document(line, cells), keys(line, cells))
        return
    # In what `predict` writes for articles, `source` names the article.
    column = "source" if names[:3] == ["source", "start", "end"] else "article"
    if column not in names:
        logger.warning(
            f"{found.name} has sentences and no article column, so each counts as an article. "
            "If several are from one, name its column with -S data.columns.article=NAME."
        )

    def sentences() -> Iterator[tuple[str, int, str, str]]:
        for line, cells in found.table.rows:
            article = found.cell(cells, column)
            name = f"{found.name}, article {article}" if article else f"{found.name}, line {line}"
            group = json.dumps([name, keys(line, cells)])
            with failures.noted():
                if not is_missing(text := found.sentence(line, cells)):
                    yield group, line, text, found.cell(cells, *TITLES)

    for group, run in groupby(_sorted(sentences()), lambda row: row[0]):
        name, own = json.loads(group)
        _, _, texts, titles = zip(*run, strict=True)
        ends = accumulate(len(text) + 1 for text in texts)
        pieces = [Piece(e - len(t) - 1, e - 1, t, False) for t, e in zip(texts, ends, strict=True)]
        yield RowItem(Document(name, " ".join(texts), titles[0]), tuple(own), pieces)


def _sorted(rows: Iterable[tuple[str, int, str, str]]) -> Iterator[tuple[str, int, str, str]]:
    """An article's sentences may lie anywhere in a table that is larger than the memory."""
    with closing(sqlite3.connect("")) as scratch:  # on disk, and gone even after a kill
        try:
            scratch.execute("create table rows (article, line, sentence, title)")
            scratch.executemany("insert into rows values (?, ?, ?, ?)", rows)
            yield from scratch.execute("select * from rows order by article, line")
        except sqlite3.OperationalError as error:
            raise OSError(f"The sentences could not be sorted by article: {error}") from error
