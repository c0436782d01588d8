"""The one interface that every kind of model has."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Protocol

from subjectivity.annotate.params import AnnotateParams
from subjectivity.corpus.metrics import Floats
from subjectivity.models.config import ModelConfig


class Setup(NamedTuple):
    """What a new classifier may need besides its params."""

    texts: Sequence[str]  # those that it will learn from
    seed: int
    annotate: AnnotateParams


class Classifier(Protocol):
    """What every kind of model does with normalised text."""

    def log_odds(self, texts: Sequence[str], cache: bool = False) -> Floats:
        """The uncalibrated log-odds of SUBJ. With `cache`, frozen layers' work is kept."""

    def truncated(self, texts: Sequence[str]) -> list[bool]:
        """Which texts are longer than one window."""

    def save(self, folder: Path) -> None:
        """Write the trained weights."""


@dataclass(frozen=True)
class Calibrated:
    """A classifier with its settings: a whole model, or a member of an ensemble."""

    settings: ModelConfig
    classifier: Classifier

    def save(self, folder: Path) -> None:
        """Write the model folder."""
        folder.mkdir(parents=True, exist_ok=True)
        self.classifier.save(folder)
        self.settings.save(folder)
