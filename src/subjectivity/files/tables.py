"""The one table reader: delimited text, workbooks, JSON Lines and Parquet."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from subjectivity.errors import UserError
from subjectivity.files.columns import Columns
from subjectivity.files.formats import RECORDS, Row, as_text, read_rows

if TYPE_CHECKING:
    import pandas as pd


class Table(NamedTuple):
    """A table whose rows are read as they are asked for. Each is as wide as the header."""

    header: list[str]  # as the file has it
    names: list[str]  # as we call the columns
    rows: Iterator[Row]


def open_table(path: Path, columns: Columns, name: object = None) -> Table:
    """Start reading a table. Errors call the file `name`."""
    with reading(name or path):
        rows = read_rows(path, columns)
        first = next(rows)[1]
        header = list(map(as_text, first))
        names = columns.names(header)
        columns.check(names)

    def body() -> Iterator[Row]:
        with reading(name or path):
            yield from rows if path.suffix.lower() in RECORDS else _filled(rows, first)

    return Table(header, names, body())


def read_table(
    path: Path, required: Sequence[str], name: object = None, renamed: Mapping[str, str] = {}
) -> "pd.DataFrame":
    """Read a table that has the `required` columns. The index holds each row's line number.

    Column names come back in lower case, cells as text without surrounding space, and empty rows
    not at all.
    """
    import pandas as pd

    table = open_table(path, Columns(required, renamed), name)
    texts = ((line, [as_text(cell).strip() for cell in cells]) for line, cells in table.rows)
    body = {line: cells for line, cells in texts if any(cells)}
    frame = pd.DataFrame(list(body.values()), index=list(body), columns=table.names, dtype="str")
    return frame.loc[:, (frame.columns != "") & ~frame.columns.duplicated()]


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


def _filled(rows: Iterator[Row], header: list[object]) -> Iterator[Row]:
    width = len(header)
    for line, cells in rows:
        filled = [bool(as_text(cell).strip()) for cell in cells]
        if any(filled[width:]):
            raise UserError(
                f"line {line} has {len(cells)} cells and the header has {width}. "
                "A cell that holds the separator needs quotes around it."
            )
        if any(filled) and cells != header:  # joined files repeat their header
            yield line, cells[:width] + [""] * (width - len(cells))
