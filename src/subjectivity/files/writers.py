"""Writes a table as its rows come, in the format that its suffix names."""

import json
import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import date, time, timedelta
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, TextIO

from subjectivity.errors import UserError
from subjectivity.files.delimited import write_delimited
from subjectivity.files.formats import PARQUET_BATCH, as_text
from subjectivity.files.outputs import open_output, whole

if TYPE_CHECKING:
    import pyarrow as pa

Rows = Iterable[Sequence[Any]]

TEXT_SUFFIXES = (".tsv", ".txt", ".csv", ".jsonl")
WRITTEN_SUFFIXES = (*TEXT_SUFFIXES, ".parquet", ".xlsx")


def write_rows(
    path: Path,
    header: Sequence[str],
    rows: Rows,
    schema: "pa.Schema | None" = None,
    composed: bool = False,
    marked: bool = False,
) -> None:
    """Write a file whole or not at all. Without a `schema`, Parquet takes types from the rows.

    A table is `composed` if we make it for people to open, and not if it only passes through.
    `marked` starts CSV or TSV with a byte order mark, so that no stated encoding applies to it.
    """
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
            marked = (marked and suffix != ".jsonl") or (composed and suffix == ".csv")
            with open_output(file, marked) as text:
                write_text_rows(text, suffix, header, rows, composed)


def write_text_rows(
    file: TextIO, suffix: str, header: Sequence[str], rows: Rows, composed: bool = False
) -> None:
    """Write JSON Lines, CSV or else TSV to an open file."""
    if suffix == ".jsonl":
        keys = _distinct(header)
        for row in rows:
            record = dict(zip(keys, map(_finite, row), strict=True))
            file.write(json.dumps(record, ensure_ascii=False, default=str) + "\n")
    else:
        texts = (map(as_text, row) for row in chain([header], rows))
        write_delimited(file, "," if suffix == ".csv" else "\t", texts, composed)
    file.flush()


def _finite(value: Any) -> Any:
    """A value with null in place of each number that JSON lacks."""
    if isinstance(value, dict):
        return {key: _finite(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return list(map(_finite, value))
    return None if value != value or (isinstance(value, float) and math.isinf(value)) else value


def _distinct(header: Sequence[str]) -> list[str]:
    """Names for formats that cannot hold one twice."""
    names: dict[str, None] = {}
    for number, name in enumerate(header, 1):
        while name in names:
            name = f"{name}_{number}"
        names[name] = None
    return list(names)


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
