"""Splits delimited text into rows without losing any to a stray quotation mark."""

import csv
import io
import re
from collections.abc import Iterator

from subjectivity.errors import UserError

Row = tuple[int, list[str]]  # the line on which a row starts, and its cells

# A cell in CSV quotes, or else anything up to the next tab. A bare quotation mark that opens on
# one row and closes on a later one has a tab between the two, so it is not taken for a cell.
_TSV_CELL = re.compile(r'("(?:[^"\t]|"")*+"|"(?:[^"\n]|"")*+"|[^\t\n]*)(\t|\n|\Z)')
_LINE = re.compile(r"([^\t\n]*)(\t|\n|\Z)")  # a single column has no tab to tell them apart
_QUOTED = re.compile(r'"(?:[^"]|"")*+"')
_NEEDS_QUOTES = re.compile('["\t\n]')


def split_csv(text: str, separator: str, first_line: int) -> Iterator[Row]:
    """The rows of text that is quoted as CSV should be."""
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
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


def split_tsv(text: str, line: int) -> list[Row]:
    """The rows of text that starts with its header, whether its quotes are escaped or bare."""
    pattern = _TSV_CELL if "\t" in text.partition("\n")[0] else _LINE
    rows: list[Row] = [(line, [])]
    for match in pattern.finditer(text):
        rows[-1][1].append(match[1])
        line += match[0].count("\n")
        if not match[2]:
            break
        if match[2] == "\n":
            rows.append((line, []))
    always = _quotes_are_wrapping(rows)

    def unquote(cell: str) -> str:
        if _QUOTED.fullmatch(cell) and (always or _NEEDS_QUOTES.search(cell[1:-1])):
            return cell[1:-1].replace('""', '"')
        return cell

    return [(number, [unquote(cell) for cell in cells]) for number, cells in rows]


def _quotes_are_wrapping(rows: list[Row]) -> bool:
    """Whether the marks of `"a plain cell"` were added by the program that wrote the file.

    They are a quotation, unless the file quotes its header too (as R does), or exactly those
    cells that hold a comma (as Excel does).
    """
    if any(_QUOTED.fullmatch(cell) for cell in rows[0][1]):
        return True
    plain = [c for _, cells in rows for c in cells if not _NEEDS_QUOTES.search(c[1:-1])]
    wrapped = [cell for cell in plain if _QUOTED.fullmatch(cell)]
    return len(wrapped) > 1 and wrapped == [cell for cell in plain if "," in cell]
