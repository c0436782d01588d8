"""The saved model: any classifier, with all that it needs to score raw text."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

import numpy as np
import pandas as pd
from scipy.special import expit

from subjectivity.errors import UserError
from subjectivity.models.params import SMALL_NETWORKS, ModelParams
from subjectivity.schema import Section, validate
from subjectivity.scores import OBJ, SUBJ, Floats
from subjectivity.text.normalise import normalise
from subjectivity.text.params import Normalisation

FORMAT = 1
SETTINGS = "model.json"


class Classifier(Protocol):
    """What every kind of model does with normalised text."""

    def log_odds(self, texts: Sequence[str], cache: bool = False) -> Floats:
        """The uncalibrated log-odds of SUBJ. With `cache`, frozen layers' work is kept."""

    def truncated(self, texts: Sequence[str]) -> list[bool]:
        """Which texts are longer than the window."""

    def save(self, folder: Path) -> None:
        """Write the trained weights."""


class Decision(Section):
    """How log-odds become a calibrated probability, and that a label."""

    slope: float = 1.0
    intercept: float = 0.0
    threshold: float = 0.5

    def probability(self, log_odds: Floats) -> Floats:
        """The probability of SUBJ."""
        return np.asarray(expit(self.slope * log_odds + self.intercept))


class Settings(Section):
    """The contents of `model.json`."""

    format: int
    model: ModelParams  # with the backbone pinned to its revision
    normalise: Normalisation
    decision: Decision
    languages: list[str]  # those that it was trained on


@dataclass(frozen=True)
class Model:
    """A trained model."""

    settings: Settings
    classifier: Classifier

    @classmethod
    def load(cls, folder: str | Path) -> "Model":
        """Open a model folder."""
        path = Path(folder) / SETTINGS
        try:
            values = {**json.loads(path.read_bytes())}
        except (OSError, ValueError, TypeError) as error:
            raise UserError(f"{folder} is not a model folder: {error}") from error
        if values.get("format") != FORMAT:
            raise UserError(
                f"{folder} has model format {values.get('format')}, and this release reads "
                f"format {FORMAT}. Upgrade subjectivity."
            )
        settings = validate(Settings, values, path)
        return cls(settings, _load_classifier(Path(folder), settings.model))

    def save(self, folder: Path) -> None:
        """Write the model folder. The settings go last, so a half-written one does not load."""
        folder.mkdir(parents=True, exist_ok=True)
        self.classifier.save(folder)
        (folder / SETTINGS).write_text(self.settings.model_dump_json(indent=2), encoding="utf-8")

    def predict(
        self, sentences: Sequence[str], language: str | None = None, cache: bool = False
    ) -> pd.DataFrame:
        """Each raw sentence's `probability` of SUBJ, its `label`, and whether it is `truncated`."""
        texts = [normalise(sentence, self.settings.normalise, language) for sentence in sentences]
        if not texts:
            return pd.DataFrame(columns=["probability", "label", "truncated"])
        decision = self.settings.decision
        probability = decision.probability(self.classifier.log_odds(texts, cache))
        return pd.DataFrame(
            {
                "probability": probability,
                "label": np.where(probability > decision.threshold, SUBJ, OBJ),
                "truncated": self.classifier.truncated(texts),
            }
        )

    def predict_corpus(self, rows: pd.DataFrame) -> pd.DataFrame:
        """Predict prepared rows, each language's split as one cached shard."""
        shards = [
            self.predict(list(shard["sentence"]), str(language), cache=True).set_index(shard.index)
            for (_, language), shard in rows.groupby(["split", "language"])
        ]
        return (
            rows[["split", "language", "sentence_id"]]
            .join(pd.concat(shards))
            .assign(
                threshold=self.settings.decision.threshold,
                zero_shot=~rows["language"].isin(self.settings.languages),
            )
        )


def _load_classifier(folder: Path, params: ModelParams) -> Classifier:
    """Import only the libraries that this kind of model needs."""
    if params.kind == "transformer":
        from subjectivity.models.transformer import Transformer

        return Transformer.load(folder, params)
    if params.kind in SMALL_NETWORKS:
        from subjectivity.models.small import SmallNetwork

        return SmallNetwork.load(folder, params)
    from subjectivity.models.classical import Classical

    return Classical.load(folder, params)
