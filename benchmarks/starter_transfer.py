"""Scores the workspace's model on the CheckThat! 2025 dev-test, which it has never seen.

After `make repro`, that model knows the starter alone: python benchmarks/starter_transfer.py
"""

import pandas as pd

from subjectivity.corpus.sources import open_corpus
from subjectivity.evaluation.rows import join_rows
from subjectivity.evaluation.tables import score_table
from subjectivity.experiments.recipes import resolve
from subjectivity.files.markup import bounded, markdown
from subjectivity.models.model import Model

params = resolve("checkthat2025", {})
rows: pd.DataFrame = open_corpus(params.data).read(params.data).query("split == 'dev_test'")
predictions = Model.load("models/pooled").predict_corpus(rows)
scores = score_table(join_rows({"pooled": predictions}, rows, rows), params.evaluate)
print(markdown(scores.assign(macro_f1=bounded(scores))[["language", "macro_f1"]]))
