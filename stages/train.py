"""Train one entry of `models`."""

import sys
import time

import pandas as pd

from subjectivity.files.outputs import write_table
from subjectivity.pipeline import paths
from subjectivity.pipeline.jobs import data_of, job_of
from subjectivity.pipeline.params import load_params
from subjectivity.pipeline.timings import record_timing
from subjectivity.training.fit import fit
from subjectivity.training.processes import in_processes, is_first_process

start = time.monotonic()
name = sys.argv[1]
params = load_params().of(name)


def train() -> None:
    """The work of each process."""
    data = data_of(pd.read_parquet(paths.augmented(name)), name, params.teachers)
    _, curve = fit(data, job_of(params), paths.model(name))
    if is_first_process():
        write_table(curve, paths.curve(name))
        record_timing(paths.model(name), time.monotonic() - start)


if __name__ == "__main__":
    in_processes(train, params.train.processes)
