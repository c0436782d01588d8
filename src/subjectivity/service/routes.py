"""The HTTP service. It takes text only, and never fetches anything."""

import asyncio
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles
from pydantic import BaseModel

from subjectivity.corpus.labels import SUBJ
from subjectivity.corpus.metrics import Floats
from subjectivity.errors import TooLargeError, UserError
from subjectivity.prediction.detector import Detector, check_sentences, split_checked
from subjectivity.prediction.explanations import trials, weigh_words
from subjectivity.prediction.results import Article, Prediction, Sentence, Word
from subjectivity.service.admission import Admission, busy
from subjectivity.service.batcher import Batcher, OverloadError

PAGE = Path(__file__).with_name("page")
MAX_SENTENCES = 10_000  # in a request
CAPACITY = 2_000_000  # characters that may wait for the model
_POLICY = {"Content-Security-Policy": "default-src 'self'; img-src data:; frame-ancestors 'none'"}


class Sentences(BaseModel):
    """Sentences, each of which is judged by itself."""

    sentences: list[str]


class Text(BaseModel):
    """An article, or for an explanation one sentence."""

    text: str


class Predictions(BaseModel):
    """One prediction for each sentence, in their order."""

    predictions: list[Prediction]
    threshold: float


class Analysis(BaseModel):
    """An article's sentences. Offsets count Unicode characters."""

    sentences: list[Sentence]
    opinion_share: float
    threshold: float


class Paragraph(BaseModel):
    """An article, as DW's service takes it."""

    paragraph: str


class Verdict(BaseModel):
    """A label as DW's service gives it. The score is the probability of that label."""

    sentence: str
    label: Literal["Subjective", "Not-subjective"]
    score: float

    @classmethod
    def of(cls, prediction: Prediction) -> "Verdict":
        """The same answer in DW's terms."""
        p, sentence = prediction.probability, prediction.sentence
        if prediction.label == SUBJ:
            return cls(sentence=sentence, label="Subjective", score=p)
        return cls(sentence=sentence, label="Not-subjective", score=1 - p)


class PlacedVerdict(Verdict):
    """A verdict on one sentence of a paragraph."""

    id: str
    start_index: int
    end_index: int


def create_app(detector: Detector, capacity: int = CAPACITY) -> FastAPI:
    """The service around one detector."""
    app = FastAPI(title="subjectivity", summary="Tells opinion from reporting.", redoc_url=None)
    batcher = Batcher(detector.probabilities, capacity)

    async def score(sentences: Sequence[str]) -> Floats:
        _check_count(sentences)
        check_sentences(sentences)  # here, so that a bad one cannot fail a shared batch
        with batcher.room(sum(map(len, sentences)) + len(sentences)):
            return await batcher.probabilities(sentences)

    async def analyse(text: str) -> Article:
        with batcher.room(len(text)):
            pieces = await asyncio.to_thread(split_checked, text)
            _check_count(pieces)
            probabilities = await batcher.probabilities([piece.scored for piece in pieces])
        return detector.assembled(text, pieces, probabilities)

    @app.post("/predict")
    async def predict(body: Sentences) -> Predictions:
        """Label a batch of sentences."""
        predictions = detector.labelled(body.sentences, await score(body.sentences))
        return Predictions(predictions=predictions, threshold=detector.threshold)

    @app.post("/article")
    async def article(body: Text) -> Analysis:
        """Split an article into sentences, and label each."""
        found = await analyse(body.text)
        share, threshold = found.opinion_share, detector.threshold
        return Analysis(sentences=found.sentences, opinion_share=share, threshold=threshold)

    @app.post("/explain")
    async def explain(body: Text) -> list[Word]:
        """Weigh each word of a sentence by leaving it out."""
        check_sentences([body.text])
        return weigh_words(body.text, await score(trials(body.text)), detector.threshold)

    @app.get("/predict_subjectivity")
    async def predict_subjectivity(sentence: str) -> Verdict:
        """Label one sentence, as DW's service does."""
        return Verdict.of(detector.labelled([sentence], await score([sentence]))[0])

    @app.post("/predict_subjectivity_on_texts")
    async def predict_subjectivity_on_texts(body: Paragraph) -> list[PlacedVerdict]:
        """Label an article's sentences, as DW's service does."""
        return [
            PlacedVerdict(**dict(Verdict.of(s)), id=str(n), start_index=s.start, end_index=s.end)
            for n, s in enumerate((await analyse(body.paragraph)).sentences)
        ]

    @app.get("/health")
    async def health() -> dict[str, str | int]:
        """Answers even under load, with the characters that are waiting."""
        return {"status": "ok", "waiting": batcher.load}

    @app.get("/", include_in_schema=False)
    async def page() -> FileResponse:
        return FileResponse(PAGE / "index.html", headers=_POLICY)

    app.mount("/page", StaticFiles(directory=PAGE))
    app.add_middleware(Admission)
    for kind in (UserError, OverloadError, RequestValidationError):
        app.add_exception_handler(kind, _refusal)
    return app


def _check_count(sentences: Sequence[object]) -> None:
    if len(sentences) > MAX_SENTENCES:
        raise TooLargeError(f"The request has over {MAX_SENTENCES:,} sentences. Send it in parts.")


async def _refusal(_: Request, error: Exception) -> JSONResponse:
    if isinstance(error, OverloadError):
        return busy()
    if isinstance(error, RequestValidationError):  # FastAPI's own answer would repeat the input
        first = error.errors()[0]
        return JSONResponse({"detail": f"{'.'.join(map(str, first['loc']))}: {first['msg']}"}, 422)
    return JSONResponse({"detail": str(error)}, 413 if isinstance(error, TooLargeError) else 422)
