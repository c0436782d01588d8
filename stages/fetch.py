"""Gather the corpus's files."""

from subjectivity.corpus.sources import open_corpus
from subjectivity.pipeline import paths
from subjectivity.pipeline.params import load_params

params = load_params()
open_corpus(params.data).save(paths.FETCHED_SOURCE)
