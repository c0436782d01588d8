"""Makes a new project from the installed package, and upgrades one."""

import shutil
import tomllib
from collections.abc import Mapping
from contextlib import chdir
from pathlib import Path
from typing import Any

import pandas as pd
from ruamel.yaml import YAML

from subjectivity.corpus.prepare import prepare
from subjectivity.corpus.sources import open_corpus
from subjectivity.errors import UserError
from subjectivity.experiments.project import git
from subjectivity.files.outputs import write_text
from subjectivity.pipeline.params import check_params, merge
from subjectivity.pipeline.paths import PARAMS
from subjectivity.schema import read_yaml

PACKAGE = Path(__file__).parents[1]
# A wheel carries the repository's files. An editable install runs among them.
TEMPLATE = PACKAGE / "template" if (PACKAGE / "template").is_dir() else PACKAGE.parents[1]
SOURCE = "src/subjectivity"
OWN_DATA = Path("data/own")
# An upgrade replaces these. Of the others, it only adds the files that are new.
REPLACED = (SOURCE, "stages", "constraints", "dvc.yaml", "pyproject.toml", "Makefile")

_LITTER = shutil.ignore_patterns("__pycache__", "template")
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
    """Make a project with its first commit. Returns its corpus's rows.

    The data is checked first, so that a mistake in it leaves nothing behind.
    """
    if folder.exists() and (folder.is_file() or any(folder.iterdir())):
        raise UserError(f"{folder} exists. Name a new folder, or pass --upgrade for a project.")
    values = merge(read_yaml(TEMPLATE / PARAMS), settings)
    source = str(data or TEMPLATE / values["data"]["source"])
    params = check_params(merge(values, {"data": {"source": source}}), "init")
    rows = open_corpus(params.data).read(params.data)
    prepare(rows, params.preprocess)

    _copy_template(folder, replace=False)
    if data:
        own = OWN_DATA if data.is_dir() else OWN_DATA / data.name
        _copy(data, folder / own, replace=False)
        values = merge(values, {"data": {"source": own.as_posix()}})
    _write_params(folder, values)
    readme = _README.format(name=folder.resolve().name, source=values["data"]["source"])
    write_text(readme, folder / "README.md")
    with chdir(folder):
        git("init", "--quiet")
        git("add", "--all")
        named = all(git("config", "--default=", key) for key in ("user.name", "user.email"))
        identity = [] if named else ["-c", "user.name=subjectivity", "-c", "user.email=@localhost"]
        git(*identity, "commit", "--quiet", "--message", "Start a subjectivity project")
    return rows


def upgrade(folder: Path) -> None:
    """Bring a project's code up to this release. Its data, results and params' values stay."""
    if not (folder / SOURCE).is_dir():
        raise UserError(f"{folder} is not a project.")
    if folder.resolve() in PACKAGE.parents and not (PACKAGE / "template").is_dir():
        raise UserError("This is the project's own copy of the package. Install the new release.")
    if changed := git("status", "--porcelain", "--", *REPLACED, PARAMS, cwd=folder):
        raise UserError(f"An upgrade replaces files. Commit these first:\n{changed}")
    values = merge(read_yaml(TEMPLATE / PARAMS), read_yaml(folder / PARAMS))
    check_params(values)
    _copy_template(folder, replace=True)
    _write_params(folder, values)


def _copy_template(folder: Path, replace: bool) -> None:
    """Copy the package, and the files that its wheel carries."""
    settings = tomllib.loads((TEMPLATE / "pyproject.toml").read_text("utf-8"))
    _copy(PACKAGE, folder / SOURCE, replace)
    for name in settings["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]:
        _copy(TEMPLATE / name, folder / name, replace and name in REPLACED)


def _copy(source: Path, target: Path, replace: bool) -> None:
    def copy_new(file: str | Path, copy: str | Path) -> None:
        if replace or not Path(copy).exists():
            shutil.copyfile(file, copy)

    target.parent.mkdir(parents=True, exist_ok=True)
    if source.is_file():
        copy_new(source, target)
        return
    if replace:
        shutil.rmtree(target, ignore_errors=True)
    shutil.copytree(source, target, ignore=_LITTER, copy_function=copy_new, dirs_exist_ok=True)


def _write_params(folder: Path, values: Mapping[str, Any]) -> None:
    """The template's file, with its comments, and these values."""
    from dvc.utils.collections import apply_diff

    yaml = YAML()
    yaml.width = 200
    yaml.indent(mapping=2, sequence=4, offset=2)
    document = yaml.load(TEMPLATE / PARAMS)
    apply_diff(values, document)
    yaml.dump(document, folder / PARAMS)
