"""`predict`."""

import sys
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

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
from subjectivity.errors import UserError

if TYPE_CHECKING:
    from subjectivity.prediction.inputs import Failures, Split, TextTable
    from subjectivity.prediction.tables import Labeller

app = typer.Typer()


@app.command()
def predict(
    files: Annotated[
        list[Path] | None,
        typer.Argument(help="Articles, tables, or folders and zips of them. `-` is stdin."),
    ] = None,
    text: Annotated[list[str] | None, typer.Option(help="A sentence or an article.")] = None,
    model: ModelOption = None,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            help="A .tsv, .csv, .jsonl, .parquet or .xlsx, shaded .html, or a folder.",
        ),
    ] = None,
    threshold: Threshold = None,
    precision: Precision = None,
    recall: Recall = None,
    explain: Annotated[bool, typer.Option("--explain", help="Mark the decisive words.")] = False,
    rows: RowsOption = None,
    per_sentence: Annotated[
        bool, typer.Option("--per-sentence", help="From a table of articles, give the sentences.")
    ] = False,
    column: Column = None,
    settings: DataSettings = None,
    encoding: Encoding = None,
    scheduler: Scheduler = None,
) -> None:
    """Label sentences, articles or tables. With no file and no text, it reads standard input."""
    from subjectivity.documents.document import Document
    from subjectivity.files.writers import WRITTEN_SUFFIXES
    from subjectivity.prediction.folders import predict_folder
    from subjectivity.prediction.inputs import Failures, Split, opened
    from subjectivity.prediction.tables import Labeller

    files, failures = files or ([] if text else [Path("-")]), Failures()
    is_file = output and (is_page(output) or output.suffix.lower() in WRITTEN_SUFFIXES)
    one_folder = len(files) == 1 and files[0].is_dir() and not text
    folder = output if one_folder and output and (output.is_dir() or not is_file) else None
    if scheduler and not folder:
        raise UserError("--scheduler shares out the files of one folder, and needs -o FOLDER.")
    columns = columns_of(column, data_params(settings, encoding) if files else None)
    with named_inputs(files, None if folder else output) as inputs:
        detector = load_detector(model, threshold, precision, recall)
        labeller = Labeller(detector, columns, explain, rows, per_sentence)
        if folder:
            for name, skipped in predict_folder(labeller, files[0], folder, failures, scheduler):
                print(
                    f"{name}: {'finished before, skipped' if skipped else 'done'}", file=sys.stderr
                )
        else:
            texts = [Split.of_source(Document("text", one)) for one in text or []]
            found = chain(texts, opened(inputs, columns, rows, failures, output))
            _predict(labeller, found, failures, output)
    failures.check()


def _predict(
    labeller: "Labeller",
    found: Iterator["TextTable | Split"],
    failures: "Failures",
    output: Path | None,
) -> None:
    from subjectivity.cli.terminal import show_article, show_rows
    from subjectivity.files.outputs import write_text
    from subjectivity.prediction.inputs import Split
    from subjectivity.prediction.tables import first_of

    first, detector = first_of(found, failures), labeller.detector
    found = chain([first], found)
    if output and is_page(output):
        from subjectivity.prediction.shading import shaded_page

        articles = list(labeller.predicted(found, failures))
        write_text(shaded_page(articles, detector.name, detector.threshold), output)
    elif output:
        labeller.inputs(found, failures).write(output)
    elif isinstance(first, Split) and sys.stdout.isatty():
        for name, article in labeller.predicted(found, failures):
            show_article(name, article, detector if labeller.explain else None)
    else:
        show_rows(
            labeller.inputs(found, failures), None if isinstance(first, Split) else first.path
        )
