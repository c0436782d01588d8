"""The page, and the API's description for people. Neither loads anything from elsewhere."""

from pathlib import Path

from fastapi import FastAPI
from fastapi.responses import HTMLResponse
from fastapi.staticfiles import StaticFiles
from jinja2 import Environment, FileSystemLoader

from subjectivity.prediction.detector import Detector
from subjectivity.service.admission import MAX_FILE

_HERE = Path(__file__).parent
_POLICY = {"Content-Security-Policy": "default-src 'self'; img-src data:; frame-ancestors 'none'"}


def add_pages(app: FastAPI, detector: Detector) -> None:
    """Serve both, with their scripts and style."""
    templates = Environment(loader=FileSystemLoader(_HERE / "templates"), autoescape=True)

    def rendered(template: str, **values: object) -> HTMLResponse:
        html = templates.get_template(template).render(values, model=detector.name)
        return HTMLResponse(html, headers=_POLICY)

    @app.get("/", include_in_schema=False)
    async def page() -> HTMLResponse:
        return rendered("index.html", threshold=detector.threshold, max_file=MAX_FILE)

    @app.get("/docs", include_in_schema=False)
    async def docs() -> HTMLResponse:
        return rendered("docs.html", api=app.openapi())

    app.mount("/page", StaticFiles(directory=_HERE / "page"))
