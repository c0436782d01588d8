"""Give every dev and held-out sentence a probability, with one entry of `models`."""

import sys

import pandas as pd

from subjectivity.models.model import Model
from subjectivity.outputs import write_table
from subjectivity.runs.params import load_params

name = sys.argv[1]
params = load_params()
splits = ["dev", "dev_test", "test"] if params.predict.test else ["dev", "dev_test"]
tables = [pd.read_parquet(f"interim/prepared/{split}.parquet") for split in splits]

predictions = Model.load(f"models/{name}").predict_corpus(pd.concat(tables, ignore_index=True))
write_table(predictions, f"predictions/{name}.parquet")
