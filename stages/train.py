"""Train one entry of `models`."""

import sys
import time
from pathlib import Path

import pandas as pd

from subjectivity.outputs import write_table
from subjectivity.runs.params import load_params
from subjectivity.runs.timings import record_timing
from subjectivity.training.fit import Data, Job, fit

start = time.monotonic()
name = sys.argv[1]
params = load_params().of(name)
data = Data(
    train=pd.read_parquet(f"interim/augmented/{name}.parquet"),
    original=pd.read_parquet("interim/prepared/train.parquet"),
    dev=pd.read_parquet("interim/prepared/dev.parquet"),
)
model, curve = fit(data, Job(params.model, params.loss, params.train, params.preprocess.normalise))

model.save(Path("models", name))
write_table(curve, f"interim/curves/{name}.csv")
record_timing(Path("models", name), time.monotonic() - start)
