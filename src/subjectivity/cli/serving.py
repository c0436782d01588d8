"""`serve`."""

from typing import Annotated

import typer

from subjectivity.cli.options import ModelOption, Precision, Recall, Threshold

app = typer.Typer()

MAX_HEAD = 300_000  # bytes of a request's line and headers: room for the longest sentence in a URL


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

    from subjectivity.experiments.stored_models import find_model
    from subjectivity.prediction.detector import Detector
    from subjectivity.service.routes import create_app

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
