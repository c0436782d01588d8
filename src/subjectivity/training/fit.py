"""From prepared rows to a trained model of any kind."""

import logging
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from subjectivity.cache.hub import find_pretrained
from subjectivity.corpus.labels import LABELS
from subjectivity.corpus.metrics import Floats
from subjectivity.corpus.seen import Seen
from subjectivity.errors import UserError
from subjectivity.models.classifier import Setup
from subjectivity.models.config import FORMAT, Decision, ModelConfig, Tradeoff
from subjectivity.models.ensemble import MEMBERS, Ensemble
from subjectivity.models.kinds import KINDS, LLM, NETWORKS
from subjectivity.models.model import Model
from subjectivity.training.checkpoints import Checkpoint
from subjectivity.training.decision import DevSet
from subjectivity.training.job import Data, Fitted, Job, by_shard
from subjectivity.training.processes import is_first_process
from subjectivity.training.weights import is_overruled, row_targets, row_weights, source_weights

if TYPE_CHECKING:
    from subjectivity.models.classical import Classical

logger = logging.getLogger(__name__)

COLLAPSED = 0.01  # a spread of log-odds that is only rounding, which a tuned threshold would split
CURVE_COLUMNS = ["epoch", "train_loss", "dev_loss", "dev_f1", "member"]


def fit(data: Data, job: Job, folder: Path | None = None) -> tuple[Model, pd.DataFrame]:
    """Train a model, tune its decision on the dev rows of its own languages, and save it.

    Returns the model and its training curve.
    """
    checkpoints: list[Checkpoint] = []  # all are kept until the whole model is safe
    tunes = data.dev[~is_overruled(data.dev, job.loss)]
    if set(tunes["language"]) & set(data.train["language"]):
        data = replace(data, dev=tunes)
    model, fitted = _fit(data, job, checkpoints)
    if folder and is_first_process():
        model.save(folder)
    for checkpoint in checkpoints if is_first_process() else []:
        checkpoint.drop()
    return model, fitted.curve.reindex(columns=CURVE_COLUMNS)


def _fit(data: Data, job: Job, checkpoints: list[Checkpoint]) -> tuple[Model, Fitted]:
    if not job.members:
        data = replace(data, train=data.train[source_weights(data.train, job.loss) > 0])
    languages, credits = sorted(data.train["language"].unique()), list(data.credits)
    data = data.within(languages)
    for split, rows in (("train", data.train), ("dev", data.dev)):
        if missing := [label for label in LABELS if label not in set(rows["label"])]:
            raise UserError(f"The {split} split of {', '.join(languages)} has no {missing[0]} row.")
    seen = Seen() if job.model.kind == LLM else Seen.of(data.train["sentence"])
    if job.start:
        start, earlier = _starting_point(job.start), Seen.load(job.start)
        if not earlier:
            logger.warning("The model in train.start is too old to say which sentences it learnt.")
        data, seen = replace(data, dev=_unseen(data.dev, earlier)), seen | earlier
        logger.info("Going on from the model in train.start, whose own model settings hold.")
        brief = job.train.model_copy(update={"min_steps": 0})  # more would overfit a few labels
        job = replace(job, model=start.model or job.model, train=brief)
        languages, credits = sorted({*languages, *start.languages}), credits + start.credits
    elif job.model.has_backbone and not job.members:
        pinned = find_pretrained(job.model.backbone).pinned
        job = replace(job, model=job.model.model_copy(update={"backbone": pinned}))

    dev_set = DevSet(data.dev, source_weights(data.dev, job.loss))
    if job.members:
        fitted = _fit_ensemble(data, job, checkpoints)
    elif job.model.kind in NETWORKS:
        from subjectivity.training.networks import fit_network

        fitted, checkpoint = fit_network(_untrained(data, job), data, job, dev_set)
        checkpoints.append(checkpoint)
    else:
        fitted = _fit_classical(_untrained(data, job), data, job)

    decision = dev_set.decide(fitted.log_odds, job.train)
    if not job.train.allow_collapse:
        _refuse_collapse(fitted.log_odds, decision)
    settings = ModelConfig(
        format=FORMAT,
        model=None if job.members else job.model,
        normalise=job.normalise,
        decision=decision,
        languages=languages,
        members=dict(fitted.classifier.votes) if isinstance(fitted.classifier, Ensemble) else {},
        tradeoff=Tradeoff.of(decision.probability(fitted.log_odds), dev_set.is_subj),
        credits=list(dict.fromkeys(credits)),
    )
    return Model(settings, fitted.classifier, seen), fitted


def _fit_ensemble(data: Data, job: Job, checkpoints: list[Checkpoint]) -> Fitted:
    members, votes, known, curves = {}, {}, {}, []
    for name, (member, vote) in job.members.items():
        own = data.within(vote.languages or set(data.train["language"]))
        if not own.train.empty:  # as for an English specialist in a German model
            logger.info(f"Member {name}")
            members[name], fitted = _fit(own, member, checkpoints)
            rows = own.within(members[name].settings.languages).dev
            votes[name], known[name] = vote, dict(zip(rows["text"], fitted.log_odds, strict=True))
            curves.append(fitted.curve.assign(member=name))
    ensemble, texts = Ensemble(members, votes), list(data.dev["text"])

    def ask(name: str, rows: list[int]) -> Floats:
        if new := sorted({texts[row] for row in rows} - set(known[name])):
            known[name].update(zip(new, members[name].classifier.log_odds(new), strict=True))
        return np.array([known[name][texts[row]] for row in rows])

    return Fitted(ensemble, ensemble.combine(texts, ask), pd.concat(curves))


def _fit_classical(classifier: "Classical", data: Data, job: Job) -> Fitted:
    features = by_shard(classifier.features, data.train, data.original, classifier.truncated)
    is_subj = row_targets(data.train, job.loss) > 0.5
    classifier.fit(features, is_subj, row_weights(data.train, job.loss))
    dev = by_shard(classifier.features, data.dev, data.dev, classifier.truncated)
    return Fitted(classifier, classifier.log_odds_of(dev), pd.DataFrame())


def _untrained(data: Data, job: Job) -> Any:
    kind = KINDS[job.model.kind].imported()
    if job.start:
        return kind.reopen(job.start, job.model)
    return kind.new(job.model, Setup(list(data.train["text"]), job.train.seed, job.annotate))


def _starting_point(folder: Path) -> ModelConfig:
    settings = ModelConfig.load(folder)
    if settings.model is None or settings.model.kind not in NETWORKS or settings.exported:
        raise UserError(
            "train.start should be a trained network: not an export, a scikit-learn model or an "
            f"ensemble. An ensemble's networks are in its {MEMBERS} folder."
        )
    return settings


def _unseen(dev: pd.DataFrame, earlier: Seen) -> pd.DataFrame:
    """The dev rows that can still tune a model which goes on from an earlier one."""
    known = earlier.contains(dev["sentence"])
    if known.any() and not {*LABELS} <= {*dev["label"][~known]}:
        raise UserError(
            f"The model in train.start was trained on {known.sum()} of the {len(dev)} dev "
            "sentences, which leaves too few to tune on. Start from another model."
        )
    return dev[~known]


def _refuse_collapse(log_odds: Floats, decision: Decision) -> None:
    called_subj = decision.probability(log_odds) > decision.threshold
    if len(set(called_subj)) == 1 or log_odds.std() < COLLAPSED:
        raise UserError(
            "Training collapsed: the model gives every dev sentence the same answer. Try another "
            "train.seed or train.rate, or set train.allow_collapse to keep such a model."
        )
