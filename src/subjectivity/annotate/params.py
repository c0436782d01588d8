"""The `annotate` params."""

from typing import Annotated, Literal

from pydantic import Field

from subjectivity.llm.params import GeneratorParams


class AnnotateParams(GeneratorParams):
    """Where the training sentences get a language model's scores from."""

    generator: Literal["none", "stored", "api", "local"]
    scores: str
    guidelines: str
    sentences_per_call: Annotated[int, Field(ge=1, le=200)]
