"""The params of a language model."""

from typing import Annotated

from pydantic import Field, JsonValue, PositiveFloat, PositiveInt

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
    temperature: PositiveFloat
    max_new_tokens: PositiveInt
