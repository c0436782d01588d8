"""What a report says of how its scores were made. Each sentence comes only where it is true."""

from collections.abc import Iterator, Mapping
from typing import Any, Protocol

import pandas as pd

from subjectivity.corpus.metrics import scoring_languages
from subjectivity.corpus.naming import UNKNOWN_LANGUAGE
from subjectivity.evaluation.names import language_names, listed


class ModelParams(Protocol):
    """The params of an entry of `models`. Importing them would tie evaluation to training."""

    train: Any
    loss: Any
    members: Any

    def member(self, name: str) -> "ModelParams":
        """Those of a member of its ensemble."""


def headline_note(rows: pd.DataFrame) -> str:
    """Which languages the macro-F1 of these rows is a mean over."""
    languages, size = rows["language"], f"{len(rows):,} sentences"
    counted = scoring_languages(languages, rows["gold"])
    own = set(map(str, counted))
    if len(own) > 1:
        note = f"It is the mean of the scores in {language_names(own)}, from {size}."
    elif languages.nunique() > 1 or own == {UNKNOWN_LANGUAGE}:
        note = f"It is one score over {size}."
    else:
        return f"It is the score of {size} in {language_names(own)}."
    if strays := set(languages) - own:
        largest = language_names(set(map(str, counted[languages.isin(strays)])))
        verb = "has" if len(strays) == 1 else "each have"
        note += (
            f" {language_names(strays)} {verb} too few sentences for a score, or only one label,"
            f" so those sentences count with the {largest} ones."
        )
    return note


def tuning_note(models: Mapping[str, ModelParams], curves: pd.DataFrame, rows: pd.DataFrame) -> str:
    """What dev chose. `curves` has a row for each epoch of each `model` and its `member`."""
    dev = rows[rows["split"] == "dev"]
    choosers: dict[str, list[str]] = {}
    tuning: set[str] = set()
    for name, params in models.items():
        choices = dict.fromkeys(_choices(params, curves[curves["model"] == name]))
        if choices:
            choosers.setdefault(listed(choices), []).append(name)
            own = set(dev["language"][(dev["model"] == name) & ~dev["zero_shot"]])
            tuning |= {code for code in own if params.loss.language_shares.get(code) != 1} or own
    if not choosers:
        return "Dev chose neither an epoch, a calibration nor a threshold."
    alike = [len(names) for names in choosers.values()] == [len(models)]
    chosen = "; ".join(
        choices if alike else f"{choices} of {listed(names)}" for choices, names in choosers.items()
    )
    note = f"Dev chose {chosen}, so its scores flatter."
    if idle := set(dev["language"]) - tuning:
        note += f" Its sentences in {language_names(idle)} had no part in that."
    return note


def _choices(params: ModelParams, curves: pd.DataFrame) -> Iterator[str]:
    parts = {name: params.member(name).train for name in params.members} or {"": params.train}
    epochs = curves["member"].fillna("").value_counts()
    for name, train in parts.items():
        stopped_early = epochs.get(name, 0) < train.epochs
        if epochs.get(name, 0) > 1 and (train.keep == "best" or stopped_early):
            yield "the epoch"
    if any(train.calibrate for train in (params.train, *parts.values())):
        yield "the calibration"
    if params.train.threshold == "tuned":
        yield "the threshold"
