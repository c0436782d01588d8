"""The `evaluate` params."""

from typing import Annotated

from pydantic import Field, PositiveInt

from subjectivity.schema import Section


class EvaluateParams(Section):
    """How scores are bounded and errors analysed."""

    resamples: Annotated[int, Field(ge=100, le=100_000)]
    confidence: Annotated[float, Field(gt=0, lt=1)]
    examples: PositiveInt
    cues: str
    reviews: str
    categories: Annotated[list[str], Field(min_length=1)]
