"""Read, audit and normalise the corpus, and set the held-out labels aside."""

from subjectivity.corpus.annotators import agreement
from subjectivity.corpus.audit import audit
from subjectivity.corpus.extras import with_extras
from subjectivity.corpus.folds import in_fold, read_unsplit
from subjectivity.corpus.prepare import prepare
from subjectivity.corpus.sources import Corpus
from subjectivity.files.outputs import write_json, write_table
from subjectivity.pipeline import paths
from subjectivity.pipeline.params import load_params

params = load_params()
corpus = Corpus.load(paths.FETCHED_SOURCE)
extras = {name: Corpus.load(paths.fetched_extra(name)) for name in params.data.extra}
if fold := params.preprocess.fold:
    own = in_fold(read_unsplit(corpus, params.data), params.data, fold)
else:
    own = corpus.read(params.data, paths.SPLITS)
rows = with_extras(own, extras, params.data)

for split, table in prepare(rows, params.preprocess).items():
    write_table(table, paths.prepared(split))
held_out = rows[rows["split"].isin(["dev_test", "test"])]
write_table(held_out.drop(columns=["sentence", "article"]), paths.HELD_OUT_LABELS)
write_json(corpus.card.model_dump(), paths.CARD)
write_json({"alpha": agreement(own)}, paths.AGREEMENT)
write_json([c.card.line for c in (corpus, *extras.values())], paths.CREDITS)

figures = audit(rows)
write_table(figures, paths.plot("audit"))
totals = figures.groupby("split", sort=False)[
    ["rows", "SUBJ", "no_label", "duplicates", "leaked"]
].sum()
print(totals.reset_index().to_string(index=False))
