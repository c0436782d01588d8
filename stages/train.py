"""Train one entry of `models`."""

import sys
import time
from pathlib import Path

import pandas as pd

from subjectivity.outputs import write_table
from subjectivity.runs.jobs import ORIGINS, data_of, job_of
from subjectivity.runs.params import load_params
from subjectivity.runs.timings import record_timing
from subjectivity.training.fit import fit
from subjectivity.training.processes import in_processes, is_first_process
from subjectivity.training.teaching import with_lessons

start = time.monotonic()
name = sys.argv[1]
params = load_params().of(name)


def train() -> None:
    """The work of each process."""
    lessons = [pd.read_parquet(ORIGINS / f"lessons/{key}.parquet") for key in params.teachers]
    rows = with_lessons(pd.read_parquet(f"interim/augmented/{name}.parquet"), lessons)
    _, curve = fit(data_of(rows), job_of(params), Path("models", name))
    if is_first_process():
        write_table(curve, f"interim/curves/{name}.csv")
        record_timing(Path("models", name), time.monotonic() - start)


if __name__ == "__main__":
    in_processes(train, params.train.processes)
