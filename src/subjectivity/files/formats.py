"""The rows of each file format, from the header on and one at a time."""

import json
from collections.abc import Collection, Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, TextIO

from subjectivity.errors import UserError
from subjectivity.files.columns import Columns
from subjectivity.files.delimited import MAX_LINE, split_csv, split_tsv

Row = tuple[int, list[Any]]  # the line on which a row starts, and its cells in their own types

WORKBOOKS = (".xlsx", ".xls", ".ods")
JSON_LINES = (".jsonl", ".ndjson")
RECORDS = (*JSON_LINES, ".parquet")  # these have no title, blank row or repeated header
SUFFIXES = (".tsv", ".csv", ".txt", *RECORDS, *WORKBOOKS)
SEPARATORS = "\t,;|"
HEADER_WITHIN = 30  # lines
PARQUET_BATCH = 4096  # rows


def read_rows(path: Path, columns: Columns) -> Iterator[Row]:
    """The header and all rows below it."""
    suffix = path.suffix.lower()
    if suffix in WORKBOOKS:
        return _workbook_rows(path, columns)
    if suffix == ".parquet":
        return _parquet_rows(path)
    if suffix in JSON_LINES:
        return _json_rows(path)
    return _delimited_rows(path, columns)


def tables_in(folder: Path, suffixes: Collection[str] = SUFFIXES) -> list[Path]:
    """The tables below a folder, less hidden files and those that office programs leave."""
    return [
        path
        for path in sorted(folder.rglob("*"))
        if path.suffix.lower() in suffixes
        and path.is_file()
        and not any(part.startswith((".", "~$")) for part in path.relative_to(folder).parts)
    ]


def as_text(cell: object) -> str:
    """A cell as a spreadsheet would show it."""
    if cell is None or cell != cell:
        return ""
    if isinstance(cell, dict | list):
        return json.dumps(cell, ensure_ascii=False, default=str)
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)


def open_text(
    path: Path, newline: str | None = None, errors: str = "strict", encoding: str | None = None
) -> TextIO:
    """Open a file in UTF-8 or a stated `encoding`. A byte order mark goes before either."""
    with path.open("rb") as file:
        marked = json.detect_encoding(file.read(4))
    encoding = encoding if encoding and marked == "utf-8" else marked
    return path.open(encoding=encoding, errors=errors, newline=newline)


def read_lines(path: Path, skip: int = 0, encoding: str | None = None) -> Iterator[str]:
    """A text file's lines, none of which may fill the memory."""
    with open_text(path, errors="surrogateescape", encoding=encoding) as file:
        for number, line in enumerate(iter(partial(file.readline, MAX_LINE + 1), ""), 1):
            if len(line) > MAX_LINE:
                raise UserError(f"line {number} is over {MAX_LINE:,} characters long.")
            try:
                line.encode()
            except UnicodeEncodeError:
                raise UserError(
                    f"line {number} is not in the UTF-8 encoding. Save the file as UTF-8."
                ) from None
            if number > skip:
                yield line


def _delimited_rows(path: Path, columns: Columns) -> Iterator[Row]:
    top = list(islice(read_lines(path, 0, columns.encoding), HEADER_WITHIN))
    starts = [(n, separator) for n in range(len(top)) for separator in SEPARATORS]
    start, separator = starts[columns.find_header([top[n].split(s) for n, s in starts])]
    lines = partial(read_lines, path, start, columns.encoding)
    if separator == "\t" and (path.suffix.lower() != ".csv" or "\t" in top[start]):
        yield from split_tsv(lines, start + 1)
    else:
        yield from split_csv(
            lines(), separator, start + 1
        )  # one column is split by tabs: not at all


def _workbook_rows(path: Path, columns: Columns) -> Iterator[Row]:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        with CalamineWorkbook.from_path(path) as book:
            sheets = {
                n: book.get_sheet_by_name(n, load_merged_cells=False) for n in book.sheet_names
            }
    except CalamineError as error:
        raise ValueError(error) from error
    tops = {
        name: [list(map(as_text, cells)) for cells in sheet.to_python(False, HEADER_WITHIN)]
        for name, sheet in sheets.items()
    }
    tables = [name for name, top in tops.items() if any(map(columns.are_in, top))]
    if len(tables) > 1:
        raise UserError(f"the sheets {', '.join(tables)} each hold a table. Keep one in a file.")
    name = tables[0] if tables else next(iter(sheets))
    start = columns.find_header(tops[name])
    for number, cells in islice(enumerate(sheets[name].iter_rows(), 1), start, None):
        # A workbook has one type of number, which would turn the id 7 into 7.0.
        yield number, [int(c) if isinstance(c, float) and c.is_integer() else c for c in cells]


def _parquet_rows(path: Path) -> Iterator[Row]:
    from pyarrow.parquet import ParquetFile

    with ParquetFile(path, pre_buffer=False, buffer_size=2**20) as file:
        yield 0, file.schema_arrow.names
        batches = ([c.to_pylist() for c in b.columns] for b in file.iter_batches(PARQUET_BATCH))
        yield from enumerate((list(row) for b in batches for row in zip(*b, strict=True)), 1)


def _json_rows(path: Path) -> Iterator[Row]:
    def records() -> Iterator[tuple[int, dict[str, Any]]]:
        for number, line in enumerate(read_lines(path), 1):
            if line.strip():
                try:
                    record = {**json.loads(line)}
                    if "\\ud" in line.lower():
                        json.dumps(record, ensure_ascii=False).encode()
                    yield number, record
                except UnicodeEncodeError:
                    raise UserError(f"line {number} holds half of a character.") from None
                except (ValueError, TypeError, RecursionError):
                    raise UserError(f"line {number} is not a JSON object.") from None

    header = list(dict.fromkeys(key for _, record in records() for key in record))
    yield 0, header
    yield from ((number, list(map(record.get, header))) for number, record in records())
