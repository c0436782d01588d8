"""The HTTP service. It takes text and files only, and never fetches anything."""

import asyncio
from collections.abc import Sequence, Sized
from dataclasses import replace
from typing import Annotated

from fastapi import FastAPI, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.types import ASGIApp

from subjectivity.corpus.metrics import Floats
from subjectivity.documents.pages import article_text, looks_like_html
from subjectivity.errors import TooLargeError, UserError
from subjectivity.prediction.checks import check_sentences, check_text, is_missing, split_checked
from subjectivity.prediction.detector import Detector
from subjectivity.prediction.explanations import trials, weigh_words
from subjectivity.prediction.results import Article, Word
from subjectivity.service.access import Access, Allowed
from subjectivity.service.admission import MAX_BODY, Admission, busy, refusal
from subjectivity.service.batcher import Batcher, OverloadError
from subjectivity.service.bodies import (
    Analysis,
    Download,
    Layout,
    Paragraph,
    PlacedVerdict,
    Predictions,
    Question,
    Refusal,
    Sentences,
    Text,
    Verdict,
)
from subjectivity.service.pages import add_pages
from subjectivity.service.tracing import hide_queries
from subjectivity.service.transfers import MEDIA_TYPES, Format, result_file, uploaded_text

MAX_SENTENCES = 10_000  # in a request
MAX_LINES = 50_000  # of an article
CAPACITY = 2_000_000  # characters that may wait for the model
_FILE = {
    "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}
}


def create_app(
    detector: Detector, capacity: int = CAPACITY, allowed: Allowed | None = None
) -> ASGIApp:
    """The service around one detector."""
    app = FastAPI(
        title="subjectivity",
        summary="Tells opinion from reporting.",
        docs_url=None,
        redoc_url=None,
        responses={"4XX": {"model": Refusal}},
        telemetry={"logs": False},  # they hold the messages of errors, which can quote text
    )
    batcher = Batcher(detector.score, capacity)
    one_file = asyncio.Lock()  # a file can unpack to far more than its size

    def at(threshold: float | None) -> Detector:
        return detector if threshold is None else replace(detector, threshold=threshold)

    async def score(sentences: Sequence[str]) -> Floats:
        _check_count(sentences)
        check_sentences(sentences)  # here, so that a bad one cannot fail a shared batch
        with batcher.room(sum(map(len, sentences)) + len(sentences)):
            return await batcher.probabilities(sentences)

    async def analyse(text: str, judge: Detector = detector, *, may_be_html: bool) -> Article:
        with batcher.room(len(text)):
            if may_be_html:
                text = await run_in_threadpool(_readable, text)
            pieces = await run_in_threadpool(split_checked, text)
            _check_count(pieces)
            probabilities = await batcher.probabilities([piece.scored for piece in pieces])
        return judge.assembled(text, pieces, probabilities)

    @app.post("/predict")
    async def predict(body: Sentences) -> Predictions:
        """Label a batch of sentences."""
        predictions = detector.labelled(body.sentences, await score(body.sentences))
        return Predictions(predictions=predictions, threshold=detector.threshold)

    @app.post("/article")
    async def article(body: Text) -> Analysis:
        """Split an article into sentences, and label each. HTML is read as a page."""
        found = await analyse(body.text, may_be_html=True)
        return await run_in_threadpool(_analysis, found, detector)

    @app.post("/explain")
    async def explain(body: Question) -> list[Word]:
        """Weigh each word of a sentence by leaving it out."""
        check_sentences([body.text])
        if is_missing(body.text):
            return []
        return weigh_words(body.text, await score(trials(body.text)), at(body.threshold).threshold)

    @app.post("/document", openapi_extra={"requestBody": _FILE})
    async def document(name: Annotated[str, Query(max_length=255)], request: Request) -> Text:
        """Give the text of a file that holds one article. The body is the file."""
        async with one_file:
            return Text(text=await run_in_threadpool(uploaded_text, name, await request.body()))

    @app.post("/download/{format}", response_class=Response, responses={200: _FILE})
    async def download(format: Format, body: Download) -> Response:
        """Give an article's result as a table of its sentences, or as the shaded article."""
        judge = at(body.threshold)
        found = await analyse(body.text, judge, may_be_html=True)
        content = await run_in_threadpool(result_file, body.name, found, judge, format)
        headers = {"Content-Disposition": f"attachment; filename=opinion.{format}"}
        return Response(content, headers=headers, media_type=MEDIA_TYPES[format])

    @app.get("/predict_subjectivity")
    async def predict_subjectivity(sentence: str) -> Verdict:
        """Label one sentence, as DW's service does."""
        return Verdict.of(detector.labelled([sentence], await score([sentence]))[0])

    @app.post("/predict_subjectivity_on_texts")
    async def predict_subjectivity_on_texts(body: Paragraph) -> list[PlacedVerdict]:
        """Label an article's sentences, as DW's service does. Offsets count in the text as sent."""
        return [
            PlacedVerdict(**dict(Verdict.of(s)), id=str(n), start_index=s.start, end_index=s.end)
            for n, s in enumerate((await analyse(body.paragraph, may_be_html=False)).sentences)
        ]

    @app.get("/health")
    async def health() -> dict[str, str | int]:
        """Answers even under load, with the characters that are waiting."""
        return {"status": "ok", "waiting": batcher.load}

    add_pages(app, detector)
    app.add_middleware(Admission)
    app.add_middleware(Access, allowed or Allowed())  # the last one added comes first
    for kind in (UserError, OverloadError, RequestValidationError):
        app.add_exception_handler(kind, _refusal)
    return hide_queries(app)


def _readable(text: str) -> str:
    check_text(text, "The article", MAX_BODY)
    text = article_text(text) if looks_like_html(text) else text
    # A line without a word is no sentence, but it is a paragraph to lay out.
    _check_count([line for line in text.splitlines() if line.strip()], "lines", MAX_LINES)
    return text


def _analysis(article: Article, detector: Detector) -> Analysis:
    return Analysis(
        text=article.text,
        paragraphs=list(Layout.of(article)),
        sentences=article.sentences,
        opinion_share=article.opinion_share,
        threshold=detector.threshold,
        model=detector.name,
    )


def _check_count(parts: Sized, name: str = "sentences", limit: int = MAX_SENTENCES) -> None:
    if len(parts) > limit:
        raise TooLargeError(f"The request has over {limit:,} {name}. Send it in parts.")


async def _refusal(_: Request, error: Exception) -> JSONResponse:
    if isinstance(error, OverloadError):
        return busy()
    if isinstance(error, RequestValidationError):  # FastAPI's own answer would repeat the input
        first = error.errors()[0]
        return refusal(422, f"{'.'.join(map(str, first['loc']))}: {first['msg']}")
    return refusal(413 if isinstance(error, TooLargeError) else 422, str(error))
