"""Let one teacher score the training sentences, and the unlabelled ones."""

import sys

import pandas as pd

from subjectivity.files.outputs import write_table
from subjectivity.models.model import Model
from subjectivity.pipeline import paths
from subjectivity.pipeline.params import load_params
from subjectivity.training.distillation import teach

name = sys.argv[1]
params = load_params()
rows = pd.concat(pd.read_parquet(paths.prepared(s)) for s in ("train", "unlabelled"))

soft_labels = teach(Model.load(paths.teacher(name)), rows, params.train.precision)
write_table(soft_labels, paths.soft_labels(name))
