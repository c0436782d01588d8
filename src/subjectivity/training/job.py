"""What goes into training a model, and what comes out."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, TypeVar

import pandas as pd

from subjectivity.annotate.params import AnnotateParams
from subjectivity.corpus.metrics import Floats
from subjectivity.models.classifier import Classifier
from subjectivity.models.config import Vote
from subjectivity.models.params import ModelParams
from subjectivity.models.shards import Truncated, shard_names
from subjectivity.text.params import Normalisation
from subjectivity.training.params import LossParams, TrainParams

T = TypeVar("T")


@dataclass(frozen=True)
class Data:
    """Rows with `language`, `text` and `label`."""

    train: pd.DataFrame  # after augmentation; with a teacher, also its probability as `soft_label`
    original: pd.DataFrame  # before it; these are cached whole, whichever rows sampling kept
    dev: pd.DataFrame
    credits: Sequence[str] = ()

    def within(self, languages: Collection[str]) -> "Data":
        """The rows in some languages."""
        train, dev = (rows[rows["language"].isin(languages)] for rows in (self.train, self.dev))
        return Data(train, self.original, dev, self.credits)


@dataclass(frozen=True)
class Job:
    """All that shapes one model. With `members`, those are trained, and this is their ensemble."""

    model: ModelParams
    loss: LossParams
    train: TrainParams
    normalise: Normalisation
    annotate: AnnotateParams
    members: Mapping[str, tuple["Job", Vote]] = field(default_factory=dict)
    start: Path | None = None  # a trained model to go on from


class Fitted(NamedTuple):
    """A classifier that has yet to be calibrated."""

    classifier: Classifier
    log_odds: Floats  # on dev
    curve: pd.DataFrame


def by_shard(
    encode: Callable[[list[str]], Sequence[T]],
    rows: pd.DataFrame,
    original: pd.DataFrame,
    truncated: Truncated,
) -> list[T]:
    """Encode rows in shards that sampling leaves alone: each corpus's languages, and rewrites."""
    names, original_names = (shard_names(table, truncated) for table in (rows, original))
    originals = original["text"].groupby(original_names).agg(list)
    encoded: dict[tuple[object, str], T] = {}
    for key, texts in rows.groupby(names)["text"]:
        own = originals.get(key, [])
        for shard in filter(None, [own, sorted(set(texts) - set(own))]):
            encoded.update(zip(((key, text) for text in shard), encode(shard), strict=True))
    return [encoded[key] for key in zip(names, rows["text"], strict=True)]
