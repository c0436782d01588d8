"""What the files given to a detector hold: articles, or tables of sentences or of articles."""

import logging
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import chain, islice, product
from pathlib import Path
from typing import Any, Literal, NamedTuple

import regex

from subjectivity.documents.collections import is_collection, walk
from subjectivity.documents.reading import Document, is_document, read_documents
from subjectivity.documents.reading import kind_of as format_of
from subjectivity.errors import UserError
from subjectivity.files.columns import Columns, are_names
from subjectivity.files.formats import HEADER_WITHIN, SEPARATORS, SUFFIXES, open_text
from subjectivity.files.tables import Table, open_table, reading
from subjectivity.prediction.checks import check_text, is_missing, split_checked
from subjectivity.text.borders import Piece, split_article

logger = logging.getLogger(__name__)

Named = tuple[Path, str]  # a file, and what messages call it
RowKind = Literal["articles", "sentences"]

SAMPLE_ROWS = 200  # these decide whether a table's rows are articles
ARTICLE_SENTENCES = 3  # a row with fewer may be a sentence with an odd full stop
TITLES = ("title", "headline", "heading", "titel", "titolo", "titre")

_RECORD = re.compile(r'\s*(\[\s*)?\{\s*"')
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
    def of(cls, document: Document, language: str | None = None) -> "Split":
        """Split an article. An error names it."""
        with reading(document.name):
            return cls(document, split_checked(document.text, language))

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
        name = f"{self.name}, line {line}"
        return Document(name, self.cell(cells, "sentence"), self.cell(cells, *TITLES))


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
            texts = (
                Split.of(document).scored if found.has_articles else [found.sentence(line, cells)]
            )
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
            if kind_of(path, columns, name) == "table":
                yield open_text_table(path, columns, name, rows)
                continue
            for document in read_documents(path, columns.encoding, name):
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


def kind_of(path: Path, columns: Columns, name: object = None) -> Literal["table", "article"]:
    """Go by the suffix where it tells, and else by the first lines."""
    suffix, name = path.suffix.lower(), name or path
    if suffix != ".txt" and (suffix in SUFFIXES or is_document(path)):
        return "table" if suffix in SUFFIXES else "article"
    with reading(name):
        if format_of(path, columns.encoding) != "text":
            return "article"
        with open_text(path, errors="replace", encoding=columns.encoding) as file:
            top = file.read(_SAMPLE)
    if _RECORD.match(top):
        raise UserError(f"{name} looks like JSON. Give it the suffix .json or .jsonl.")
    lines = [line for line in top.splitlines() if line.strip()][:HEADER_WITHIN]
    for n, separator in product(range(len(lines)), SEPARATORS):
        header, *rows = (line.split(separator) for line in lines[n : n + 3])
        # A cell in quotes may go on for lines.
        fits = all(len(row) >= len(header) for row in rows) or '"' in "".join(lines[n + 1 : n + 2])
        named = (len(header) > 1 or not n) and are_names(header) and columns.are_in(header)
        if rows and fits and named:
            return "table"
    return "article"


def open_text_table(path: Path, columns: Columns, name: str, rows: RowKind | None) -> TextTable:
    """Start reading a table. Unless `rows` says what its rows are, the first of them do."""
    table = open_table(path, columns, name)
    if rows:
        return TextTable(path, name, table, rows == "articles", columns.encoding)
    column, top = table.names.index("sentence"), list(islice(table.rows, SAMPLE_ROWS))
    has_articles = _are_articles([text for _, cells in top if (text := table.text(cells[column]))])
    if has_articles:
        logger.info(f"{name}: each row is read as an article. `--rows sentences` undoes that.")
    return TextTable(
        path, name, table._replace(rows=chain(top, table.rows)), has_articles, columns.encoding
    )


def suffix_of(path: Path) -> str:
    """The suffix that suits a file which came without a name."""
    from zipfile import ZipFile, is_zipfile

    with path.open("rb") as file:
        top = file.read(100)
    if top.startswith(b"PK") and is_zipfile(path):
        with reading("the input"), ZipFile(path) as archive:
            parts = archive.namelist()
        known = {"xl/workbook.xml": ".xlsx", "word/document.xml": ".docx", "content.xml": ".ods"}
        return next((suffix for part, suffix in known.items() if part in parts), ".zip")
    if record := _RECORD.match(top.decode("utf-8-sig", "ignore")):
        return ".json" if record[1] else ".jsonl"
    return ".parquet" if top.startswith(b"PAR1") else ".txt"


def _are_articles(texts: Sequence[str]) -> bool:
    """Whether most have several sentences. Counting stops is quick, and rules most tables out."""
    most = len(texts) // 2 + 1
    tops = (text[:_SAMPLE] for text in texts)
    long = [top for top in tops if len(_BREAK.findall(top)) >= ARTICLE_SENTENCES - 1]
    articles = (top for top in long if len(split_article(top)) >= ARTICLE_SENTENCES)
    return len(long) >= most and len(list(islice(articles, most))) == most
