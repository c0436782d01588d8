"""The `data` and `preprocess` params."""

from typing import Annotated, Literal

from pydantic import Field

from subjectivity.schema import Language, Section
from subjectivity.text.params import Normalisation


class DataParams(Section):
    """Which corpus to use."""

    source: Annotated[str, Field(min_length=1)]
    languages: Literal["all"] | Annotated[list[Language], Field(min_length=1)]


class PreprocessParams(Section):
    """How sentences are cleaned."""

    drop_leaks: bool
    normalise: Normalisation
