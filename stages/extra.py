"""Gather the files of one entry of `data.extra`."""

import sys
from pathlib import Path

from subjectivity.corpus.extras import fetched_folder, open_extra

source = sys.argv[1]
open_extra(source).save(fetched_folder(Path("interim/fetched"), source))
