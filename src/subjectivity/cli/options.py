"""The options that several commands share."""

from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from subjectivity.files.columns import Columns

ModelOption = Annotated[
    str | None,
    typer.Option(
        "--model",
        "-m",
        help="A folder, experiment, submission or Hugging Face name. Default: the workspace's.",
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


def columns_of(column: str | None) -> "Columns":
    """What a table to predict must have."""
    from subjectivity.files.columns import Columns

    return Columns(["sentence"], {"sentence": column} if column else {}, insist=True)
