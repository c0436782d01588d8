"""Give every dev and held-out sentence a probability, with one entry of `models`."""

import sys

import pandas as pd

from subjectivity.files.outputs import write_table
from subjectivity.models.model import Model
from subjectivity.models.prompted import allow_endpoint
from subjectivity.pipeline import paths
from subjectivity.pipeline.params import load_params

name = sys.argv[1]
params = load_params()
allow_endpoint(params.annotate.api.base_url)
splits = ["dev", "dev_test", "test"] if params.predict.test else ["dev", "dev_test"]
tables = [pd.read_parquet(paths.prepared(split)) for split in splits]

predictions = Model.load(paths.model(name)).predict_corpus(pd.concat(tables, ignore_index=True))
write_table(predictions, paths.predictions(name))
