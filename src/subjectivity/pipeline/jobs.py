"""What the train and teacher stages read: their job, and their data."""

import json

import pandas as pd

from subjectivity.models.config import Vote
from subjectivity.pipeline import paths
from subjectivity.pipeline.params import Params
from subjectivity.training.job import Data, Job


def job_of(params: Params) -> Job:
    """The job that the params describe."""
    members = {
        name: (job_of(params.member(name)), Vote(weight=member.weight, languages=member.languages))
        for name, member in params.members.items()
    }
    start = paths.START if params.train.start else None
    return Job(params.model, params.loss, params.train, params.preprocess.normalise, members, start)


def data_of(train: pd.DataFrame) -> Data:
    """These training rows, with the prepared dev rows and the corpora's credits."""
    original, dev = (pd.read_parquet(paths.prepared(s)) for s in ("train", "dev"))
    return Data(train, original, dev, json.loads(paths.CREDITS.read_bytes()))
