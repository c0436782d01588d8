"""Gather the files of one entry of `data.extra`."""

import sys

from subjectivity.corpus.extras import open_extra
from subjectivity.pipeline import paths
from subjectivity.pipeline.params import load_params

source = sys.argv[1]
open_extra(source, load_params().data).save(paths.fetched_extra(source))
