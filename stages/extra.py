"""Gather the files of one entry of `data.extra`."""

import sys

from subjectivity.corpus.extras import open_extra
from subjectivity.pipeline import paths

source = sys.argv[1]
open_extra(source).save(paths.fetched_extra(source))
