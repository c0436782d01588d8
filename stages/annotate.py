"""Let a language model score the training sentences, and the unlabelled ones."""

import pandas as pd

from subjectivity.annotate.soft_labels import annotate
from subjectivity.files.outputs import write_json, write_table
from subjectivity.pipeline import paths
from subjectivity.pipeline.params import load_params
from subjectivity.pipeline.responses import recover_responses

params = load_params()
if params.annotate.is_live:
    recover_responses()
rows = pd.concat(
    map(pd.read_parquet, map(paths.prepared, ["train", "unlabelled"])), ignore_index=True
)

annotation = annotate(rows if params.learns else rows[:0], params.annotate, params.data.source)
write_table(annotation.rows, paths.ANNOTATED)
write_json(annotation.credits, paths.ANNOTATE_CREDITS)
write_json(annotation.responses, paths.ANNOTATE_RESPONSES)
