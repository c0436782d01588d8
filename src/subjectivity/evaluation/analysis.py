"""Everything that is known of a run's predictions, computed once for DVC and the report."""

import logging
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from subjectivity.corpus.card import Card
from subjectivity.evaluation import curves
from subjectivity.evaluation.cues import Cues
from subjectivity.evaluation.mistakes import errors_of
from subjectivity.evaluation.params import EvaluateParams
from subjectivity.evaluation.reviews import category_counts, read_reviews
from subjectivity.evaluation.rows import in_focus
from subjectivity.evaluation.slices import cue_shares, slice_table
from subjectivity.evaluation.tables import score_table
from subjectivity.evaluation.tracks import leaderboard

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Analysis:
    """The results of a run."""

    split: str  # the one that errors and curves are from
    plots: dict[str, pd.DataFrame]  # each has a chart of its name, and quotes no sentence
    errors: pd.DataFrame  # quotes sentences
    seen: int  # sentences that are not scored, since the model in `train.start` learnt them


def analyse(rows: pd.DataFrame, card: Card, params: EvaluateParams) -> Analysis:
    """Score the joined rows, and analyse the errors."""
    focus = in_focus(rows)
    cues = Cues(Path(params.cues)).mark(focus)
    errors = errors_of(focus)
    errors["cues"] = [
        ", ".join(cues.columns[marks])
        for marks in cues.loc[errors.index].to_numpy(bool, na_value=False)
    ]
    reviews = read_reviews(Path(params.reviews), params.categories)
    plots = {
        "scores": score_table(rows, params),
        "leaderboard": leaderboard(rows, card.tracks, params),
        "confusion": curves.by_language(curves.confusion, focus),
        "precision_recall": curves.by_language(curves.precision_recall, focus),
        "thresholds": curves.by_language(curves.thresholds, focus),
        "reliability": curves.by_language(curves.reliability, focus),
        "slices": slice_table(focus, cues, params.confidence),
        "cues": cue_shares(focus, cues),
        "categories": category_counts(errors, reviews),
    }
    if seen := int(rows["seen"][rows["serves"]].sum()):
        logger.warning(f"{seen} sentences are not scored: the model in train.start learnt them.")
    return Analysis(focus["split"].iloc[0], plots, errors, seen)
