"""Writes a table as its rows come, in the format that its suffix names."""

import csv
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import date, time, timedelta
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, TextIO

from subjectivity.errors import UserError
from subjectivity.files.formats import PARQUET_BATCH, as_text
from subjectivity.files.outputs import whole

if TYPE_CHECKING:
    import pyarrow as pa

Rows = Iterable[Sequence[Any]]

TEXT_SUFFIXES = (".tsv", ".txt", ".csv", ".jsonl")
WRITTEN_SUFFIXES = (*TEXT_SUFFIXES, ".parquet", ".xlsx")
_LONE_RETURN = re.compile("\r(?!\n)")


def write_rows(
    path: Path, header: Sequence[str], rows: Rows, schema: "pa.Schema | None" = None
) -> None:
    """Write a file whole or not at all. Without a `schema`, Parquet takes types from the rows."""
    suffix = path.suffix.lower()
    if suffix not in WRITTEN_SUFFIXES:
        raise UserError(f"{path} should end in one of {', '.join(WRITTEN_SUFFIXES)}.")
    with whole(path) as file:
        if suffix == ".parquet":
            _write_parquet(file, _distinct(header), iter(rows), schema)
        elif suffix == ".xlsx":
            from subjectivity.files.sheets import fill_workbook

            fill_workbook(file, header, rows)
        else:
            with file.open("w", encoding="utf-8", newline="") as text:
                write_text_rows(text, suffix, header, rows)


def write_text_rows(file: TextIO, suffix: str, header: Sequence[str], rows: Rows) -> None:
    """Write JSON Lines, CSV or else TSV to an open file."""
    if suffix == ".jsonl":
        keys = _distinct(header)
        for row in rows:
            record = {k: None if cell != cell else cell for k, cell in zip(keys, row, strict=True)}
            file.write(json.dumps(record, ensure_ascii=False, default=str) + "\n")
        return
    writer = csv.writer(file, delimiter="," if suffix == ".csv" else "\t", lineterminator="\n")
    writer.writerow(header)
    # The csv module would leave a lone carriage return unquoted, and so split its row.
    writer.writerows([_LONE_RETURN.sub("\n", as_text(cell)) for cell in row] for row in rows)


def _distinct(header: Sequence[str]) -> list[str]:
    """Names for formats that cannot hold one twice."""
    return [name if name not in header[:n] else f"{name}_{n + 1}" for n, name in enumerate(header)]


def _write_parquet(
    path: Path, header: list[str], rows: Iterator[Sequence[Any]], schema: "pa.Schema | None"
) -> None:
    import pyarrow as pa
    from pyarrow.parquet import ParquetWriter

    def next_columns() -> list[Sequence[Any]]:
        return list(zip(*islice(rows, PARQUET_BATCH), strict=True))

    columns = next_columns()
    if schema is None:
        schema = pa.schema(zip(header, map(_type_of, columns or [()] * len(header)), strict=True))
    with ParquetWriter(path, schema) as writer:
        while columns:
            arrays = [_array(cells, field) for cells, field in zip(columns, schema, strict=True)]
            writer.write_batch(pa.record_batch(arrays, schema=schema))
            columns = next_columns()


def _type_of(cells: Sequence[Any]) -> "pa.DataType":
    """The one plain type of some cells. A mixed or nested column is text."""
    import pyarrow as pa

    filled = [cell for cell in cells if cell not in (None, "")]
    kinds = set(map(type, filled))
    plain = len(kinds) == 1 and isinstance(filled[0], int | float | date | time | timedelta)
    with suppress(OverflowError):
        if plain or kinds == {int, float}:
            return pa.array(filled).type
    return pa.string()


def _array(cells: Sequence[Any], field: "pa.Field") -> "pa.Array":
    import pyarrow as pa

    if pa.types.is_string(field.type):
        return pa.array([None if cell is None else as_text(cell) for cell in cells], field.type)
    if pa.types.is_primitive(field.type):
        cells = [None if cell == "" else cell for cell in cells]
    try:
        if pa.types.is_integer(field.type) and any(isinstance(cell, float) for cell in cells):
            return pa.array(cells).cast(field.type)  # refuses to drop a fraction
        return pa.array(cells, field.type)
    except (pa.ArrowException, OverflowError) as error:
        raise UserError(
            f"The column {field.name} changes its type, which Parquet cannot hold ({error}). "
            "Write another format."
        ) from error
