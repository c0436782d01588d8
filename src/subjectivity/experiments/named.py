"""Named DVC experiments, run in a temporary copy so that the workspace stays as it is."""

import re
from itertools import count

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


def free_name(stem: str) -> str:
    """`stem`, or the first of `stem-2`, `stem-3` and so on that no experiment has."""
    taken = experiments()
    names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return next(name for name in names if name not in taken)


def run_experiment(name: str, params: Params) -> None:
    """Run the pipeline with these params."""
    check_name(name)
    if name in experiments():
        raise UserError(f"There is already an experiment {name}. `dvc exp remove {name}` drops it.")
    dvc(
        *["exp", "run", "--temp", "--name", name],
        *(f"--set-param={override}" for override in as_overrides(params.model_dump())),
        *(f"--copy-paths={path}" for path in untracked_inputs(params.model_dump())),
    )
