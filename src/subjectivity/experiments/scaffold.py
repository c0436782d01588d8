"""Makes a new project from the installed package."""

from collections.abc import Mapping
from contextlib import chdir
from pathlib import Path
from typing import Any

import pandas as pd

from subjectivity.corpus.prepare import prepare
from subjectivity.corpus.sources import open_corpus, used_files
from subjectivity.corpus.splits import record_splits
from subjectivity.errors import UserError
from subjectivity.experiments.folders import check_free, copy_file, new_folder
from subjectivity.experiments.params_file import set_values
from subjectivity.experiments.project import git
from subjectivity.experiments.template import SOURCE, TEMPLATE, template_files
from subjectivity.files.outputs import write_text
from subjectivity.pipeline.params import check_params, merge
from subjectivity.pipeline.paths import PARAMS, SPLITS
from subjectivity.schema import read_yaml

OWN_DATA = Path("data/own")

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
    prepare(rows, params.preprocess)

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


def _first_commit() -> None:
    git("init", "--quiet")
    git("add", "--all")
    named = all(git("config", "--default=", key) for key in ("user.name", "user.email"))
    identity = [] if named else ["-c", "user.name=subjectivity", "-c", "user.email=@localhost"]
    git(*identity, "commit", "--quiet", "--message", "Start a subjectivity project")
