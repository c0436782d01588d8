"""What a corpus says of itself in `corpus.yaml`: credit, licence and any official tracks."""

import re
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, field_validator

from subjectivity.schema import Language, Section, read_yaml, validate

CARD = "corpus.yaml"


class Track(Section):
    """One track of a competition, with the published macro-F1 of some of its systems."""

    setting: Literal["monolingual", "multilingual", "zero-shot"]
    languages: list[Language]
    winner: str
    winner_f1: float
    others: dict[str, float]


class HubDataset(Section):
    """A data set on the Hugging Face Hub."""

    dataset: Annotated[str, Field(pattern=r"^\w[\w.-]*/\w[\w.-]*$")]
    revision: str
    subsets: list[str] = []  # none for its default

    @field_validator("revision")
    @classmethod
    def _is_a_commit(cls, revision: str) -> str:
        if not re.fullmatch("[0-9a-f]{40}", revision):
            raise ValueError("give all 40 characters of a commit, since a branch or tag can move.")
        return revision


class Card(Section):
    """A corpus's description. Only the name is needed."""

    name: str
    credit: str = "not stated"
    licence: str = "not stated"
    note: str = ""
    tracks: dict[str, Track] = {}
    hub: HubDataset | None = None  # where its rows are

    @property
    def line(self) -> str:
        """The name, the credit and the licence."""
        return f"{self.name}. {self.credit}. Licence: {self.licence}."


def read_card(folder: Path) -> Card:
    """The folder's card. Without one, a corpus is named after its folder."""
    values = read_yaml(folder / CARD) if (folder / CARD).exists() else {}
    return validate(Card, {"name": folder.resolve().name, **values}, folder / CARD)
