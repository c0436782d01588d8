"""The `evaluate` params."""

from typing import Annotated

from pydantic import Field, PositiveInt

from subjectivity.schema import Section


class IntervalParams(Section):
    """How scores are bounded."""

    resamples: Annotated[int, Field(ge=100, le=100_000)]
    confidence: Annotated[float, Field(gt=0, lt=1)]


class EvaluateParams(IntervalParams):
    """How scores are bounded and errors analysed."""

    examples: PositiveInt
    cues: str
    reviews: str
    categories: Annotated[list[str], Field(min_length=1)]
