"""`serve`."""

from typing import Annotated

import typer

from subjectivity.cli.inputs import load_detector
from subjectivity.cli.options import ModelOption, Precision, Recall, Threshold

app = typer.Typer()


@app.command()
def serve(
    model: ModelOption = None,
    host: Annotated[
        str, typer.Option(help="Others than this expose it, with no login.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535)] = 8000,
    allow_host: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="A name that it is reached by, as behind a proxy."),
    ] = None,
    allow_origin: Annotated[
        list[str] | None,
        typer.Option(metavar="ORIGIN", help="A site or browser extension that may call it."),
    ] = None,
    threshold: Threshold = None,
    precision: Precision = None,
    recall: Recall = None,
) -> None:
    """Serve a model over HTTP, with a page to paste articles into."""
    from subjectivity.service.access import Allowed
    from subjectivity.service.routes import create_app
    from subjectivity.service.server import run_server

    allowed = Allowed.parse(host, allow_host or [], allow_origin or [])
    detector = load_detector(model, threshold, precision, recall)
    detector.predict_article("One sentence. And another.")  # so that no request waits for a load
    run_server(create_app(detector, allowed=allowed), host, port)
