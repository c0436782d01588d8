"""Train one entry of `teachers`."""

import sys

import pandas as pd

from subjectivity.pipeline import paths
from subjectivity.pipeline.jobs import data_of, job_of
from subjectivity.pipeline.params import load_params
from subjectivity.training.fit import fit
from subjectivity.training.processes import in_processes

name = sys.argv[1]
params = load_params().teacher(name)


def train() -> None:
    """The work of each process."""
    data = data_of(pd.read_parquet(paths.prepared("train")))
    fit(data, job_of(params), paths.teacher(name))


if __name__ == "__main__":
    in_processes(train, params.train.processes)
