"""The formats of tables, and the text of their files and cells."""

import json
from collections.abc import Collection, Iterator
from functools import partial
from pathlib import Path
from typing import Any, TextIO

from subjectivity.errors import UserError
from subjectivity.files.delimited import MAX_LINE

Row = tuple[int, list[Any]]  # the line on which a row starts, and its cells in their own types

WORKBOOKS = (".xlsx", ".xls", ".ods")
JSON_LINES = (".jsonl", ".ndjson")
JSON = (".json", *JSON_LINES)
RECORDS = (*JSON, ".parquet")  # these have no title, blank row or repeated header
SUFFIXES = (".tsv", ".csv", ".txt", *RECORDS, *WORKBOOKS)
SEPARATORS = "\t,;|"
HEADER_WITHIN = 30  # lines
PARQUET_BATCH = 4096  # rows
NAME_THE_ENCODING = (
    "Save the file as UTF-8, or name its encoding with --encoding or data.encoding, "
    "such as cp1252 for Western European text or cp1251 for Cyrillic."
)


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
                problem = f"line {number} is not in the {encoding or 'UTF-8'} encoding"
                is_json = path.suffix.lower() in JSON
                advice = ", as JSON has to be." if is_json else f". {NAME_THE_ENCODING}"
                raise UserError(problem + advice) from None
            if number > skip:
                yield line
