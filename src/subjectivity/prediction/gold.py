"""Models' predictions for a labelled file, less the sentences that any of them has learnt."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from subjectivity.corpus.labels import LABELS
from subjectivity.corpus.naming import language_code, language_of
from subjectivity.corpus.params import DataParams
from subjectivity.corpus.sentences import read_sentences
from subjectivity.errors import UserError
from subjectivity.prediction.detector import Detector


@dataclass(frozen=True)
class GoldPredictions:
    """What some models say of a labelled file."""

    tables: dict[str, pd.DataFrame]  # for each model, the same rows with `gold` and its `label`
    seen: pd.DataFrame  # what was left out: `line`, `sentence_id`, `sentence` and `trained`
    notes: list[str]  # on what was left out, and on what could not be


def read_gold(path: Path, data: DataParams | None = None) -> pd.DataFrame:
    """A file's `language`, `sentence_id`, `sentence` and `gold` label, indexed by line."""
    rows = read_sentences(path, ["sentence", "label"], data=data)
    if not rows["label"].isin(LABELS).any():
        raise UserError(f"{path} has no row that is SUBJ or OBJ.")
    stated = rows.get("language", pd.Series("", rows.index)).map(language_code)
    languages = stated.replace("", language_of(Path(path.name), sure=True))
    rows = rows.assign(language=languages, gold=rows["label"])
    return rows[["language", "sentence_id", "sentence", "gold"]]


def predict_gold(gold: pd.DataFrame, detectors: Mapping[str, Detector]) -> GoldPredictions:
    """Label the rows of `read_gold` that none of the models was trained on."""
    notes, learnt = [], pd.DataFrame(index=gold.index)
    for name, detector in detectors.items():
        learnt[name] = detector.model.seen.contains(gold["sentence"])
        if not detector.model.seen:
            notes.append(
                f"{name} cannot tell which sentences it was trained on. "
                "If some of these were among them, its score is too high."
            )
        elif count := learnt[name].sum():
            notes.append(
                f"{name} was trained on {count:,} of the {len(gold):,} sentences. "
                f"They are left out{' for both models' * (len(detectors) > 1)}."
            )
    left_out = learnt.any(axis="columns")
    unseen = gold[~left_out]
    if not unseen["gold"].isin(LABELS).any():
        raise UserError(
            f"No sentence is left to score: {' or '.join(learnt.columns[learnt.any()])} was "
            "trained on every one. Use other labels, or `subjectivity crossvalidate`."
        )
    seen = gold.loc[left_out, ["sentence_id", "sentence"]].assign(
        trained=[list(learnt.columns[row]) for row in learnt[left_out].to_numpy()]
    )
    tables = {name: _predicted(unseen, d).assign(model=name) for name, d in detectors.items()}
    return GoldPredictions(tables, seen.reset_index(names="line"), notes)


def _predicted(rows: pd.DataFrame, detector: Detector) -> pd.DataFrame:
    sentences, model = list(rows["sentence"]), detector.model
    probabilities = detector.probabilities(sentences)
    return rows.assign(
        label=list(map(detector.label, probabilities)),
        probability=probabilities,
        threshold=detector.threshold,
        truncated=model.classifier.truncated(model.normalised(sentences)),
    )
