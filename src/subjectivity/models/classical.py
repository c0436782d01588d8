"""scikit-learn models, over TF-IDF terms or over an encoder's mean states."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any
from zipfile import BadZipFile

import numpy as np
import skops.io
from scipy.special import logit
from sklearn.ensemble import RandomForestClassifier
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import Pipeline
from sklearn.svm import SVC

from subjectivity.corpus.metrics import Floats
from subjectivity.errors import UserError
from subjectivity.models.classifier import Setup
from subjectivity.models.params import ModelParams
from subjectivity.models.windows import Ids

if TYPE_CHECKING:
    from subjectivity.models.encoder import Encoder

ESTIMATOR = "estimator.skops"
TERMS = 5000
_TRUSTED = ["sklearn.tree._tree.Tree", "scipy.sparse._csr.csr_matrix"]


def _new_estimator(kind: str, seed: int) -> Pipeline:
    """An unfitted pipeline, whose last step is called `classifier`."""
    classifier = {
        "logistic": LogisticRegression(max_iter=1000),
        "naive_bayes": MultinomialNB(),
        "svm": SVC(kernel="linear", random_state=seed),
        "random_forest": RandomForestClassifier(100, random_state=seed),
    }[kind]
    terms = [] if kind == "logistic" else [("terms", TfidfVectorizer(max_features=TERMS))]
    return Pipeline([*terms, ("classifier", classifier)])


class Classical:
    """The `logistic`, `naive_bayes`, `svm` and `random_forest` kinds of model."""

    def __init__(self, params: ModelParams, estimator: Pipeline) -> None:
        self.estimator = estimator
        self.encoder: Encoder | None = None
        if params.has_backbone:
            from subjectivity.models import devices, encoder

            frozen = params.model_copy(update={"trained_layers": 0})
            self.encoder = encoder.Encoder(frozen).to(devices.best_device())

    @classmethod
    def new(cls, params: ModelParams, setup: Setup) -> "Classical":
        """An unfitted model."""
        return cls(params, _new_estimator(params.kind, setup.seed))

    @classmethod
    def load(cls, folder: Path, params: ModelParams) -> "Classical":
        """Open what `save` wrote. skops builds only types that it knows, and runs no code."""
        try:
            estimator = skops.io.load(folder / ESTIMATOR, trusted=_TRUSTED)
        except (TypeError, BadZipFile) as error:
            raise UserError(f"{folder / ESTIMATOR} is refused: {error}") from error
        return cls(params, estimator)

    def save(self, folder: Path) -> None:
        """Write the fitted estimator."""
        skops.io.dump(self.estimator, folder / ESTIMATOR)

    def features(self, texts: Sequence[str]) -> list[Any]:
        """What the estimator learns from for each text: the text itself, or its mean state."""
        return (
            self._pooled(self.encoder.windows.first(texts), True) if self.encoder else list(texts)
        )

    def fit(self, features: Sequence[Any], is_subj: np.ndarray, weights: Floats) -> None:
        """Learn from the rows' features."""
        self.estimator.fit(features, is_subj.astype(int), classifier__sample_weight=weights)

    def truncated(self, texts: Sequence[str]) -> list[bool]:
        """Which texts are longer than one window. TF-IDF has none."""
        return self.encoder.windows.overflow(texts) if self.encoder else [False] * len(texts)

    def log_odds(self, texts: Sequence[str], cache: bool = False) -> Floats:
        """The log-odds of SUBJ. For an SVM, the distance from its plane."""
        if self.encoder is None:
            return self.log_odds_of(list(texts))
        return self.encoder.windows.mean(
            texts, lambda ids: self.log_odds_of(self._pooled(ids, cache))
        )

    def _pooled(self, ids: list[Ids], cache: bool) -> list[Any]:
        assert self.encoder
        examples = self.encoder.examples(ids, "fp32" if cache else None)
        return list(self.encoder.pool(examples).double().numpy())

    def log_odds_of(self, features: Sequence[Any]) -> Floats:
        """The same, from features."""
        if hasattr(self.estimator, "decision_function"):
            return np.asarray(self.estimator.decision_function(features), dtype=float)
        return np.asarray(logit(self.estimator.predict_proba(features)[:, 1].clip(1e-4, 1 - 1e-4)))
