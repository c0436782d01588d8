"""The one table reader: delimited text, workbooks, JSON Lines and Parquet, all cells as text."""

import json
import re
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path

import pandas as pd
from python_calamine import CalamineError, CalamineWorkbook

from subjectivity.corpus.delimited import Row, split_csv, split_tsv
from subjectivity.errors import UserError

WORKBOOKS = (".xlsx", ".xls", ".ods")
SUFFIXES = (".tsv", ".csv", ".txt", ".jsonl", ".parquet", *WORKBOOKS)
SEPARATORS = "\t,;|"
HEADER_WITHIN = 30  # lines

# The other names of a column, the likeliest first.
ALIASES = {
    "sentence": ("text", "sentences"),
    "sentence_id": ("id",),
    "label": ("labels", "class", "prediction"),
    "language": ("lang",),
    "rewrite": ("generated_text",),
}


def read_table(path: Path, required: Sequence[str], name: object = None) -> pd.DataFrame:
    """Read a table that has the `required` columns. The index holds each row's line number.

    Column names come back in lower case, cells without surrounding space, and empty rows not at
    all. Errors call the file `name`.
    """
    try:
        return _to_frame(_read_rows(path, required), required)
    except UserError as error:
        raise UserError(f"{name or path}: {error}") from error
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise UserError(
            f"{name or path}: line {line} is not in the UTF-8 encoding. Save the file as UTF-8."
        ) from error
    except (OSError, ValueError, CalamineError) as error:
        reason = getattr(error, "strerror", None) or error
        raise UserError(f"{name or path} cannot be read: {reason}") from error


def _read_rows(path: Path, required: Sequence[str]) -> list[Row]:
    """The header and all rows below it."""
    suffix = path.suffix.lower()
    if suffix == ".parquet":
        frame = pd.read_parquet(path, dtype_backend="pyarrow")
        return _as_text(enumerate([frame.columns, *frame.itertuples(index=False)]))
    if suffix in WORKBOOKS:
        return _read_workbook(path, required)
    content = path.read_bytes()
    text = re.sub("\r+\n|\r", "\n", content.decode(json.detect_encoding(content)))
    return _read_json_lines(text) if suffix == ".jsonl" else _read_delimited(text, suffix, required)


def _read_delimited(text: str, suffix: str, required: Sequence[str]) -> list[Row]:
    lines = text.split("\n", HEADER_WITHIN)
    starts = [(n, separator) for n in range(len(lines[:HEADER_WITHIN])) for separator in SEPARATORS]
    start, separator = starts[_find_header([lines[n].split(s) for n, s in starts], required)]
    table = "\n".join(lines[start:])
    if separator == "\t" and (suffix != ".csv" or "\t" in lines[start]):
        return split_tsv(table, start + 1)
    return list(split_csv(table, separator, start + 1))  # one column is split by tabs: not at all


def _read_workbook(path: Path, required: Sequence[str]) -> list[Row]:
    with CalamineWorkbook.from_path(path) as book:
        sheets = {
            name: _as_text(
                enumerate(book.get_sheet_by_name(name, load_merged_cells=False).to_python(False), 1)
            )
            for name in book.sheet_names
        }
    tables = [
        name
        for name, rows in sheets.items()
        if any(set(required) <= set(_column_names(cells)) for _, cells in rows[:HEADER_WITHIN])
    ]
    if len(tables) > 1:
        raise UserError(f"the sheets {', '.join(tables)} each hold a table. Keep one in a file.")
    rows = sheets[tables[0] if tables else next(iter(sheets))]
    return rows[_find_header([cells for _, cells in rows[:HEADER_WITHIN]], required) :]


def _read_json_lines(text: str) -> list[Row]:
    records = {}
    for number, line in enumerate(text.split("\n"), 1):
        if line.strip():
            try:
                records[number] = {**json.loads(line)}
            except (ValueError, TypeError):
                raise UserError(f"line {number} is not a JSON object.") from None
    header = list(dict.fromkeys(key for record in records.values() for key in record))
    return _as_text([(0, header), *((n, map(r.get, header)) for n, r in records.items())])


def _as_text(rows: Iterable[tuple[int, Iterable[object]]]) -> list[Row]:
    def text(cell: object) -> str:
        if pd.api.types.is_scalar(cell) and pd.isna(cell):
            return ""
        return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)

    return [(number, [text(cell) for cell in cells]) for number, cells in rows]


def _column_names(header: Sequence[str]) -> list[str]:
    names = [re.sub(r"[\s-]+", "_", cell.strip().strip('"').strip().lower()) for cell in header]
    for name, aliases in ALIASES.items():
        if found := next((alias for alias in (name, *aliases) if alias in names), None):
            names[names.index(found)] = name
    return names


def _find_header(candidates: Sequence[Sequence[str]], required: Collection[str]) -> int:
    """Which candidate names the most known columns. Titles and notes name fewer."""
    named = [set(_column_names(cells)) for cells in candidates] or [set()]
    ranks = [(len(names & {*required}), len(names & {*ALIASES})) for names in named]
    if not max(ranks)[0]:
        raise UserError(f"found no header row. It should name the columns {', '.join(required)}.")
    return ranks.index(max(ranks))


def _to_frame(rows: list[Row], required: Sequence[str]) -> pd.DataFrame:
    names = _column_names(rows[0][1])
    for name in {*required, *ALIASES}:
        if names.count(name) > 1:
            raise UserError(f"two columns are called {name}.")
    if missing := [name for name in required if name not in names]:
        raise UserError(f"found no {missing[0]} column, only {', '.join(filter(None, names))}.")
    width = len(names)
    body = {}
    for line, raw in rows[1:]:
        cells = [cell.strip() for cell in raw]
        if any(cells[width:]):
            raise UserError(
                f"line {line} has {len(cells)} cells and the header has {width}. "
                "A cell that holds the separator needs quotes around it."
            )
        if any(cells) and raw != rows[0][1]:  # joined files repeat their header
            body[line] = cells[:width] + [""] * (width - len(cells))
    frame = pd.DataFrame(list(body.values()), index=list(body), columns=names, dtype="str")
    return frame.loc[:, (frame.columns != "") & ~frame.columns.duplicated()]
