"""Give the corpus's new sentences their splits, and leave the others where they are."""

from subjectivity.corpus.sources import Corpus
from subjectivity.corpus.splits import record_splits
from subjectivity.pipeline import paths
from subjectivity.pipeline.params import load_params

params = load_params()
record_splits(params.data, Corpus.load(paths.FETCHED_SOURCE), paths.SPLITS)
