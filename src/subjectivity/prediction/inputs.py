"""What the files given to a detector hold: articles, or tables of sentences or of articles."""

import logging
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from itertools import chain, islice
from pathlib import Path
from typing import Any, Literal, NamedTuple

import regex

from subjectivity.documents.collections import is_collection, walk
from subjectivity.documents.document import MAX_ARTICLE, Document
from subjectivity.documents.pages import plain_text
from subjectivity.documents.reading import is_document, read_documents
from subjectivity.errors import UserError
from subjectivity.files.columns import Columns
from subjectivity.files.formats import SUFFIXES
from subjectivity.files.tables import Table, open_table, reading
from subjectivity.prediction.checks import check_text, is_missing, split_checked
from subjectivity.prediction.formats import is_table
from subjectivity.text.borders import Piece, split_article

logger = logging.getLogger(__name__)

Named = tuple[Path, str]  # a file, and what messages call it
RowKind = Literal["articles", "sentences"]

SAMPLE_ROWS = 200  # these decide whether a table's rows are articles
ARTICLE_SENTENCES = 3  # a row with fewer may be a sentence with an odd full stop
TITLES = ("title", "headline", "heading", "titel", "titolo", "titre")

_BREAK = regex.compile(r"[\p{STerm}…;\n]+")
_SAMPLE = 4096  # characters


@dataclass
class Failures:
    """What could not be read. It is told at the end, so that it does not cost the rest."""

    messages: dict[str, None] = field(default_factory=dict)

    def add(self, error: UserError | str) -> None:
        """Note an error that names its file."""
        self.messages[str(error)] = None

    @contextmanager
    def noted(self) -> Iterator[None]:
        """Note the error of a block, and go on after it."""
        try:
            yield
        except UserError as error:
            self.add(error)

    def check(self) -> None:
        """Fail with all that was noted, if anything was."""
        count = len(self.messages)
        if count:
            heading = [f"{count:,} inputs could not be read:"] * (count > 1)
            raise UserError("\n  ".join([*heading, *self.messages]))


class Split(NamedTuple):
    """An article with its sentences."""

    document: Document
    pieces: list[Piece]

    @classmethod
    def of(cls, document: Document) -> "Split":
        """Split an article. An error names it."""
        with reading(document.name):
            return cls(document, split_checked(document.text))

    @classmethod
    def of_source(cls, document: Document) -> "Split":
        """The same for text from a cell or an option, which may still be HTML."""
        with reading(document.name):
            check_text(document.text, "The article", MAX_ARTICLE)
            text = plain_text(document.text)
        return cls.of(replace(document, text=text))

    @property
    def scored(self) -> list[str]:
        """The sentences as the model reads them."""
        return [piece.scored for piece in self.pieces]


class TextTable(NamedTuple):
    """An open table, each of whose rows has a sentence or an article."""

    path: Path
    name: str
    table: Table
    has_articles: bool
    encoding: str | None  # as stated

    def cell(self, cells: Sequence[Any], *names: str) -> str:
        """The text of a row under the first of some names that the table has."""
        have = self.table.names
        return next((self.table.text(cells[have.index(n)]) for n in names if n in have), "")

    def sentence(self, line: int, cells: Sequence[Any]) -> str:
        """A row's text, if that is within the limit of a sentence."""
        sentence = self.cell(cells, "sentence")
        check_text(sentence, f"{self.name}: line {line}: the sentence")
        return sentence

    def document(self, line: int, cells: Sequence[Any]) -> Document:
        """A row as an article."""
        text = _article_in(self.table, cells)
        return Document(f"{self.name}, line {line}", text, self.cell(cells, *TITLES))


class Passage(NamedTuple):
    """The sentences of an article, or the one of a row."""

    place: str
    sentences: list[str]  # as the model reads them
    language: str = ""  # these two as a table states them
    article: str = ""


