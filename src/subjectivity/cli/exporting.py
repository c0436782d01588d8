"""`export`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from subjectivity.cli.options import ModelOption, data_params
from subjectivity.cli.output import show_table
from subjectivity.errors import UserError
from subjectivity.pipeline import paths

if TYPE_CHECKING:
    import pandas as pd

    from subjectivity.experiments.runs import Run

app = typer.Typer()


@app.command()
def export(
    output: Annotated[Path, typer.Option("--output", "-o", help="A new folder.")],
    model: ModelOption = None,
    dev: Annotated[
        Path | None, typer.Option(help="Labelled sentences to check on. Default: the run's dev.")
    ] = None,
    format_: Annotated[
        Literal["openvino", "transformers"],
        typer.Option("--format", help="Fast and without torch, or for transformers.pipeline."),
    ] = "openvino",
) -> None:
    """Write a self-contained copy of a model, and check that its answers on dev stay."""
    import pandas as pd

    from subjectivity.experiments.stored_models import find_model

    found, run = find_model(model)
    rows = _dev_rows(dev, run, Path(found))
    from subjectivity.prediction.loading import open_model

    if format_ == "transformers":
        from subjectivity.export.transformers_folder import export as write
    else:
        from subjectivity.export.exporter import export as write
    checks = write(open_model(found), rows, output)
    show_table(pd.DataFrame(checks))
    print(f"Wrote {output}. Its README.md is the model card.")


def _dev_rows(file: Path | None, run: "Run | None", folder: Path) -> "pd.DataFrame":
    """The labelled rows of a file, else the run's dev, else that of the folder's own project."""
    from subjectivity.corpus.labels import LABELS
    from subjectivity.corpus.sources import open_corpus
    from subjectivity.experiments.runs import WORKSPACE, Run

    if file:
        whole = {"source": str(file), "languages": "all", "split": None}
        data = data_params(None, None).model_copy(update=whole)
        rows = open_corpus(data).read(data)
        rows = rows[rows["split"] == "dev"] if "dev" in set(rows["split"]) else rows
    else:
        projects = (root for root in (*folder.resolve().parents[:2], Path()) if _has_run(root))
        if not (run := run or next((Run(WORKSPACE, root) for root in projects), None)):
            raise UserError("An export checks itself. Name some labelled sentences with --dev.")
        rows = run.sentences().query("split == 'dev'")
        rows = rows.assign(label=rows["gold"])
    return rows[rows["label"].isin(LABELS)].reset_index(drop=True)


def _has_run(root: Path) -> bool:
    return (root / paths.SENTENCES).exists()
