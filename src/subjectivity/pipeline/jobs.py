"""What the train and teacher stages read: their job, and their data."""

import json
from collections.abc import Iterable

import pandas as pd

from subjectivity.corpus.model_names import POOLED, training_languages
from subjectivity.models.config import Vote
from subjectivity.pipeline import paths
from subjectivity.pipeline.params import Params
from subjectivity.training.distillation import with_soft_labels
from subjectivity.training.job import Data, Job


def job_of(params: Params) -> Job:
    """The job that the params describe."""
    members = {
        name: (job_of(params.member(name)), Vote(weight=member.weight, languages=member.languages))
        for name, member in params.members.items()
    }
    start = paths.START if params.goes_on else None
    steps = params.preprocess.normalise
    return Job(params.model, params.loss, params.train, steps, params.annotate, members, start)


def data_of(train: pd.DataFrame, name: str = POOLED, teachers: Iterable[str] = ()) -> Data:
    """A model's training rows with their soft labels, the dev rows, and the credits of both."""
    original, dev = (pd.read_parquet(paths.prepared(split)) for split in ("train", "dev"))
    sources = map(pd.read_parquet, [paths.ANNOTATED, *map(paths.soft_labels, teachers)])
    rows = with_soft_labels(train, list(sources))
    languages = training_languages(name, {*rows["language"], *original["language"]})
    credits = [json.loads(path.read_bytes()) for path in (paths.CREDITS, paths.ANNOTATE_CREDITS)]
    return Data(rows[rows["language"].isin(languages)], original, dev, [*credits[0], *credits[1]])
