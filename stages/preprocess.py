"""Read, audit and normalise the corpus, and set the held-out labels aside."""

from pathlib import Path

from subjectivity.corpus.audit import audit
from subjectivity.corpus.extras import fetched_folder, with_extras
from subjectivity.corpus.prepare import prepare
from subjectivity.corpus.sources import Corpus
from subjectivity.outputs import write_json, write_table
from subjectivity.runs.params import load_params

params = load_params()
fetched = Path("interim/fetched")
corpus = Corpus.load(fetched / "source")
extras = {name: Corpus.load(fetched_folder(fetched, name)) for name in params.data.extra}
rows = with_extras(corpus.read(params.data), extras, params.data)

for split, table in prepare(rows, params.preprocess).items():
    write_table(table, f"interim/prepared/{split}.parquet")
held_out = rows[rows["split"].isin(["dev_test", "test"])]
write_table(held_out.drop(columns="sentence"), "interim/held_out_labels.parquet")
write_json(corpus.card.model_dump(), "interim/card.json")
write_json([c.card.line for c in (corpus, *extras.values())], "interim/origins/credits.json")

figures = audit(rows)
write_table(figures, "plots/audit.csv")
totals = figures.groupby("split", sort=False)[
    ["rows", "SUBJ", "no_label", "duplicates", "leaked"]
].sum()
print(totals.reset_index().to_string(index=False))
