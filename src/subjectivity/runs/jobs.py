"""What the train and teacher stages read: their job, and their data."""

import json
from pathlib import Path

import pandas as pd

from subjectivity.models.settings import Vote
from subjectivity.runs.params import Params
from subjectivity.training.job import Data, Job

ORIGINS = Path("interim/origins")  # what a model inherits: credits, lessons, a starting model


def job_of(params: Params) -> Job:
    """The job that the params describe."""
    members = {
        name: (job_of(params.member(name)), Vote(weight=member.weight, languages=member.languages))
        for name, member in params.members.items()
    }
    start = ORIGINS / "start" if params.train.start else None
    return Job(params.model, params.loss, params.train, params.preprocess.normalise, members, start)


def data_of(train: pd.DataFrame) -> Data:
    """These training rows, with the prepared dev rows and the corpora's credits."""
    original, dev = (pd.read_parquet(f"interim/prepared/{s}.parquet") for s in ("train", "dev"))
    return Data(train, original, dev, json.loads((ORIGINS / "credits.json").read_bytes()))
