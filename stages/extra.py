"""Gather the files of one entry of `data.extra`."""

import sys
from pathlib import Path

from subjectivity.corpus.extras import fetched_folder
from subjectivity.corpus.params import DataParams
from subjectivity.corpus.sources import open_corpus

source = sys.argv[1]
corpus = open_corpus(DataParams(source=source, languages="all"))
corpus.save(fetched_folder(Path("interim/fetched"), source))
