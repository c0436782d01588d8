"""The params of a language model."""

from typing import Annotated, Self
from urllib.parse import urlsplit

from pydantic import (
    Field,
    JsonValue,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    model_validator,
)

from subjectivity.schema import Section


class ApiParams(Section):
    """An OpenAI-compatible endpoint. Its key is never a param."""

    base_url: Annotated[str, Field(pattern="^https?://")] | None
    model: str | None
    concurrency: Annotated[int, Field(ge=1, le=256)]
    timeout: PositiveFloat
    options: dict[str, JsonValue]


class LocalParams(Section):
    """A Hugging Face model that writes text."""

    model: str | None
    batch_size: PositiveInt
    temperature: NonNegativeFloat
    max_new_tokens: PositiveInt


class GeneratorParams(Section):
    """Where a stage's answers come from, and how many calls it may make for them."""

    generator: str
    max_calls: NonNegativeInt
    api: ApiParams
    local: LocalParams

    @model_validator(mode="after")
    def _generator_is_named(self) -> Self:
        if self.generator == "api" and not (self.api.base_url and self.api.model):
            raise ValueError("the api generator needs api.base_url and api.model.")
        if self.generator == "local" and not self.local.model:
            raise ValueError("the local generator needs local.model.")
        if urlsplit(self.api.base_url or "").password:
            raise ValueError("api.base_url holds a password. Use OPENAI_API_KEY instead.")
        return self

    @property
    def is_live(self) -> bool:
        """Whether a language model is asked."""
        return self.generator in ("api", "local")
