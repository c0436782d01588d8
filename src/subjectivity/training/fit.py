"""From prepared rows to a trained model of any kind."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeVar

import pandas as pd

from subjectivity.errors import UserError
from subjectivity.hub import find_checkpoint
from subjectivity.models.model import FORMAT, Classifier, Model, Settings
from subjectivity.models.params import NETWORKS, ModelParams
from subjectivity.scores import LABELS, SUBJ, Floats
from subjectivity.text.params import Normalisation
from subjectivity.training.decision import DevSet
from subjectivity.training.params import LossParams, TrainParams
from subjectivity.training.weights import language_weights, row_weights

if TYPE_CHECKING:
    from subjectivity.models.network import Network

T = TypeVar("T")
History = list[dict[str, float]]
COLLAPSED = 0.01  # a spread of log-odds that is only rounding, which a tuned threshold would split
HISTORY_COLUMNS = ["epoch", "train_loss", "dev_loss", "dev_f1"]


@dataclass(frozen=True)
class Data:
    """Rows with `language`, `text` and `label`."""

    train: pd.DataFrame  # after augmentation
    original: pd.DataFrame  # before it; these are cached whole, whichever rows sampling kept
    dev: pd.DataFrame


@dataclass(frozen=True)
class Job:
    """All params that shape one model."""

    model: ModelParams
    loss: LossParams
    train: TrainParams
    normalise: Normalisation


def fit(data: Data, job: Job) -> tuple[Model, pd.DataFrame]:
    """Train a model, and tune its decision on the dev rows of its own languages.

    Returns the model and its training curve.
    """
    languages = sorted(data.train["language"].unique())
    data = Data(data.train, data.original, data.dev[data.dev["language"].isin(languages)])
    for split, rows in (("train", data.train), ("dev", data.dev)):
        if missing := [label for label in LABELS if label not in set(rows["label"])]:
            raise UserError(f"The {split} split of {', '.join(languages)} has no {missing[0]} row.")
    model = job.model
    if model.has_backbone:
        model = model.model_copy(update={"backbone": find_checkpoint(model.backbone).pinned})

    judge = DevSet(data.dev, language_weights(data.dev, job.loss))
    fit_kind = _fit_network if model.kind in NETWORKS else _fit_classical
    classifier, log_odds, history = fit_kind(data, model, job, judge)

    decision = judge.decide(log_odds, job.train)
    called_subj = decision.probability(log_odds) > decision.threshold
    if (len(set(called_subj)) == 1 or log_odds.std() < COLLAPSED) and not job.train.allow_collapse:
        raise UserError(
            "Training collapsed: the model gives every dev sentence the same answer. Try another "
            "train.seed or train.rate, or set train.allow_collapse to keep such a model."
        )
    settings = Settings(
        format=FORMAT, model=model, normalise=job.normalise, decision=decision, languages=languages
    )
    return Model(settings, classifier), pd.DataFrame(history, columns=HISTORY_COLUMNS)


def _by_shard(
    encode: Callable[[list[str]], Sequence[T]], rows: pd.DataFrame, original: pd.DataFrame
) -> list[T]:
    """Encode rows in shards that sampling does not change: each language's, and its rewrites."""
    encoded: dict[tuple[object, str], T] = {}
    for language, texts in rows.groupby("language")["text"]:
        own = list(original["text"][original["language"] == language])
        for shard in filter(None, [own, sorted(set(texts) - set(own))]):
            encoded.update(zip(((language, text) for text in shard), encode(shard), strict=True))
    return [encoded[key] for key in zip(rows["language"], rows["text"], strict=True)]


def _fit_network(
    data: Data, model: ModelParams, job: Job, judge: DevSet
) -> tuple[Classifier, Floats, History]:
    import torch

    from subjectivity.models.devices import best_device
    from subjectivity.training.loop import Loop, Rows

    torch.manual_seed(job.train.seed)
    network = _new_network(model, data.train).to(best_device())

    def rows(table: pd.DataFrame, original: pd.DataFrame) -> Rows:
        return Rows(
            _by_shard(lambda texts: network.examples(texts, job.train.precision), table, original),
            torch.tensor((table["label"] == SUBJ).to_numpy(int)),
            torch.tensor(row_weights(table, job.loss), dtype=torch.float32),
        )

    loop = Loop(network, rows(data.train, data.original), job.loss.gamma, job.train)
    return network, loop.run(rows(data.dev, data.dev), judge), loop.history


def _new_network(model: ModelParams, train: pd.DataFrame) -> "Network":
    if model.kind == "transformer":
        from subjectivity.models.transformer import Transformer

        return Transformer(model)
    from subjectivity.models.small import SmallNetwork, vocabulary_of

    return SmallNetwork(model, vocabulary_of(train["text"]))


def _fit_classical(
    data: Data, model: ModelParams, job: Job, judge: DevSet
) -> tuple[Classifier, Floats, History]:
    from subjectivity.models.classical import Classical, new_estimator

    classifier = Classical(model, new_estimator(model.kind, job.train.seed))

    def features(texts: list[str]) -> list[object]:
        return classifier.features(texts, cache=True)

    classifier.estimator.fit(
        _by_shard(features, data.train, data.original),
        (data.train["label"] == SUBJ).to_numpy(int),
        classifier__sample_weight=row_weights(data.train, job.loss),
    )
    return classifier, classifier.log_odds_of(_by_shard(features, data.dev, data.dev)), []
