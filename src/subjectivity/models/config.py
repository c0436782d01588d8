"""`model.json`: all that a saved model needs besides its weights."""

import json
from pathlib import Path
from typing import Literal

import numpy as np

from subjectivity.corpus.metrics import Floats, confusions, precision_and_recall
from subjectivity.errors import UserError
from subjectivity.files.outputs import write_text
from subjectivity.models.params import ModelParams
from subjectivity.schema import Name, Section, validate
from subjectivity.text.params import Normalisation

FORMAT = 3  # earlier formats lack some of the keys that have defaults
SETTINGS = "model.json"
READY = Path(__file__).parents[1] / "ready"  # the folder of the model that comes with the package

Precision = Literal["int8", "mixed", "bf16", "fp32"]  # of an export, the fastest first


class Decision(Section):
    """How log-odds become a calibrated probability, and that a label."""

    slope: float = 1.0
    intercept: float = 0.0
    threshold: float = 0.5

    def calibrated(self, log_odds: Floats) -> Floats:
        """The calibrated log-odds of SUBJ."""
        return self.slope * log_odds + self.intercept

    def probability(self, log_odds: Floats) -> Floats:
        """The probability of SUBJ."""
        return np.asarray(np.exp(-np.logaddexp(0, -self.calibrated(log_odds))))


class Tradeoff(Section):
    """SUBJ's precision and recall on dev at some thresholds, the lowest first."""

    thresholds: list[float]
    precision: list[float]
    recall: list[float]

    @classmethod
    def of(cls, probabilities: Floats, is_subj: np.ndarray, points: int = 200) -> "Tradeoff":
        """The figures of these dev probabilities, at thresholds that lie between them."""
        levels = np.unique(np.append(probabilities, 0))
        cuts = np.quantile(
            (levels[1:] + levels[:-1]) / 2, np.linspace(0, 1, points), method="lower"
        )
        cuts = np.unique(cuts)
        precision, recall = precision_and_recall(confusions(probabilities, is_subj, cuts))
        return cls(thresholds=cuts.tolist(), precision=precision.tolist(), recall=recall.tolist())

    def threshold(self, figure: Literal["precision", "recall"], target: float) -> float:
        """The threshold that reaches a target for one figure, and gives up least of the other."""
        values: list[float] = getattr(self, figure)
        reached = [t for t, value in zip(self.thresholds, values, strict=True) if value >= target]
        if not reached:
            raise UserError(
                f"No threshold has a {figure} of {target} on dev. The best is {max(values):.3f}."
            )
        return reached[0] if figure == "precision" else reached[-1]


class Vote(Section):
    """A member's say in an ensemble."""

    weight: float
    languages: list[str] | None  # those in which it votes, if not all


class ModelConfig(Section):
    """The contents of `model.json`."""

    format: int
    model: ModelParams | None  # with the backbone pinned to its revision; an ensemble has none
    normalise: Normalisation
    decision: Decision
    languages: list[str]  # those that it was trained on
    members: dict[Name, Vote] = {}
    tradeoff: Tradeoff | None = None
    credits: list[str] = []  # of the data that it learnt from
    exported: Precision | None = None

    @classmethod
    def load(cls, folder: Path) -> "ModelConfig":
        """Read a model folder's settings."""
        path = folder / SETTINGS
        try:
            values = {**json.loads(path.read_bytes())}
        except (OSError, ValueError, TypeError) as error:
            raise UserError(f"{folder} is not a model folder: {error}") from error
        if values.get("format") not in range(1, FORMAT + 1):
            raise UserError(
                f"{folder} has model format {values.get('format')}, and this release reads "
                f"formats up to {FORMAT}. Upgrade subjectivity."
            )
        return validate(cls, values, path)

    def save(self, folder: Path) -> None:
        """Write them. They go last, so that a half-written model folder does not load."""
        write_text(self.model_dump_json(indent=2), folder / SETTINGS)
