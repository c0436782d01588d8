"""`predict`."""

import shutil
import sys
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Annotated

import typer

from subjectivity.cli.options import Column, ModelOption, Precision, Recall, Threshold, columns_of
from subjectivity.errors import UserError

if TYPE_CHECKING:
    from subjectivity.prediction.folders import Order
    from subjectivity.prediction.results import Article
    from subjectivity.prediction.tables import Labeller

app = typer.Typer()

STDIN = "standard input"


@app.command()
def predict(
    files: Annotated[
        list[Path] | None,
        typer.Argument(
            help="Articles (text or HTML), tables, or a folder of tables. `-` is stdin."
        ),
    ] = None,
    text: Annotated[list[str] | None, typer.Option(help="A sentence or an article.")] = None,
    model: ModelOption = None,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output", "-o", help="A .tsv, .csv, .jsonl, .parquet or .xlsx, or a folder."
        ),
    ] = None,
    threshold: Threshold = None,
    precision: Precision = None,
    recall: Recall = None,
    explain: Annotated[bool, typer.Option("--explain", help="Mark the decisive words.")] = False,
    column: Column = None,
    scheduler: Annotated[
        str | None, typer.Option(help="A Dask scheduler's address, to share out a folder.")
    ] = None,
) -> None:
    """Label sentences, articles or tables. With no file and no text, it reads standard input."""
    from subjectivity.experiments.stored_models import find_model
    from subjectivity.prediction.detector import Detector
    from subjectivity.prediction.folders import Order
    from subjectivity.prediction.tables import Labeller

    files = files or ([] if text else [Path("-")])
    for file in files:
        if str(file) != "-" and not file.exists():
            raise UserError(f"{file} does not exist. For a sentence, use --text.")
        if output and output.exists() and file.exists() and output.samefile(file):
            raise UserError(f"{output} is an input. Name another output.")
    if files == [Path("-")] and sys.stdin.isatty():
        raise UserError("Name a file, give --text, or pipe something in.")
    found, _ = find_model(model)
    choice = {"threshold": threshold, "precision": precision, "recall": recall}
    if scheduler or any(file.is_dir() for file in files):
        if len(files) != 1 or not files[0].is_dir() or text or not output:
            raise UserError("A folder goes alone, with -o FOLDER, and --scheduler needs one.")
        found = str(Path(found).resolve()) if Path(found).exists() else found
        folders = files[0].resolve(), output.resolve()
        order = Order(found, tuple(choice.items()), columns_of(column), explain, *folders)
        _predict_folder(order, scheduler)
        return
    with ExitStack() as stack:
        named = [_rereadable(file, stack) for file in files]
        labeller = Labeller(Detector.load(found, **choice), columns_of(column), explain)
        _predict_files(labeller, named, text or [], output)


def _predict_files(
    labeller: "Labeller", files: list[tuple[Path, str]], texts: list[str], output: Path | None
) -> None:
    from subjectivity.cli.terminal import show_article, show_rows
    from subjectivity.files.tables import reading
    from subjectivity.files.writers import write_text_rows
    from subjectivity.prediction.inputs import kind_of, read_article

    kinds = [kind_of(path, labeller.columns) for path, _ in files]
    coloured = sys.stdout.isatty() and not output

    def articles() -> Iterator[tuple[str, "Article"]]:
        yield from (("text", labeller.detector.predict_article(text)) for text in texts)
        for (path, name), kind in zip(files, kinds, strict=True):
            text = read_article(path, kind, name)
            with reading(name):
                article = labeller.detector.predict_article(text)
            yield name, article

    if "table" in kinds:
        if texts or set(kinds) != {"table"}:
            raise UserError("Tables and articles give different columns. Predict them apart.")
        labelled = labeller.tables(files)
    elif coloured:
        for name, article in articles():
            show_article(name, article, labeller.detector if labeller.explain else None)
        return
    else:
        labelled = labeller.articles(articles())
    if output:
        labelled.write(output)
    elif coloured:
        show_rows(labelled)
    else:
        sys.stdout.reconfigure(encoding="utf-8", newline="")  # type: ignore[union-attr]
        suffix = files[0][0].suffix.lower() if files else ""
        write_text_rows(sys.stdout, suffix, labelled.header, labelled.rows)


def _predict_folder(order: "Order", scheduler: str | None) -> None:
    from subjectivity.prediction.folders import predict_folder

    for name, skipped in predict_folder(order, scheduler):
        print(f"{name}: {'finished before, skipped' if skipped else 'done'}", file=sys.stderr)


def _rereadable(file: Path, stack: ExitStack) -> tuple[Path, str]:
    """A file and its name. A pipe is kept in a temporary one, since tables are read twice."""
    from subjectivity.prediction.inputs import suffix_of

    if str(file) != "-" and file.is_file():
        return file, str(file)
    pipe = sys.stdin.buffer if str(file) == "-" else stack.enter_context(file.open("rb"))
    top = pipe.read(100)
    kept = Path(stack.enter_context(TemporaryDirectory()), "input" + suffix_of(top))
    with kept.open("wb") as copy:
        copy.write(top)
        shutil.copyfileobj(pipe, copy)
    return kept, STDIN if str(file) == "-" else str(file)
