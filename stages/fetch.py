"""Gather the corpus's files."""

from pathlib import Path

from subjectivity.corpus.sources import open_corpus
from subjectivity.runs.params import load_params

params = load_params()
open_corpus(params.data).save(Path("interim/fetched/source"))
