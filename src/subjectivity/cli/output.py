"""How commands print."""

import json
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    import pandas as pd


class Format(StrEnum):
    """The forms of a table."""

    TEXT = "text"
    MARKDOWN = "markdown"
    LATEX = "latex"


FormatOption = Annotated[Format, typer.Option("--format", help="How to print tables.")]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def show_table(table: "pd.DataFrame", form: Format = Format.TEXT) -> None:
    """Print a table. In a pipe, no cell is wrapped or cut."""
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    from subjectivity.files.markup import as_text, latex, markdown

    if form != Format.TEXT:
        print(markdown(table) if form == Format.MARKDOWN else latex(table), end="\n\n")
        return
    header, *rows = as_text(table)
    columns = [Column(Text(name), overflow="fold") for name in header]
    drawn = Table(*columns, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for row in rows:
        drawn.add_row(*map(Text, row))
    Console(width=None if Console().is_terminal else 100_000).print(drawn, "")


def show_note(text: str, form: Format = Format.TEXT) -> None:
    """Print a paragraph, which in LaTeX is a comment."""
    print(f"% {text}" if form == Format.LATEX else text, end="\n\n")


def show_json(values: object) -> None:
    """Print JSON."""
    print(json.dumps(values, indent=2, ensure_ascii=False))


def records(table: "pd.DataFrame") -> object:
    """A table's rows, for `show_json`."""
    return json.loads(table.to_json(orient="records"))
