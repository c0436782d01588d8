"""Adds predictions to the rows of tables and the sentences of articles, as they stream by."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from subjectivity.errors import UserError
from subjectivity.files.columns import PREDICTED, Columns, plain_name
from subjectivity.files.writers import write_rows
from subjectivity.prediction.checks import is_missing
from subjectivity.prediction.detector import Detector
from subjectivity.prediction.inputs import Failures, RowKind, Split, TextTable
from subjectivity.prediction.results import Article
from subjectivity.progress import progress

if TYPE_CHECKING:
    import pyarrow as pa

T = TypeVar("T")

DECIMALS = 6
_TYPES = {"probability": "float64", "opinion_share": "float64", "sentences": "int64"}
_SENTENCE = ["start", "end", "sentence", "label", "probability", "opinion_share"]


class Labelled(NamedTuple):
    """Rows on their way out."""

    header: list[str]
    rows: Iterator[list[Any]]
    schema: "pa.Schema | None" = None  # of a Parquet file, whose types are kept
    composed: bool = False  # by us, and not a user's table that passes through
    marked: bool = False  # as Unicode, since the encoding stated for the input does not hold for it

    def write(self, path: Path) -> None:
        """Write them to a file."""
        write_rows(path, self.header, self.rows, self.schema, self.composed, self.marked)


@dataclass(frozen=True)
class Labeller:
    """A detector, with the options of one job."""

    detector: Detector
    columns: Columns
    explain: bool = False
    rows: RowKind | None = None  # what a table's rows are, if the user says
    per_sentence: bool = False  # whether a table of articles gives its sentences

    def inputs(self, found: Iterator[TextTable | Split], failures: Failures) -> Labelled:
        """One table from many inputs. Those that do not fit the first are failures."""
        first = first_of(found, failures)
        if isinstance(first, Split):
            splits = (split for split in chain([first], found) if _is_article(split, failures))
            return self.articles(self.predicted(splits, failures))
        labelled = self._table(first)

        def others() -> Iterator[list[Any]]:
            for table in found:
                if isinstance(table, Split):
                    name = table.document.name
                    failures.add(f"{name} is an article among tables. Predict them apart.")
                elif (other := self._table(table)).header != labelled.header:
                    failures.add(
                        f"{table.name} gives other columns than {first.name}. Predict them apart."
                    )
                else:
                    yield from other.rows

        return labelled._replace(rows=chain(labelled.rows, others()))

    def predicted(
        self, found: Iterable[TextTable | Split], failures: Failures
    ) -> Iterator[tuple[str, Article]]:
        """Articles with their names, also those in the rows of tables."""

        def splits() -> Iterator[tuple[str, Split]]:
            for one in found:
                if isinstance(one, Split):
                    yield one.document.name, one
                    continue
                for line, cells in one.table.rows:
                    with failures.noted():
                        document = one.document(line, cells)
                        yield document.title or document.name, Split.of_source(document)

        return scored_articles(self.detector, progress(splits(), "Predicting"))

    def articles(self, articles: Iterable[tuple[str, Article]]) -> Labelled:
        """A row for each sentence of some named articles."""
        rows = ([name, *cells] for name, article in articles for cells in self._sentences(article))
        return Labelled(["source", *_SENTENCE, *["words"] * self.explain], rows, composed=True)

    def _table(self, found: TextTable) -> Labelled:
        """Every row with its cells as they are, and new columns after them."""
        header, words = found.table.header, ["words"] * self.explain
        rows = progress(found.table.rows, found.name)
        if not found.has_articles:
            return _extended(found, ["label", "probability", *words], self._rows(found, rows))
        splits = ((row, Split.of_source(found.document(*row))) for row in rows)
        articles = scored_articles(self.detector, splits)
        if not (self.per_sentence or self.explain):
            shares = ([*cells, len(a.sentences), _share(a)] for (_, cells), a in articles)
            return _extended(found, ["sentences", "opinion_share"], shares)
        # The article's text gives way to its sentences, and its line says which belong together.
        kept = [n for n, name in enumerate(found.table.names) if name != "sentence"]
        numbered = "article" not in found.table.names
        own = [header[n] for n in kept]
        new = _unused(own, [*["article"] * numbered, *_SENTENCE, *words])
        sentences = (
            [*(cells[n] for n in kept), *[line] * numbered, *sentence]
            for (line, cells), article in articles
            for sentence in self._sentences(article)
        )
        return Labelled([*own, *new], sentences, composed=True)

    def _rows(self, found: TextTable, rows: Iterable[tuple[int, list[Any]]]) -> Iterator[list[Any]]:
        texts = ((cells, found.sentence(line, cells)) for line, cells in rows)
        for (cells, text), score in self.detector.score_each((row, [row[1]]) for row in texts):
            if is_missing(text):  # the row stays, without a label
                yield cells + [None] * (2 + self.explain)
            else:
                label, probability = self.detector.label(score[0]), round(score.item(), DECIMALS)
                yield [*cells, label, probability, *self._words(text)]

    def _sentences(self, article: Article) -> Iterator[list[Any]]:
        share = _share(article)
        for s in article.sentences:
            text, probability = " ".join(s.sentence.split()), round(s.probability, DECIMALS)
            yield [s.start, s.end, text, s.label, probability, share, *self._words(s.scored)]

    def _words(self, sentence: str) -> list[str]:
        if not self.explain:
            return []
        return [", ".join(word.text for word in self.detector.explain(sentence) if word.decisive)]


def scored_articles(
    detector: Detector, splits: Iterable[tuple[T, Split]]
) -> Iterator[tuple[T, Article]]:
    """Label a stream of articles, each of which has a tag. They share the model's batches."""
    for (tag, split), found in detector.score_each((pair, pair[1].scored) for pair in splits):
        yield tag, detector.assembled(split.document.text, split.pieces, found)


def first_of(found: Iterator[T], failures: Failures) -> T:
    """The first input that can be read. Without one, there is nothing to go on with."""
    for first in found:
        return first
    failures.check()
    raise UserError("The input holds no table and no article.")


def _is_article(found: TextTable | Split, failures: Failures) -> bool:
    if isinstance(found, TextTable):
        failures.add(f"{found.name} is a table among articles. Predict them apart.")
    return isinstance(found, Split)


def _share(article: Article) -> float | None:
    return None if (share := article.opinion_share) is None else round(share, DECIMALS)


def _unused(header: Sequence[str], names: Sequence[str]) -> list[str]:
    """Names for new columns which the header does not have yet."""
    taken, new = set(map(plain_name, header)), []
    for name in names:
        while name in taken:
            name = PREDICTED + name
        new.append(name)
    return new


def _extended(found: TextTable, names: Sequence[str], rows: Iterator[list[Any]]) -> Labelled:
    """A table that passes through, with new columns."""
    new, schema = _unused(found.table.header, names), None
    if found.path.suffix.lower() == ".parquet":
        import pyarrow as pa
        from pyarrow.parquet import read_schema

        schema = read_schema(found.path)
        for name, column in zip(names, new, strict=True):
            schema = schema.append(pa.field(column, _TYPES.get(name, "string")))
    return Labelled([*found.table.header, *new], rows, schema, marked=found.encoding is not None)
