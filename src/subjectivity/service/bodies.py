"""What the routes take and give."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import BaseModel, Field, model_validator

from subjectivity.corpus.labels import SUBJ
from subjectivity.errors import UserError
from subjectivity.prediction.results import Article, Prediction, Sentence
from subjectivity.prediction.shading import paragraphs

Threshold = Annotated[float | None, Field(ge=0, le=1)]


class Body(BaseModel):
    """The body of a request."""

    @model_validator(mode="before")
    @classmethod
    def _free_unknown_fields(cls, parsed: object) -> object:
        """FastAPI holds the parsed JSON until the answer, and it can be thirty times its text."""
        if isinstance(parsed, dict):
            for key in parsed.keys() - cls.model_fields.keys():
                del parsed[key]
        return parsed


class Sentences(Body):
    """Sentences, each of which is judged by itself."""

    sentences: list[str] = Field(fail_fast=True)


class Text(Body):
    """An article, as plain text or as a web page's source."""

    text: str


class Question(Body):
    """One sentence. The threshold sets its label, and so which words are decisive."""

    text: str
    threshold: Threshold = None


class Download(Text):
    """An article, what to call it, and any threshold to use in place of the service's."""

    name: str = Field("article", max_length=255)
    threshold: Threshold = None


class Paragraph(Body):
    """An article, as DW's service takes it."""

    paragraph: str


class Refusal(BaseModel):
    """Why a request was refused."""

    detail: str


class Predictions(BaseModel):
    """One prediction for each sentence, in their order. A blank sentence gets nulls."""

    predictions: list[Prediction]
    threshold: float


class Layout(BaseModel):
    """A paragraph's place in the text, and the direction of its main script."""

    start: int
    end: int
    direction: str

    @classmethod
    def of(cls, article: Article) -> Iterator["Layout"]:
        """The paragraphs that the shaded article has."""
        end = 0
        for paragraph in paragraphs(article):
            text = "".join(p if isinstance(p, str) else p.sentence for p in paragraph.parts)
            start = article.text.index(text, end)
            end = start + len(text)
            yield cls(start=start, end=end, direction=paragraph.direction)


class Analysis(BaseModel):
    """An article's sentences. Offsets count the Unicode characters of its text, as given here."""

    text: str
    paragraphs: list[Layout]
    sentences: list[Sentence]
    opinion_share: float | None
    threshold: float
    model: str


class Verdict(BaseModel):
    """A label as DW's service gives it. The score is the probability of that label."""

    sentence: str
    label: Literal["Subjective", "Not-subjective"]
    score: float

    @classmethod
    def of(cls, prediction: Prediction) -> "Verdict":
        """The same answer in DW's terms, which have none for a blank sentence."""
        p, sentence = prediction.probability, prediction.sentence
        if p is None or sentence is None:
            raise UserError("The sentence is blank.")
        if prediction.label == SUBJ:
            return cls(sentence=sentence, label="Subjective", score=p)
        return cls(sentence=sentence, label="Not-subjective", score=1 - p)


class PlacedVerdict(Verdict):
    """A verdict on one sentence of a paragraph."""

    id: str
    start_index: int
    end_index: int
