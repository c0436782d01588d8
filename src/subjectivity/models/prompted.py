"""A language model that reads the guidelines, as a classifier."""

import json
import logging
import os
import shutil
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from subjectivity.annotate.live import Annotator
from subjectivity.annotate.params import AnnotateParams
from subjectivity.annotate.prompts import MAX_SCORE, probability_of
from subjectivity.corpus.metrics import Floats
from subjectivity.errors import UserError
from subjectivity.files.outputs import write_json
from subjectivity.models.classifier import Setup
from subjectivity.models.params import ModelParams
from subjectivity.schema import validate

logger = logging.getLogger(__name__)

ENDPOINT = "SUBJECTIVITY_ENDPOINT"
GENERATOR, GUIDELINES = "generator.json", "guidelines.md"


def allow_endpoint(url: str | None) -> None:
    """Let the models that this process opens send text to an address that the user has named."""
    if url:
        os.environ[ENDPOINT] = url


class Prompted:
    """The `llm` kind of model. Its folder holds no address: only its user can name one."""

    def __init__(self, params: AnnotateParams) -> None:
        self.params, self.name = params, Annotator(params).name

    @classmethod
    def new(cls, params: ModelParams, setup: Setup) -> "Prompted":
        """The model that the `annotate` params name."""
        return cls(setup.annotate)

    @classmethod
    def load(cls, folder: Path, params: ModelParams) -> "Prompted":
        """Open what `save` wrote."""
        values = json.loads((folder / GENERATOR).read_bytes())
        values["api"]["base_url"] = os.environ.get(ENDPOINT) or None
        if values["generator"] == "api" and not values["api"]["base_url"]:
            raise UserError(
                f"{folder} sends each sentence to the language model {values['api']['model']}. "
                f"To allow that, put the address of its endpoint in the variable {ENDPOINT}."
            )
        values["guidelines"] = str(folder / GUIDELINES)
        return cls(validate(AnnotateParams, values, folder / GENERATOR))

    def save(self, folder: Path) -> None:
        """Write the guidelines, and which model reads them."""
        values = self.params.model_dump(exclude={"guidelines": True, "api": {"base_url"}})
        if self.params.generator == "local":
            values["local"]["model"] = self.name  # with its revision
        write_json(values, folder / GENERATOR)
        shutil.copyfile(self.params.guidelines, folder / GUIDELINES)

    def features(self, texts: Sequence[str]) -> list[str]:
        """The texts themselves."""
        return list(texts)

    def fit(self, features: Sequence[str], is_subj: np.ndarray, weights: Floats) -> None:
        """It learns nothing from the training rows. Dev calibrates it."""

    def truncated(self, texts: Sequence[str]) -> list[bool]:
        """It reads every text whole."""
        return [False] * len(texts)

    def log_odds(self, texts: Sequence[str], cache: bool = False) -> Floats:
        """The log-odds that the scores stand for. Without a score, they are even."""
        scores = Annotator(self.params).scores(texts)
        if missing := np.isnan(scores).sum():
            logger.warning(f"{self.name} gave no score to {missing} of {len(texts)} sentences.")
        probabilities = probability_of(np.nan_to_num(scores, nan=MAX_SCORE / 2))
        return np.log(probabilities / (1 - probabilities))

    log_odds_of = log_odds
