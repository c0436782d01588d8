"""The saved model: any classifier, with all that it needs to score raw text."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from subjectivity.corpus.labels import OBJ, SUBJ
from subjectivity.corpus.metrics import Floats
from subjectivity.corpus.seen import Seen
from subjectivity.errors import UserError
from subjectivity.models.classifier import Calibrated, Classifier
from subjectivity.models.config import ModelConfig
from subjectivity.models.ensemble import MEMBERS, Ensemble
from subjectivity.models.kinds import KINDS
from subjectivity.models.params import ModelParams
from subjectivity.models.shards import shard_names
from subjectivity.text.normalise import normalise

if TYPE_CHECKING:
    import pandas as pd


def load_classifier(folder: Path, settings: ModelConfig) -> Classifier:
    """Open the weights that training wrote, importing only the libraries of their kind."""
    params: ModelParams | None = settings.model
    if params is None or settings.exported:
        raise UserError(f"{folder} is not a trained model's folder. An export opens in Detector.")
    return KINDS[params.kind].imported().load(folder, params)


@dataclass(frozen=True)
class Model(Calibrated):
    """A trained model."""

    seen: Seen = field(default_factory=Seen)

    @classmethod
    def load(
        cls,
        folder: str | Path,
        weights: Callable[[Path, ModelConfig], Classifier] = load_classifier,
    ) -> "Model":
        """Open a model folder. Nothing in it is run as code."""
        settings, seen = ModelConfig.load(Path(folder)), Seen.load(Path(folder))
        if not settings.members:
            return cls(settings, weights(Path(folder), settings), seen)
        members = {
            name: cls.load(Path(folder, MEMBERS, name), weights) for name in settings.members
        }
        return cls(settings, Ensemble(members, settings.members), seen)

    def save(self, folder: Path) -> None:
        """Write the model folder."""
        self.seen.save(folder)
        super().save(folder)

    def normalised(self, sentences: Sequence[str], language: str | None = None) -> list[str]:
        """Raw sentences as the classifier takes them."""
        return [normalise(sentence, self.settings.normalise, language) for sentence in sentences]

    def probabilities(self, texts: Sequence[str], cache: bool = False) -> Floats:
        """Each normalised text's probability of SUBJ."""
        log_odds = self.classifier.log_odds(texts, cache) if texts else np.zeros(0)
        return self.settings.decision.probability(log_odds)

    def predict(
        self, sentences: Sequence[str], language: str | None = None, cache: bool = False
    ) -> "pd.DataFrame":
        """Each raw sentence's `probability` of SUBJ and its `label`.

        `truncated` marks those that training would cut. Here they are read in several windows.
        """
        import pandas as pd

        texts = self.normalised(sentences, language)
        probability = self.probabilities(texts, cache)
        return pd.DataFrame(
            {
                "probability": probability,
                "label": np.where(probability > self.settings.decision.threshold, SUBJ, OBJ),
                "truncated": self.classifier.truncated(texts),
            }
        )

    def predict_corpus(self, rows: "pd.DataFrame") -> "pd.DataFrame":
        """Predict prepared rows, in the cached shards that training has."""
        import pandas as pd

        names = shard_names(rows, self.classifier.truncated)
        shards = [
            self.predict(list(shard["sentence"]), str(language), cache=True).set_index(shard.index)
            for (_, language, _), shard in rows.groupby(["split", "language", names])
        ]
        return (
            rows[["split", "language", "sentence_id"]]
            .join(pd.concat(shards))
            .assign(
                threshold=self.settings.decision.threshold,
                zero_shot=~rows["language"].isin(self.settings.languages),
            )
        )
