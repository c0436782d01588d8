"""Named DVC experiments, run in a temporary copy so that the workspace stays as it is."""

import re
from itertools import count

from subjectivity.corpus.splits import record_splits
from subjectivity.errors import UserError
from subjectivity.experiments.project import dvc, git, untracked_inputs
from subjectivity.experiments.recipes import as_overrides
from subjectivity.pipeline.params import Params

_REFERENCE = re.compile(r"(\w+) refs/exps/[0-9a-f]{2}/[0-9a-f]+/(.+)")


def experiments() -> dict[str, str]:
    """The commit of each finished experiment. Of two with one name, the later counts."""
    listed = git(
        "for-each-ref", "--sort=committerdate", "--format=%(objectname) %(refname)", "refs/exps"
    )
    return {name: commit for commit, name in _REFERENCE.findall(listed)}


def check_name(name: str) -> None:
    """Refuse a name that could not be a folder, a tag and an experiment alike."""
    if (
        not re.fullmatch(r"[A-Za-z0-9]+([._-]+[A-Za-z0-9]+)*", name)
        or name.endswith(".lock")
        or ".." in name
    ):
        raise UserError(
            f"{name!r} is not a usable name. Use letters and digits, joined by - _ or ."
        )


def new_name(wanted: str | None, stem: str) -> str:
    """The wanted name, or the first of `stem`, `stem-2` and so on that no experiment has."""
    taken = experiments()
    if wanted in taken:
        raise UserError(
            f"There is already an experiment {wanted}. `dvc exp remove {wanted}` drops it."
        )
    names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return wanted or next(name for name in names if name not in taken)


def fold_name(name: str, number: int, folds: int) -> str:
    """The experiment of one fold of a cross-validation."""
    return f"{name}-fold{number}of{folds}"


def run_experiment(name: str, params: Params) -> None:
    """Run the pipeline with these params."""
    check_name(name)
    record_splits(params.data)  # here, since what a copy records is lost to later runs
    dvc(
        *["exp", "run", "--temp", "--name", name],
        *(f"--set-param={override}" for override in as_overrides(params.model_dump())),
        *(f"--copy-paths={path}" for path in untracked_inputs(params.model_dump())),
    )
