"""The `data` and `preprocess` params."""

from typing import Annotated, Literal, Self

from pydantic import Field, field_validator, model_validator

from subjectivity.schema import Fraction, Language, Section
from subjectivity.text.params import Normalisation

Text = Annotated[str, Field(min_length=1)]


class SplitParams(Section):
    """The shares that are held out of a corpus which does not come in splits."""

    dev: Annotated[float, Field(gt=0)]
    dev_test: Fraction
    test: Fraction
    seed: int

    @model_validator(mode="after")
    def _leaves_training_rows(self) -> Self:
        if self.dev + self.dev_test + self.test > 0.9:
            raise ValueError("the shares should add up to 0.9 at most.")
        return self


class DataParams(Section):
    """Which corpus to use. A submission's params may lack the keys that have defaults here."""

    source: Text
    languages: Literal["all"] | Annotated[list[Language], Field(min_length=1)]
    extra: list[Text] = []
    columns: dict[
        Literal["sentence", "label", "sentence_id", "language", "article", "split", "annotator"],
        Text,
    ] = {}
    labels: dict[Literal["SUBJ", "OBJ", "Uncertain"], list[str | int | bool]] = {}
    encoding: Text | None = None
    split: SplitParams | None = None

    @field_validator("encoding")
    @classmethod
    def _is_known(cls, encoding: str | None) -> str | None:
        try:
            "".encode(encoding or "utf-8")
        except (LookupError, ValueError):
            raise ValueError(f"{encoding} is not an encoding, such as cp1252 or cp1251.") from None
        return encoding


class Fold(Section):
    """The fold of a cross-validation that is held out."""

    number: Annotated[int, Field(ge=1)]
    of: Annotated[int, Field(ge=2, le=100)]

    @model_validator(mode="after")
    def _exists(self) -> Self:
        if self.number > self.of:
            raise ValueError(f"there is no fold {self.number} of {self.of}.")
        return self


class PreprocessParams(Section):
    """How sentences are chosen and cleaned."""

    drop_leaks: bool
    fold: Fold | None = None
    normalise: Normalisation
