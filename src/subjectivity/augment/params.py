"""The `augment` params."""

from typing import Literal, Self, get_args
from urllib.parse import urlsplit

from pydantic import NonNegativeInt, model_validator

from subjectivity.llm.params import ApiParams, LocalParams
from subjectivity.schema import Section

Style = Literal[
    "normal",
    "subjective",
    "emotional",
    "propaganda",
    "derogatory",
    "exaggerated",
    "partisan",
    "prejudiced",
]
STYLES: tuple[str, ...] = get_args(Style)
NORMAL = "normal"


class AugmentParams(Section):
    """Which rewrites join the training split, and where they come from."""

    sampling: Literal["none", "over", "under"]
    style: Literal["all", Style]
    seed: NonNegativeInt
    generator: Literal["stored", "api", "local"]
    rewrites: str
    prompts: str
    max_calls: NonNegativeInt
    api: ApiParams
    local: LocalParams

    @model_validator(mode="after")
    def _generator_is_named(self) -> Self:
        if self.generator == "api" and not (self.api.base_url and self.api.model):
            raise ValueError("the api generator needs augment.api.base_url and augment.api.model.")
        if self.generator == "local" and not self.local.model:
            raise ValueError("the local generator needs augment.local.model.")
        if urlsplit(self.api.base_url or "").password:
            raise ValueError("augment.api.base_url holds a password. Use OPENAI_API_KEY instead.")
        return self
