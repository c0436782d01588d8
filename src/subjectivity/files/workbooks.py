"""The rows of the sheet that holds a workbook's table."""

import re
from collections.abc import Iterator, Sequence
from io import BytesIO
from itertools import islice
from pathlib import Path
from zipfile import BadZipFile, ZipFile, is_zipfile

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum
from xlsxwriter.utility import xl_col_to_name

from subjectivity.errors import TooLargeError, UserError
from subjectivity.files.columns import Columns
from subjectivity.files.formats import HEADER_WITHIN, Row, as_text
from subjectivity.files.headers import Grid, find_start

MAX_UNPACKED = 1_000_000_000  # bytes
SPARSE = 20  # times as many places as filled cells, in a sheet of over a million places

_CELL = re.compile(rb"""(<(?:\w+:)?c\s[^>]*?\br=["'])([A-Z]+)(\d+)(["'][^>]*(?<!/)>)""")
_EMPTY_ODS_ROWS = re.compile(
    rb'number-rows-repeated="\d{3,}"(?=[^>]*>(?:\s*<table:table-cell[^>]*/>)*\s*</table:table-row>)'
)


def workbook_rows(path: Path, columns: Columns) -> Iterator[Row]:
    """The header and all rows below it."""
    try:
        squeezed, lines = _squeezed(path) if is_zipfile(path) else (None, [])
        with CalamineWorkbook.from_object(squeezed or path) as book:
            sheets = {
                sheet.name: book.get_sheet_by_name(sheet.name, load_merged_cells=False)
                for sheet in book.sheets_metadata
                if sheet.visible == SheetVisibleEnum.Visible
            }
    except (CalamineError, BadZipFile) as error:
        raise ValueError(error) from error
    tops: dict[str, Grid] = {
        name: {n: list(map(as_text, row)) for n, row in enumerate(top)}
        for name, sheet in sheets.items()
        if sheet.height and (top := islice(sheet.iter_rows(), HEADER_WITHIN))
    }
    name = _sheet_with_table(tops, columns)
    start = find_start([tops[name]], columns)
    if start.made_header:
        yield 0, start.made_header
    for n, cells in islice(enumerate(sheets[name].iter_rows()), start.line, None):
        # A workbook has one type of number, which would turn the id 7 into 7.0.
        cells = [int(c) if isinstance(c, float) and c.is_integer() else c for c in cells]
        yield lines[n] if lines else n + 1, cells


def _sheet_with_table(tops: dict[str, Grid], columns: Columns) -> str:
    if not tops:
        raise UserError("the workbook is empty.")
    counts = {
        name: max((columns.count_in(row) for row in top.values() if columns.are_in(row)), default=0)
        for name, top in tops.items()
    }
    best = [name for name, count in counts.items() if count == max(counts.values())]
    if len(best) > 1 and counts[best[0]]:
        raise UserError(f"the sheets {', '.join(best)} each hold a table. Keep one in a file.")
    return best[0]


def _squeezed(path: Path) -> tuple[BytesIO | None, Sequence[int]]:
    """A copy of a sparse workbook without its empty rows and columns, and its rows' old numbers.

    calamine holds every place up to a sheet's last cell, so one stray cell could fill the memory.
    """
    with ZipFile(path) as book:
        if sum(part.file_size for part in book.infolist()) > MAX_UNPACKED:
            raise TooLargeError(f"this unpacks to over {MAX_UNPACKED // 10**9} GB. Save it as CSV.")
        if "content.xml" in book.namelist():
            content, gaps = _EMPTY_ODS_ROWS.subn(
                b'number-rows-repeated="1"', book.read("content.xml")
            )
            return _copy(book, {"content.xml": content}) if gaps else None, []
        sheets = {n: book.read(n) for n in book.namelist() if re.search(r"sheets/[^/]+\.xml$", n)}
        cells = (cell.group(2, 3) for xml in sheets.values() for cell in _CELL.finditer(xml))
        letters, numbers, count = {b"A"}, {1}, 0
        for letter, number in cells:
            letters.add(letter)
            numbers.add(int(number))
            count += 1
        across, down = sorted(letters, key=lambda name: (len(name), name)), sorted(numbers)
        width = sum((letter - 64) * 26**n for n, letter in enumerate(reversed(across[-1])))
        if width * down[-1] <= max(10**6, SPARSE * count):
            return None, []
        if len(across) * len(down) > max(10**7, SPARSE * count):
            raise TooLargeError("its cells are scattered too widely for a table. Keep the table.")
        column = {old: xl_col_to_name(n).encode() for n, old in enumerate(across)}
        row = {old: b"%d" % n for n, old in enumerate(down, 1)}

        def moved(cell: re.Match[bytes]) -> bytes:
            return cell[1] + column[cell[2]] + row[int(cell[3])] + cell[4]

        return _copy(book, {name: _CELL.sub(moved, xml) for name, xml in sheets.items()}), down


def _copy(book: ZipFile, changed: dict[str, bytes]) -> BytesIO:
    content = BytesIO()
    with ZipFile(content, "w") as copy:
        for name in book.namelist():
            copy.writestr(name, changed[name] if name in changed else book.read(name))
    content.seek(0)
    return content
