"""Read, audit and normalise the corpus, and set the held-out labels aside."""

from pathlib import Path

from subjectivity.corpus.audit import audit
from subjectivity.corpus.prepare import prepare
from subjectivity.corpus.sources import Corpus
from subjectivity.outputs import write_json, write_table
from subjectivity.runs.params import load_params

params = load_params()
corpus = Corpus.load(Path("interim/fetched"))
rows = corpus.read(params.data)

for split, table in prepare(rows, params.preprocess).items():
    write_table(table, f"interim/prepared/{split}.parquet")
held_out = rows[rows["split"].isin(["dev_test", "test"])]
write_table(held_out.drop(columns="sentence"), "interim/held_out_labels.parquet")
write_json(corpus.card.model_dump(), "interim/card.json")

figures = audit(rows)
write_table(figures, "plots/audit.csv")
totals = figures.groupby("split", sort=False)[["rows", "SUBJ", "duplicates", "leaked"]].sum()
print(totals.reset_index().to_string(index=False))
