"""`export` and `serve`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from subjectivity.cli.options import ModelOption, Precision, Recall, Threshold
from subjectivity.cli.output import show_table
from subjectivity.errors import UserError

if TYPE_CHECKING:
    import pandas as pd

    from subjectivity.runs.results import Run

app = typer.Typer()

MAX_HEAD = 300_000  # bytes of a request's line and headers: room for the longest sentence in a URL


@app.command()
def export(
    output: Annotated[Path, typer.Option("--output", "-o", help="A new folder.")],
    model: ModelOption = None,
    dev: Annotated[
        Path | None, typer.Option(help="Labelled sentences to check on. Default: the run's dev.")
    ] = None,
) -> None:
    """Write a self-contained, fast copy of a model, which predicts without torch."""
    import pandas as pd

    from subjectivity.runs.stored_models import find_model

    found, run = find_model(model)
    rows = _dev_rows(dev, run, Path(found))
    from subjectivity.serving import export as exporting
    from subjectivity.serving.loading import open_model

    checks = exporting.export(open_model(found), rows, output)
    show_table(pd.DataFrame(checks))
    print(f"Wrote {output}. Its README.md is the model card.")


@app.command()
def serve(
    model: ModelOption = None,
    host: Annotated[
        str, typer.Option(help="Others than this expose it, with no login.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535)] = 8000,
    threshold: Threshold = None,
    precision: Precision = None,
    recall: Recall = None,
) -> None:
    """Serve a model over HTTP, with a page to paste articles into."""
    import uvicorn

    from subjectivity.runs.stored_models import find_model
    from subjectivity.serving.detector import Detector
    from subjectivity.serving.service import create_app

    found, _ = find_model(model)
    detector = Detector.load(found, threshold=threshold, precision=precision, recall=recall)
    detector.predict_article("One sentence. And another.")  # so that no request waits for a load
    uvicorn.run(
        create_app(detector),
        host=host,
        port=port,
        access_log=False,  # it would keep the sentences of GET requests
        h11_max_incomplete_event_size=MAX_HEAD,
    )


def _dev_rows(file: Path | None, run: "Run | None", folder: Path) -> "pd.DataFrame":
    """The labelled rows of a file, else the run's dev, else that of the folder's own project."""
    from subjectivity.corpus.params import DataParams
    from subjectivity.corpus.sources import open_corpus
    from subjectivity.runs.results import WORKSPACE, Run
    from subjectivity.scores import LABELS

    if file:
        data = DataParams(source=str(file), languages="all")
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
    return (root / "reports/sentences.parquet").exists()
