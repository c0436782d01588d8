"""Splits and joins delimited text, without losing a row to a stray quotation mark."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import TextIO

from subjectivity.errors import UserError

Row = tuple[int, list[str]]  # the line on which a row starts, and its cells

MAX_LINE = 10_000_000  # characters, of a cell that spans lines too
_BUFFER = 2**16  # characters

# A cell in CSV quotes, or else anything up to the next tab. A bare quotation mark that opens on
# one row and closes on a later one has a tab between the two, so it is not taken for a cell.
_TSV_CELL = re.compile(r'("(?:[^"\t]++|"")*+"|"(?:[^"\n]++|"")*+"|[^\t\n]*)(\t|\n|\Z)')
_LINE = re.compile(r"([^\t\n]*)(\t|\n|\Z)")  # a single column has no tab to tell them apart
_BARE_LINE = re.compile(r'([^"\n]*+)\n')  # most lines, which are split at once
_QUOTED = re.compile(r'"(?:[^"]++|"")*+"')
_WRAPPED = re.compile(rf"({_QUOTED.pattern})(\t|\n|\Z)")
_STILL_OPEN = re.compile(r'"(?:[^"]++|"")*+\Z')
_NEEDS_QUOTES = re.compile('["\t\n]')
_NEEDS_WRAPPING = {separator: re.compile(f'["\r\n{separator}]') for separator in "\t,"}
_FORMULA = re.compile(r"(?!-\d+(\.\d+)?(e[+-]\d+)?\Z)['\s]*+[=+@-]")  # not a negative number


def write_delimited(
    file: TextIO, separator: str, rows: Iterable[Iterable[str]], composed: bool
) -> None:
    """Write CSV or TSV. In a `composed` table, an apostrophe keeps a cell from being a formula."""
    # Before Python 3.13, the csv module leaves a lone carriage return bare, which splits its row.
    needs_wrapping = _NEEDS_WRAPPING[separator].search

    def written(cell: str) -> str:
        if composed and _FORMULA.match(cell):
            cell = f"'{cell}"
        return '"' + cell.replace('"', '""') + '"' if needs_wrapping(cell) else cell

    file.writelines((separator.join(map(written, row)) or '""') + "\n" for row in rows)


def unguarded(cell: str) -> str:
    """A cell without the apostrophe that kept it from being a formula."""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell, 1) else cell


def split_top(lines: Sequence[str], separator: str) -> dict[int, Sequence[str]]:
    """A rough split of a file's first lines, each row under the number of lines before it."""
    if separator == "\t":
        return {n: line.rstrip("\n").split("\t") for n, line in enumerate(lines)}
    csv.field_size_limit(max(MAX_LINE, csv.field_size_limit()))
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    rows: dict[int, Sequence[str]] = {}
    with suppress(csv.Error):
        while (line := reader.line_num) < len(lines):
            rows[line] = next(reader)
    return rows


def split_csv(lines: Iterator[str], separator: str, first_line: int) -> Iterator[Row]:
    """The rows of text that is quoted as CSV should be."""
    csv.field_size_limit(max(MAX_LINE, csv.field_size_limit()))
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    line = first_line
    try:
        for cells in reader:
            yield line, cells
            line = first_line + reader.line_num
    except csv.Error as error:
        raise UserError(
            f"line {line}: a quotation mark is not closed or not escaped ({error}). "
            "Wrap the cell in quotes and double those inside it, or separate cells with tabs."
        ) from error


def split_tsv(lines: Callable[[], Iterator[str]], first_line: int) -> Iterator[Row]:
    """The rows of text that starts with its header, whether its quotes are escaped or bare."""
    always = _quotes_are_wrapping(_raw_rows(lines(), first_line))

    def unquote(cell: str) -> str:
        if _QUOTED.fullmatch(cell) and (always or _NEEDS_QUOTES.search(cell[1:-1])):
            return cell[1:-1].replace('""', '"')
        return cell

    width = 0
    for number, cells in _raw_rows(lines(), first_line):
        width = width or len(cells)
        if len(cells) < width == len(plain := "\t".join(cells).split("\t")):
            cells = plain  # bare marks in two cells, and not one cell with a tab in it
        yield number, [unquote(cell) for cell in cells]


def _raw_rows(lines: Iterator[str], line: int) -> Iterator[Row]:
    """Cells with their quotes. The buffer grows while a cell that may span lines is open."""
    text, at, more = next(lines, ""), 0, True
    pattern = _TSV_CELL if "\t" in text else _LINE
    row: Row = (line, [])
    while True:
        while more and (
            at == len(text) or (len(text) - at <= MAX_LINE and _STILL_OPEN.match(text, at))
        ):
            parts, wanted = [text[at:]], max(_BUFFER, len(text) - at)
            while wanted > 0 and (more := bool(part := next(lines, ""))):
                parts.append(part)
                wanted -= len(part)
            text, at = "".join(parts), 0
        if not row[1] and (bare := _BARE_LINE.match(text, at)):
            yield line, bare[1].split("\t")
            at, line = bare.end(), line + 1
            row = (line, [])
            continue
        match = pattern.match(text, at)
        assert match  # it can match nothing at the end
        wrapped = _WRAPPED.match(text, at) if pattern is _TSV_CELL else None
        if wrapped and _holds_paragraphs(wrapped[1], len(row[1])):
            match = wrapped
        row[1].append(match[1])
        at, line = match.end(), line + match[0].count("\n")
        if match[2] != "\t":
            yield row
            row = (line, [])
        if not match[2]:
            return


def _holds_paragraphs(quoted: str, column: int) -> bool:
    """Whether the marks span a line with too few tabs to be a row, and so are not bare."""
    inner = quoted.split("\n")[1:]
    tabs = [line.count("\t") for line in inner if line.strip()]
    return any(count < column for count in tabs) or 0 in tabs[:-1]


def _quotes_are_wrapping(rows: Iterator[Row]) -> bool:
    """Whether the marks of `"a plain cell"` were added by the program that wrote the file.

    They are a quotation, unless the file quotes its header too (as R does), or exactly those
    cells that hold a comma (as Excel does).
    """
    if any(_QUOTED.fullmatch(cell) for cell in next(rows)[1]):
        return True
    wrapped = 0
    for cell in (c for _, cells in rows for c in cells if not _NEEDS_QUOTES.search(c[1:-1])):
        if bool(_QUOTED.fullmatch(cell)) != ("," in cell):
            return False
        wrapped += "," in cell
    return wrapped > 1
