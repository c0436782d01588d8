"""Adds predictions to the rows of tables and the sentences of articles, as they stream by."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from subjectivity.errors import UserError
from subjectivity.files.columns import PREDICTED, Columns, plain_name
from subjectivity.files.formats import as_text
from subjectivity.files.tables import Table, open_table
from subjectivity.files.writers import write_rows
from subjectivity.prediction.detector import CHUNK, Detector, check_text
from subjectivity.prediction.results import Article
from subjectivity.progress import progress

if TYPE_CHECKING:
    import pyarrow as pa

DECIMALS = 6


class Labelled(NamedTuple):
    """Rows on their way out."""

    header: list[str]
    rows: Iterator[list[Any]]
    schema: "pa.Schema | None" = None  # of a Parquet file, whose types are kept

    def write(self, path: Path) -> None:
        """Write them to a file."""
        write_rows(path, *self)


@dataclass(frozen=True)
class Labeller:
    """A detector, with the options of one job."""

    detector: Detector
    columns: Columns
    explain: bool = False

    def table(self, path: Path, name: object = None) -> Labelled:
        """Every row of a table with its cells as they are, and new columns after them."""
        table = open_table(path, self.columns, name)
        taken = set(map(plain_name, table.header))
        new = []
        for column in ["label", "probability", *["words"] * self.explain]:
            while column in taken:
                column = PREDICTED + column
            new.append(column)
        rows = self._rows(table, name or path)
        return Labelled([*table.header, *new], rows, _schema(path, new))

    def tables(self, paths: Sequence[tuple[Path, str]]) -> Labelled:
        """The rows of several named tables that have the same columns."""
        header, _, schema = self.table(*paths[0])
        for path, name in paths[1:]:
            if self.table(path, name).header != header:
                raise UserError(f"{name} has other columns than {paths[0][1]}. Predict them apart.")
        rows = chain.from_iterable(self.table(*path).rows for path in paths)
        return Labelled(header, rows, schema)

    def articles(self, articles: Iterable[tuple[str, Article]]) -> Labelled:
        """A row for each sentence of some named articles."""
        header = ["source", "start", "end", "sentence", "label", "probability", "opinion_share"]

        def rows(source: str, article: Article) -> Iterator[list[Any]]:
            share = round(article.opinion_share or 0, DECIMALS)
            for s in article.sentences:
                cells = [s.start, s.end, " ".join(s.sentence.split()), s.label]
                yield [
                    source,
                    *cells,
                    round(s.probability, DECIMALS),
                    share,
                    *self._words(s.scored),
                ]

        every = (row for source, article in articles for row in rows(source, article))
        return Labelled([*header, *["words"] * self.explain], every)

    def _rows(self, table: Table, name: object) -> Iterator[list[Any]]:
        column = table.names.index("sentence")
        rows = iter(progress(table.rows, str(name)))
        while chunk := list(islice(rows, CHUNK)):
            sentences = [as_text(cells[column]).strip() for _, cells in chunk]
            for (line, _), sentence in zip(chunk, sentences, strict=True):
                check_text(sentence, f"{name}: line {line}: the sentence")
            found = iter(self.detector.probabilities(list(filter(None, sentences))).tolist())
            for (_, cells), sentence in zip(chunk, sentences, strict=True):
                yield cells + self._cells(sentence, next(found) if sentence else None)

    def _cells(self, sentence: str, probability: float | None) -> list[Any]:
        if probability is None:  # a row without a sentence stays, without a label
            return [None] * (2 + self.explain)
        label = self.detector.label(probability)
        return [label, round(probability, DECIMALS), *self._words(sentence)]

    def _words(self, sentence: str) -> list[str]:
        if not self.explain:
            return []
        return [", ".join(word.text for word in self.detector.explain(sentence) if word.decisive)]


def _schema(path: Path, new: Sequence[str]) -> "pa.Schema | None":
    if path.suffix.lower() != ".parquet":
        return None
    import pyarrow as pa
    from pyarrow.parquet import read_schema

    schema = read_schema(path)
    for name in new:
        schema = schema.append(pa.field(name, "float64" if "probability" in name else "string"))
    return schema