def passages(path: Path, columns: Columns, rows: RowKind | None = None) -> Iterator[Passage]:
    """All the text of a file, folder or zip. What cannot be read is an error at the end."""
    failures = Failures()
    for found in opened([(path, str(path))], columns, rows, failures):
        if isinstance(found, Split):
            yield Passage(found.document.name, found.scored)
            continue
        for line, cells in found.table.rows:
            document = found.document(line, cells)
            if found.has_articles:
                texts = Split.of_source(document).scored
            else:
                texts = [found.sentence(line, cells)]
            if not is_missing(document.text):
                article = found.cell(cells, "article", *["sentence_id"] * found.has_articles)
                yield Passage(document.name, texts, found.cell(cells, "language"), article)
    failures.check()


def opened(
    inputs: Iterable[Named],
    columns: Columns,
    rows: RowKind | None,
    failures: Failures,
    output: Path | None = None,
) -> Iterator[TextTable | Split]:
    """Each table and article of some files, folders and zips. Read a table before the next."""
    for path, name in find_files(inputs, failures, output):
        with failures.noted():
            if is_table(path, columns, name):
                yield open_text_table(path, columns, name, rows)
            else:
                yield from read_splits(path, columns.encoding, name, failures)


def read_splits(path: Path, encoding: str | None, name: str, failures: Failures) -> Iterator[Split]:
    """Those of a file's articles that can be read."""
    with failures.noted():
        for document in read_documents(path, encoding, name):
            with failures.noted():
                yield Split.of(document)


def find_files(
    inputs: Iterable[Named], failures: Failures, output: Path | None = None
) -> Iterator[Named]:
    """The inputs, with each folder and zip replaced by its tables and articles."""
    for given, called in inputs:
        if not is_collection(given):
            yield given, called
            continue
        for path, name in walk(given, lambda _, error: failures.add(error)):
            if output and is_same_file(path, output):
                raise UserError(f"{output} is the input {name}. Name another output.")
            if is_document(path) or path.suffix.lower() in SUFFIXES:
                yield path, name
            else:
                logger.warning(f"{name} is left out: its suffix is not a table's or an article's.")


def is_same_file(one: Path, other: Path) -> bool:
    """Whether both exist, and are one file or folder, perhaps through links."""
    return one.exists() and other.exists() and one.samefile(other)


def open_text_table(path: Path, columns: Columns, name: str, rows: RowKind | None) -> TextTable:
    """Start reading a table. Unless `rows` says what its rows are, the first of them do."""
    table = open_table(path, columns, name)
    if rows:
        return TextTable(path, name, table, rows == "articles", columns.encoding)
    top = list(islice(table.rows, SAMPLE_ROWS))
    has_articles = _are_articles([text for _, cells in top if (text := _article_in(table, cells))])
    if has_articles:
        logger.info(f"{name}: each row is read as an article. `--rows sentences` undoes that.")
    return TextTable(
        path, name, table._replace(rows=chain(top, table.rows)), has_articles, columns.encoding
    )


def _article_in(table: Table, cells: Sequence[Any]) -> str:
    """A row's text. JSON and Parquet may hold it as a list of paragraphs."""
    cell = cells[table.names.index("sentence")]
    is_listed = isinstance(cell, list) and any(isinstance(p, str) and " " in p for p in cell)
    return "\n\n".join(map(table.text, cell)) if is_listed or cell == [] else table.text(cell)


def _are_articles(texts: Sequence[str]) -> bool:
    """Whether most have several sentences. Counting stops is quick, and rules most tables out."""
    most = len(texts) // 2 + 1
    tops = map(_top, texts)
    long = [top for top in tops if len(_BREAK.findall(top)) >= ARTICLE_SENTENCES - 1]
    articles = (top for top in long if len(split_article(top)) >= ARTICLE_SENTENCES)
    return len(long) >= most and len(list(islice(articles, most))) == most


def _top(text: str) -> str:
    """The start of a cell's text. What is wrong with a cell is told when its turn comes."""
    with suppress(UserError, ValueError):
        text = plain_text(text[:MAX_ARTICLE])
    return text[:_SAMPLE]
