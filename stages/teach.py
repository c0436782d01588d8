"""Let one teacher score the training sentences, and the unlabelled ones."""

import sys

import pandas as pd

from subjectivity.files.outputs import write_table
from subjectivity.models.model import Model
from subjectivity.models.prompted import allow_endpoint
from subjectivity.pipeline import paths
from subjectivity.pipeline.params import load_params
from subjectivity.training.distillation import teach

name = sys.argv[1]
allow_endpoint(load_params().annotate.api.base_url)
rows = pd.concat(pd.read_parquet(paths.prepared(s)) for s in ("train", "unlabelled"))

soft_labels = teach(Model.load(paths.teacher(name)), rows)
write_table(soft_labels, paths.soft_labels(name))
