"""Makes a new project from the installed package."""

import logging
from collections.abc import Mapping
from contextlib import chdir
from pathlib import Path
from typing import Any

import pandas as pd

from subjectivity.corpus.naming import SPLITS as SPLIT_NAMES
from subjectivity.corpus.prepare import prepare
from subjectivity.corpus.seen import Seen
from subjectivity.corpus.sources import open_corpus, used_files
from subjectivity.corpus.splits import record_splits
from subjectivity.errors import UserError
from subjectivity.experiments.folders import check_free, copy_file, new_folder
from subjectivity.experiments.params_file import set_values
from subjectivity.experiments.project import git
from subjectivity.experiments.template import SOURCE, TEMPLATE, template_files
from subjectivity.files.outputs import write_text
from subjectivity.models.config import READY
from subjectivity.pipeline.params import READY_START, check_params, flatten, merge
from subjectivity.pipeline.paths import PARAMS, SPLITS
from subjectivity.schema import read_yaml

logger = logging.getLogger(__name__)

OWN_DATA = Path("data/own")
FEW_LABELS = 1000  # in train

_README = """\
# {name}

Trains a model that tells opinion (SUBJ) from factual reporting (OBJ), on `{source}`.

```sh
dvc repro                        # train and score; open reports/report.html afterwards
dvc exp run -S loss.gamma=2      # try another setting from params.yaml
subjectivity predict article.txt
subjectivity serve
```

`make repro` does the first of these in a new `.venv` with pinned versions.
"""


def create(folder: Path, data: Path | None, settings: Mapping[str, Any]) -> pd.DataFrame:
    """Make a project with its first commit, or else nothing. Returns its corpus's rows."""
    if (folder / SOURCE).is_dir():
        raise UserError(f"{folder} is a project already. Name a new folder, or pass --upgrade.")
    check_free(folder)
    values = merge(read_yaml(TEMPLATE / PARAMS), settings)
    source = str(data or TEMPLATE / values["data"]["source"])
    params = check_params(merge(values, {"data": {"source": source}}), "init")
    rows = open_corpus(params.data).read(params.data, folder / SPLITS)
    splits = prepare(rows, params.preprocess)
    if data and _suits_the_ready_model(splits, settings):
        values = merge(values, {"train": {"start": [READY_START]}})
        logger.info("With so few labels, training starts from the ready model: see train.start.")

    files = template_files()
    if data:
        top = data if data.is_dir() else data.parent
        files |= {OWN_DATA / file.relative_to(top): file for file in used_files(data, params.data)}
        values = merge(values, {"data": {"source": (OWN_DATA / data.relative_to(top)).as_posix()}})
    readme = _README.format(name=folder.resolve().name, source=values["data"]["source"])
    with new_folder(folder) as staged:
        for place, file in files.items():
            copy_file(file, staged / place)
        with chdir(staged):
            set_values(PARAMS, values)
            write_text(readme, "README.md")
            record_splits(check_params(values).data)
            _first_commit()
    return rows


def _suits_the_ready_model(splits: Mapping[str, pd.DataFrame], settings: Mapping[str, Any]) -> bool:
    """Whether labels are few, no other model is asked for, and it knows no held-out sentence."""
    asked = ("model.", "members.", "teachers.", "variants.", "train.start")
    if any(key.startswith(asked) for key in flatten(settings)):
        return False
    held_out = pd.concat(splits[split]["sentence"] for split in SPLIT_NAMES[1:])
    return len(splits["train"]) <= FEW_LABELS and not Seen.load(READY).contains(held_out).any()


def _first_commit() -> None:
    git("init", "--quiet")
    git("add", "--all")
    named = all(git("config", "--default=", key) for key in ("user.name", "user.email"))
    identity = [] if named else ["-c", "user.name=subjectivity", "-c", "user.email=@localhost"]
    git(*identity, "commit", "--quiet", "--message", "Start a subjectivity project")
