"""Everything that is known of a run's predictions, computed once for DVC and the report."""

import logging
from dataclasses import dataclass, replace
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

    rows: pd.DataFrame  # those that errors and curves are from
    plots: dict[str, pd.DataFrame]  # each has a figure of its name, and quotes no sentence
    errors: pd.DataFrame  # quotes sentences
    seen: int = 0  # sentences that are not scored, since the model in `train.start` learnt them

    @property
    def split(self) -> str:
        """The split of the rows."""
        return str(self.rows["split"].iloc[0])


def analyse(rows: pd.DataFrame, card: Card, params: EvaluateParams) -> Analysis:
    """Score the joined rows, and analyse the errors of those in focus."""
    analysis = analyse_errors(in_focus(rows), Cues(Path(params.cues)), params.confidence)
    reviews = read_reviews(Path(params.reviews), params.categories)
    plots = {
        "scores": score_table(rows, params.resamples, params.confidence),
        "leaderboard": leaderboard(rows, card.tracks, params),
        **analysis.plots,
        "categories": category_counts(analysis.errors, reviews),
    }
    if seen := int(rows["seen"][rows["serves"]].sum()):
        logger.warning(f"{seen} sentences are not scored: the model in train.start learnt them.")
    return replace(analysis, plots=plots, seen=seen)


def analyse_errors(rows: pd.DataFrame, lists: Cues, confidence: float) -> Analysis:
    """The curves, slices and errors of one prediction for each labelled sentence."""
    cues, errors = lists.mark(rows), errors_of(rows)
    errors["cues"] = [
        ", ".join(cues.columns[marks])
        for marks in cues.loc[errors.index].to_numpy(bool, na_value=False)
    ]
    confusion = curves.by_language(curves.confusion, rows)
    plots = {
        "confusion": confusion.assign(row=confusion["language"] + " " + confusion["actual"]),
        "precision_recall": curves.by_language(curves.precision_recall, rows),
        "thresholds": curves.by_language(curves.thresholds, rows),
        "reliability": curves.by_language(curves.reliability, rows),
        "slices": slice_table(rows, cues, confidence),
        "cues": cue_shares(rows, cues),
    }
    return Analysis(rows, plots, errors)
