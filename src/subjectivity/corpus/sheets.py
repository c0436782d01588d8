"""Workbooks for people to read or fill in. `read_table` reads them back."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import pandas as pd
import xlsxwriter

from subjectivity.errors import UserError


def write_sheet(table: pd.DataFrame, path: Path, questions: Mapping[str, Sequence[str]]) -> None:
    """Write a table, with an empty column and a drop-down list of answers for each question.

    Text stays text, even where it starts with `=`. A file that exists may hold someone's work,
    and is never replaced.
    """
    if path.suffix.lower() != ".xlsx":
        raise UserError(f"{path} should end in .xlsx")
    if path.exists():
        raise UserError(f"{path} exists. Give another name, or remove it first.")
    path.parent.mkdir(parents=True, exist_ok=True)
    options = {"strings_to_formulas": False, "strings_to_urls": False}
    with path.open("xb") as file, xlsxwriter.Workbook(file, options) as book:
        sheet = book.add_worksheet()
        wrapped = book.add_format({"text_wrap": True, "valign": "top"})
        sheet.write_row(0, 0, [*table.columns, *questions], book.add_format({"bold": True}))
        sheet.freeze_panes(1, 0)
        for column, (name, cells) in enumerate(table.items()):
            width = max([len(str(name)), *(len(str(cell)) for cell in cells)])
            sheet.set_column(column, column, min(width + 2, 70), wrapped)
            for row, cell in cells.reset_index(drop=True).dropna().items():
                write = sheet.write_string if isinstance(cell, str) else sheet.write
                write(row + 1, column, cell)
        for column, answers in enumerate(questions.values(), len(table.columns)):
            sheet.set_column(column, column, 26, wrapped)
            choices = {"validate": "list", "source": list(answers)}
            sheet.data_validation(1, column, max(1, len(table)), column, choices)
