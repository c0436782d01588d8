"""Turns a language model's scores into soft labels for the training rows."""

import logging
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from subjectivity.annotate.live import Annotator
from subjectivity.annotate.params import AnnotateParams
from subjectivity.annotate.prompts import probability_of
from subjectivity.annotate.stored import stored_scores
from subjectivity.corpus.card import read_card
from subjectivity.errors import UserError

logger = logging.getLogger(__name__)


class Annotation(NamedTuple):
    """What the annotate stage makes."""

    rows: pd.DataFrame  # those that got a score, with its probability as `soft_label`
    credits: list[str]
    responses: list[dict[str, str]]


def annotate(rows: pd.DataFrame, params: AnnotateParams, source: str) -> Annotation:
    """Score training rows and unlabelled ones. `source` is the name of their corpus."""
    if params.generator == "none" or rows.empty:
        return Annotation(rows[:0].assign(soft_label=0.0), [], [])
    if params.is_live:
        annotator = Annotator(params)
        scores, responses = annotator.scores(list(rows["text"])), annotator.used
        credit = f"Scores from 0 (OBJ) to 9 (SUBJ), model-labelled by {annotator.name}."
        problem = f"No answer of {annotator.name} had a score that could be read."
    else:
        scores, responses = stored_scores(Path(params.scores), rows, source), []
        credit = read_card(Path(params.scores)).line
        problem = (
            f"{params.scores} has no score for these sentences. Name a table after its corpus."
        )
    scored = rows.assign(soft_label=probability_of(scores)).dropna(subset="soft_label")
    if scored.empty:
        raise UserError(f"annotate: {problem}")
    logger.info(f"{len(scored)} of {len(rows)} sentences have a score.")
    return Annotation(scored, [credit], responses)
