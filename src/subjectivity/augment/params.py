"""The `augment` params."""

from typing import Literal, get_args

from pydantic import NonNegativeInt

from subjectivity.llm.params import GeneratorParams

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


class AugmentParams(GeneratorParams):
    """Which rewrites join the training split, and where they come from."""

    sampling: Literal["none", "over", "under"]
    style: Literal["all", Style]
    seed: NonNegativeInt
    generator: Literal["stored", "api", "local"]
    rewrites: str
    prompts: str
