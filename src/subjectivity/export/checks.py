"""Holds an export's answers on dev against the original's."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import numpy as np
import pandas as pd

from subjectivity.corpus.metrics import Floats
from subjectivity.models.classifier import Calibrated
from subjectivity.models.config import Precision
from subjectivity.models.ensemble import Ensemble
from subjectivity.models.model import Model
from subjectivity.models.network import Network
from subjectivity.training.decision import DevSet

MIN_AGREEMENT = 0.985
MAX_F1_LOSS = 0.003
MAX_DRIFT = 0.015  # the mean change of a probability, which tells even on a small or easy dev set
CLOSE_CALL = 0.05  # a distance from the threshold, which the rounding of bf16 seldom crosses


class Check(NamedTuple):
    """How an export's answers on dev compare with the original's."""

    precision: Precision
    same_labels: float
    drift: float
    macro_f1: float
    original_f1: float
    passed: bool


class Original:
    """A model's answers on dev, which has `sentence`, `language` and `label`.

    The model may predict in bf16, whose own rounding must not count against an export. So the
    close calls, which alone could change their label, are scored again in fp32.
    """

    def __init__(self, model: Model, dev: pd.DataFrame) -> None:
        self.dev_set = DevSet(dev, np.ones(len(dev)))
        self.threshold = model.settings.decision.threshold
        # In the shards of the predict stage, whose frozen layers are cached.
        found = model.predict_corpus(dev.assign(split="dev"))["probability"]
        if rounding := [network for network in networks(model) if network.precision != "fp32"]:
            close = dev[(found - self.threshold).abs() < CLOSE_CALL]
            with _in_fp32(rounding):
                for language, rows in close.groupby("language"):
                    texts = model.normalised(list(rows["sentence"]), str(language))
                    found.loc[rows.index] = model.probabilities(texts)
        self.probabilities = found.to_numpy()

    def check(self, precision: Precision, probabilities: Floats) -> Check:
        """Judge an export's probabilities."""
        old, new = self.probabilities > self.threshold, probabilities > self.threshold
        same = float(np.mean(old == new))
        drift = float(np.abs(self.probabilities - probabilities).mean())
        f1, original_f1 = self.dev_set.macro_f1(new), self.dev_set.macro_f1(old)
        passed = same >= MIN_AGREEMENT and drift <= MAX_DRIFT and f1 >= original_f1 - MAX_F1_LOSS
        return Check(precision, same, drift, f1, original_f1, passed)


def networks(model: Calibrated) -> Iterator[Network]:
    """The model's network, or those of its members."""
    if isinstance(model.classifier, Network):
        yield model.classifier
    elif isinstance(model.classifier, Ensemble):
        for member in model.classifier.members.values():
            yield from networks(member)


@contextmanager
def _in_fp32(rounding: list[Network]) -> Iterator[None]:
    usual = [network.precision for network in rounding]
    for network in rounding:
        network.precision = "fp32"
    try:
        yield
    finally:
        for network, precision in zip(rounding, usual, strict=True):
            network.precision = precision
