"""What `predict` and `summarise` share: their inputs, their output and their model."""

import shutil
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from subjectivity.errors import UserError

if TYPE_CHECKING:
    from subjectivity.prediction.detector import Detector

RowsOption = Annotated[
    Literal["articles", "sentences"] | None,
    typer.Option(help="What a table's rows are. Default: what most of its first rows are."),
]
Scheduler = Annotated[
    str | None, typer.Option(help="A Dask scheduler's address, to share out the work.")
]

STDIN = Path("-")


def load_detector(
    model: str | None, threshold: float | None, precision: float | None, recall: float | None
) -> "Detector":
    """The detector that the options name. An experiment's goes by the name that was typed."""
    from subjectivity.experiments.stored_models import find_model
    from subjectivity.prediction.detector import Detector

    found, run = find_model(model)
    detector = Detector.load(found, threshold=threshold, precision=precision, recall=recall)
    detector = replace(detector, name=model) if run and model else detector
    print(f"Model: {detector.name}, with the threshold {detector.threshold:.2f}.", file=sys.stderr)
    return detector


def is_page(output: Path) -> bool:
    """Whether an output is HTML."""
    return output.suffix.lower() in (".html", ".htm")


@contextmanager
def named_inputs(files: Sequence[Path], output: Path | None) -> Iterator[list[tuple[Path, str]]]:
    """Each input with its name, once it is clear that all exist and `output` replaces none."""
    from subjectivity.files.writers import WRITTEN_SUFFIXES
    from subjectivity.prediction.inputs import is_same_file

    if output and not (is_page(output) or output.suffix.lower() in WRITTEN_SUFFIXES):
        raise UserError(f"{output} should end in one of {', '.join(WRITTEN_SUFFIXES)}, .html.")
    for file in files:
        if file != STDIN and not file.exists():
            raise UserError(f"{file} does not exist. For a sentence, use `predict --text`.")
        if output and is_same_file(file, output):
            raise UserError(f"{output} is an input. Name another output.")
        if output and any(is_same_file(file, folder) for folder in output.resolve().parents):
            raise UserError(f"{output} lies in the input {file}. Name an output outside it.")
    if STDIN in files and sys.stdin.isatty():
        raise UserError("Name a file, give --text, or pipe something in.")
    with ExitStack() as stack:
        yield [_rereadable(file, stack) for file in files]


def _rereadable(file: Path, stack: ExitStack) -> tuple[Path, str]:
    """A pipe is kept in a temporary file, since readers go back to the start."""
    from subjectivity.prediction.formats import suffix_of

    if file != STDIN and (file.is_file() or file.is_dir()):
        return file, str(file)
    pipe = sys.stdin.buffer if file == STDIN else stack.enter_context(file.open("rb"))
    kept = Path(stack.enter_context(TemporaryDirectory()), "input")
    with kept.open("wb") as copy:
        shutil.copyfileobj(pipe, copy)
    name = "standard input" if file == STDIN else str(file)
    return kept.rename(kept.with_suffix(suffix_of(kept))), name
