"""The one table reader: delimited text, workbooks, JSON, Parquet and saved data sets."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from subjectivity.errors import UserError
from subjectivity.files.arrow import dataset_rows, is_dataset, parquet_rows
from subjectivity.files.columns import Columns
from subjectivity.files.delimited import split_csv, split_top, split_tsv, unguarded
from subjectivity.files.formats import (
    HEADER_WITHIN,
    JSON,
    RECORDS,
    SEPARATORS,
    WORKBOOKS,
    Row,
    as_text,
    read_lines,
)
from subjectivity.files.headers import find_start
from subjectivity.files.records import json_rows

if TYPE_CHECKING:
    import pandas as pd

SAMPLE = 30  # rows that show what a column holds


class Table(NamedTuple):
    """A table whose rows are read as they are asked for. Each is as wide as the header."""

    header: list[str]  # as the file has it
    names: list[str]  # as we call the columns
    rows: Iterator[Row]
    sample: Sequence[Sequence[str]]  # the first rows
    is_delimited: bool

    def text(self, cell: object) -> str:
        """What a cell says, without surrounding space or an apostrophe that keeps it text."""
        text = as_text(cell).strip()
        return unguarded(text).lstrip() if self.is_delimited else text

    def frame(self) -> "pd.DataFrame":
        """The text of all named columns, less empty rows. The index holds each row's line."""
        import pandas as pd

        places = {name: self.names.index(name) for name in self.names if name}
        texts = ((line, [self.text(row[n]) for n in places.values()]) for line, row in self.rows)
        body = {line: cells for line, cells in texts if any(cells)}
        return pd.DataFrame(list(body.values()), list(body), list(places), dtype="str")


def open_table(path: Path, columns: Columns, name: object = None) -> Table:
    """Start reading a table. Errors call the file `name`."""
    suffix = path.suffix.lower()
    with reading(name or path):
        has_records = suffix in RECORDS or is_dataset(path)
        rows = _rows(path, columns)
        first = next(rows)[1]
        header = list(map(as_text, first))
        rows = rows if has_records else _filled(rows, first)
        top = list(islice(rows, SAMPLE))
        sample = [list(map(as_text, cells)) for _, cells in top]
        columns.check(header, sample)

    def body() -> Iterator[Row]:
        with reading(name or path):
            yield from chain(top, rows)

    is_delimited = not has_records and suffix not in WORKBOOKS
    return Table(header, columns.names(header, sample), body(), sample, is_delimited)


def read_table(path: Path, required: Sequence[str], name: object = None) -> "pd.DataFrame":
    """The text of a table that has the `required` columns, under our names for them."""
    return open_table(path, Columns(required), name).frame()


@contextmanager
def reading(name: object) -> Iterator[None]:
    """Put a file's name on whatever goes wrong in reading it."""
    try:
        yield
    except UserError as error:
        raise UserError(f"{name}: {error}") from error
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise UserError(f"{name} cannot be read: {reason}") from error


def _rows(path: Path, columns: Columns) -> Iterator[Row]:
    """The header and all rows below it."""
    suffix = path.suffix.lower()
    if is_dataset(path):
        return dataset_rows(path)
    if suffix in WORKBOOKS:
        from subjectivity.files.workbooks import workbook_rows

        return workbook_rows(path, columns)
    if suffix == ".parquet":
        return parquet_rows(path)
    return json_rows(path) if suffix in JSON else _delimited_rows(path, columns)


def _delimited_rows(path: Path, columns: Columns) -> Iterator[Row]:
    read = partial(read_lines, path, encoding=columns.encoding)
    top = list(islice(read(), HEADER_WITHIN))
    start = find_start([split_top(top, separator) for separator in SEPARATORS], columns)
    separator = SEPARATORS[start.grid]
    made = [separator.join(start.made_header) + "\n"] if start.made_header else []
    first_line = start.line + 1 - len(made)

    def lines() -> Iterator[str]:
        return chain(made, read(start.line))

    # One column counts as split by tabs, which is not at all.
    if separator == "\t" and (path.suffix.lower() != ".csv" or len(start.cells) > 1):
        return split_tsv(lines, first_line)
    return split_csv(lines(), separator, first_line)


def _filled(rows: Iterator[Row], header: list[object]) -> Iterator[Row]:
    width = len(header)
    for line, cells in rows:
        if any(as_text(cell).strip() for cell in cells[width:]):
            raise UserError(
                f"line {line} has {len(cells)} cells and the header has {width}. "
                "A cell that holds the separator needs quotes around it."
            )
        # Joined files repeat their header.
        if cells != header and any(as_text(cell).strip() for cell in cells):
            yield line, cells[:width] + [""] * (width - len(cells))
