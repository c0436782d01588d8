"""The options that several commands share."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from subjectivity.errors import UserError

if TYPE_CHECKING:
    from subjectivity.corpus.params import DataParams
    from subjectivity.files.columns import Columns

ModelOption = Annotated[
    str | None,
    typer.Option(
        "--model",
        "-m",
        help="A folder, run, Hugging Face name or `ready`. Default: the project's, else `ready`.",
    ),
]
Threshold = Annotated[float | None, typer.Option(help="SUBJ above this probability.")]
Precision = Annotated[float | None, typer.Option(help="Or the one with this precision on dev.")]
Recall = Annotated[float | None, typer.Option(help="Or the one with this recall on dev.")]
Column = Annotated[
    str | None, typer.Option(help="A table's sentences, if not `sentence` or `text`.")
]
SetParams = Annotated[
    list[str] | None, typer.Option("--set-param", "-S", help="Change a param: loss.gamma=2")
]
DataSettings = Annotated[
    list[str] | None,
    typer.Option("--set-param", "-S", help="Your columns or labels: data.columns.sentence=Satz"),
]
Encoding = Annotated[
    str | None, typer.Option(help="Of text files that are not Unicode, such as cp1252.")
]


def data_params(settings: list[str] | None, encoding: str | None) -> "DataParams":
    """The project's `data` params, if this is a project, with `-S` and `--encoding` laid over."""
    from subjectivity.corpus.params import DataParams
    from subjectivity.experiments.recipes import nested_settings
    from subjectivity.pipeline.params import merge
    from subjectivity.pipeline.paths import PARAMS, is_project
    from subjectivity.schema import read_yaml, validate

    changes = nested_settings(settings or [])
    if any(key != "data" or not isinstance(value, dict) for key, value in changes.items()):
        raise UserError("Here -S sets only data params, as in -S data.columns.sentence=Satz")
    values = {"source": ".", "languages": "all"}
    if is_project(Path()):
        values = read_yaml(PARAMS).get("data") or {}
    stated = {"encoding": encoding} if encoding else {}
    return validate(DataParams, merge(values, changes.get("data", {}) | stated), "data")


def columns_of(column: str | None, data: "DataParams | None" = None) -> "Columns":
    """What a table to predict must have. `--column` goes before `data.columns`."""
    from subjectivity.corpus.vocabulary import columns_for

    if column:
        return columns_for(["sentence"], data).insisting(sentence=column)
    return columns_for(["sentence"], data)
