"""`summarise`."""

import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from subjectivity.cli.inputs import RowsOption, Scheduler, is_page, load_detector, named_inputs
from subjectivity.cli.options import (
    Column,
    DataSettings,
    Encoding,
    ModelOption,
    Precision,
    Recall,
    Threshold,
    columns_of,
    data_params,
)

app = typer.Typer()


@app.command()
def summarise(
    files: Annotated[
        list[Path],
        typer.Argument(help="Tables of articles, articles, or folders and zips of them."),
    ],
    by: Annotated[
        list[str] | None,
        typer.Option(help="A column, or outlet, year, month, week, day, file or folder."),
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", help="An .html report, or a table such as .csv or .xlsx."),
    ] = None,
    model: ModelOption = None,
    threshold: Threshold = None,
    precision: Precision = None,
    recall: Recall = None,
    date_column: Annotated[
        str | None, typer.Option(help="A table's dates, if not `date` or the like.")
    ] = None,
    date_order: Annotated[
        Literal["dmy", "mdy"] | None, typer.Option(help="How to read a date such as 01/02/2024.")
    ] = None,
    rows: RowsOption = None,
    column: Column = None,
    settings: DataSettings = None,
    encoding: Encoding = None,
    scheduler: Scheduler = None,
) -> None:
    """Give the share of opinion in groups of articles, such as each outlet's or each month's."""
    from subjectivity.cli.terminal import show_rows, show_shares
    from subjectivity.files.outputs import write_text
    from subjectivity.prediction.inputs import Failures
    from subjectivity.prediction.summary import summarising
    from subjectivity.prediction.summary.grouping import Grouping
    from subjectivity.prediction.summary.items import read_items
    from subjectivity.text.language import loading_languages

    columns = columns_of(column, data_params(settings, encoding))
    grouping, failures = Grouping(by or [], date_column, date_order), Failures()
    with named_inputs(list({file.resolve(): file for file in files}.values()), output) as inputs:
        with loading_languages():
            detector = load_detector(model, threshold, precision, recall)
        items = read_items(inputs, columns, rows, grouping, failures, output)
        summary = summarising.summarise(detector, items, grouping, failures, scheduler)
    if output and is_page(output):
        from subjectivity.prediction.summary.report import render_report

        sources = [name for _, name in inputs]
        write_text(render_report(summary, detector, sources, failures), output)
    elif output:
        summary.table().write(output)
    elif sys.stdout.isatty():
        show_shares(summary.table())
    else:
        show_rows(summary.table())
    failures.check()
