"""The entry point. Commands import what they need when they run, so that help is instant."""

import gc
import os
import sys

import typer

from subjectivity.cli import (
    comparing,
    crossvalidating,
    exporting,
    files,
    labels,
    managing,
    predicting,
    running,
    scoring,
    serving,
    sheets,
    submitting,
    summarising,
)
from subjectivity.errors import UserError
from subjectivity.progress import show_log

app = typer.Typer(
    help="Train, judge and run models that tell opinion (SUBJ) from factual reporting (OBJ).",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode="markdown",
)
for commands in (predicting, summarising, serving, managing, running, exporting):
    app.add_typer(commands.app)
for commands in (files, scoring, crossvalidating, comparing, submitting):
    app.add_typer(commands.app)
app.add_typer(labels.app, name="labels")
app.add_typer(sheets.errors, name="errors")
app.add_typer(sheets.ratings, name="ratings")
app.add_typer(managing.caches, name="cache")


def main() -> None:
    """Run the command line."""
    gc.set_threshold(100_000)  # imports make many objects, and hardly any garbage
    show_log()
    try:
        try:
            app()
        finally:
            _flush()
    except BrokenPipeError:  # the reader has had enough, as `head` does
        sys.exit(1)
    except (UserError, OSError) as error:
        sys.exit(f"Error: {error}")


def _flush() -> None:
    """Let standard output fail here, and not again when Python shuts down."""
    try:
        if sys.stdout:
            sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise
