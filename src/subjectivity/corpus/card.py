"""What a corpus says of itself in `corpus.yaml`: credit, licence and any official tracks."""

from pathlib import Path
from typing import Literal

from subjectivity.schema import Language, Section, read_yaml, validate

CARD = "corpus.yaml"


class Track(Section):
    """One track of a competition, with the published macro-F1 of some of its systems."""

    setting: Literal["monolingual", "multilingual", "zero-shot"]
    languages: list[Language]
    winner: str
    winner_f1: float
    others: dict[str, float]


class Card(Section):
    """A corpus's description. Only the name is needed."""

    name: str
    credit: str = "not stated"
    licence: str = "not stated"
    note: str = ""
    tracks: dict[str, Track] = {}

    @property
    def line(self) -> str:
        """The name, the credit and the licence."""
        return f"{self.name}. {self.credit}. Licence: {self.licence}."


def read_card(folder: Path) -> Card:
    """The folder's card. Without one, a corpus is named after its folder."""
    values = read_yaml(folder / CARD) if (folder / CARD).exists() else {}
    return validate(Card, {"name": folder.resolve().name, **values}, folder / CARD)
