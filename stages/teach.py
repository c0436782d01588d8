"""Let one teacher score the training sentences, and the unlabelled ones."""

import sys

import pandas as pd

from subjectivity.models.model import Model
from subjectivity.outputs import write_table
from subjectivity.runs.params import load_params
from subjectivity.training.teaching import teach

name = sys.argv[1]
params = load_params()
rows = pd.concat(pd.read_parquet(f"interim/prepared/{s}.parquet") for s in ("train", "unlabelled"))

lessons = teach(Model.load(f"interim/teachers/{name}"), rows, params.train.precision)
write_table(lessons, f"interim/origins/lessons/{name}.parquet")
