"""Workbooks for people to read or fill in. Text stays text in them, even if it starts with `=`."""

import traceback
from collections.abc import Iterable, Mapping, Sequence
from datetime import date, datetime, time, timedelta
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

import xlsxwriter
from xlsxwriter.exceptions import FileCreateError
from xlsxwriter.utility import xl_range_abs

from subjectivity.errors import UserError
from subjectivity.files.formats import as_text
from subjectivity.files.outputs import whole

if TYPE_CHECKING:
    import pandas as pd

WIDE = ("sentence", "text", "source", "rewrite")
EXACT = 10**15  # a workbook rounds longer numbers
ANSWERS = "Answers"
TIME_FORMATS = {
    datetime: "yyyy-mm-dd hh:mm:ss",
    date: "yyyy-mm-dd",
    time: "hh:mm:ss",
    timedelta: "[h]:mm:ss",
}


def write_sheet(table: "pd.DataFrame", path: Path, questions: Mapping[str, Sequence[str]]) -> None:
    """Write a table, with an empty column and a drop-down list of answers for each question.

    A file that exists may hold someone's work, and is never replaced.
    """
    check_new_sheet(path)
    with whole(path) as file:
        rows = table.astype(object).where(table.notna(), None).itertuples(index=False)
        fill_workbook(file, list(table.columns), rows, questions)


def check_new_sheet(path: Path) -> None:
    """Refuse a name that `write_sheet` would."""
    if path.suffix.lower() != ".xlsx":
        raise UserError(f"{path} should end in .xlsx")
    if path.exists():
        raise UserError(f"{path} exists. Give another name, or remove it first.")


def fill_workbook(
    path: Path,
    header: Sequence[str],
    rows: Iterable[Sequence[Any]],
    questions: Mapping[str, Sequence[str]] = {},
) -> None:
    """Write rows as they come."""
    # Packed in memory, so that a full disk meets one plain write and no half-closed zip file.
    packed = BytesIO()
    with TemporaryDirectory() as scratch:
        options = {"constant_memory": True, "remove_timezone": True, "tmpdir": scratch}
        book = xlsxwriter.Workbook(packed, options)
        sheet = book.add_worksheet()
        count = _fill_sheet(book, sheet, [*header, *questions], rows)
        if questions:
            _add_lists(book, sheet, dict(enumerate(questions.values(), len(header))), count)
        try:
            book.close()
        except FileCreateError as error:
            traceback.clear_frames(error.args[0].__traceback__)  # ends the zip before its buffer
            raise error.args[0] from None
    path.write_bytes(packed.getbuffer())


def _fill_sheet(book: Any, sheet: Any, header: Sequence[str], rows: Iterable[Sequence[Any]]) -> int:
    """Returns the number of rows."""
    sheet.freeze_panes(1, 0)
    wrapped = book.add_format({"text_wrap": True, "valign": "top"})
    bold = book.add_format({"bold": True})
    timed = {kind: book.add_format({"num_format": code}) for kind, code in TIME_FORMATS.items()}
    for column, name in enumerate(header):
        sheet.set_column(column, column, 70 if name.lower() in WIDE else 20, wrapped)
        sheet.write_string(0, column, name, bold)
    number = 0
    for number, cells in enumerate(rows, 1):
        if any(_write_cell(sheet, number, n, cell, timed) for n, cell in enumerate(cells)):
            raise UserError(
                f"Row {number:,} does not fit: a workbook holds 1,048,575 rows, and 32,767 "
                "characters in a cell. Write another format."
            )
    return number


def _add_lists(book: Any, sheet: Any, answers: Mapping[int, Sequence[str]], rows: int) -> None:
    """The answers go on a hidden sheet, as a list in a rule holds 255 characters and no comma."""
    lists = book.add_worksheet(ANSWERS)
    lists.hide()
    for row, (column, choices) in enumerate(answers.items()):
        for n, choice in enumerate(choices):
            lists.write_string(row, n, choice)
        source = f"={ANSWERS}!{xl_range_abs(row, 0, row, max(len(choices) - 1, 0))}"
        rule = {"validate": "list", "source": source}
        sheet.data_validation(1, column, max(rows, 1), column, rule)


def _write_cell(sheet: Any, row: int, column: int, cell: object, timed: Mapping[type, Any]) -> int:
    """Returns 0 if the cell fits."""
    is_too_early = isinstance(cell, date) and not cell.year > 1900
    if isinstance(cell, date | time | timedelta) and not is_too_early:
        style = next(style for kind, style in timed.items() if isinstance(cell, kind))
        return sheet.write_datetime(row, column, cell, style)
    if isinstance(cell, int | float) and abs(cell) < EXACT:
        return sheet.write(row, column, cell)
    return sheet.write_string(row, column, text) if (text := as_text(cell)) else 0
