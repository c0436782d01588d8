"""Workbooks for people to read or fill in. Text stays text in them, even if it starts with `=`."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date, time, timedelta
from pathlib import Path
from typing import TYPE_CHECKING, Any

import xlsxwriter
from xlsxwriter.exceptions import FileCreateError

from subjectivity.errors import UserError
from subjectivity.files.formats import as_text
from subjectivity.files.outputs import whole

if TYPE_CHECKING:
    import pandas as pd

WIDE = ("sentence", "text", "source", "rewrite")
EXACT = 10**15  # a workbook rounds longer numbers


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
    options = {"constant_memory": True, "remove_timezone": True}
    try:
        with xlsxwriter.Workbook(path, options) as book:
            sheet = book.add_worksheet()
            sheet.freeze_panes(1, 0)
            wrapped = book.add_format({"text_wrap": True, "valign": "top"})
            bold, dated = map(book.add_format, [{"bold": True}, {"num_format": "yyyy-mm-dd hh:mm"}])
            for column, name in enumerate([*header, *questions]):
                sheet.set_column(column, column, 70 if name.lower() in WIDE else 20, wrapped)
                sheet.write_string(0, column, name, bold)
            number = 1
            for number, cells in enumerate(rows, 1):
                if any(_write_cell(sheet, number, n, cell, dated) for n, cell in enumerate(cells)):
                    raise UserError(
                        f"Row {number:,} does not fit: a workbook holds 1,048,575 rows, and 32,767 "
                        "characters in a cell. Write another format."
                    )
            for column, answers in enumerate(questions.values(), len(header)):
                choices = {"validate": "list", "source": list(answers)}
                sheet.data_validation(1, column, number, column, choices)
    except FileCreateError as error:
        raise error.args[0] from None


def _write_cell(sheet: Any, row: int, column: int, cell: object, dated: object) -> int:
    """Returns 0 if the cell fits."""
    if isinstance(cell, date | time | timedelta):
        return sheet.write_datetime(row, column, cell, dated)
    if isinstance(cell, int | float) and abs(cell) < EXACT:
        return sheet.write(row, column, cell)
    return sheet.write_string(row, column, text) if (text := as_text(cell)) else 0
