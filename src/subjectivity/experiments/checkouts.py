"""A separate copy of the project at one commit, which shares the workspace's DVC cache."""

import shutil
from collections.abc import Mapping
from contextlib import chdir, suppress
from pathlib import Path
from typing import Any

from subjectivity.errors import UserError
from subjectivity.experiments.project import dvc, git, untracked_data, with_absolute_paths
from subjectivity.experiments.recipes import as_overrides
from subjectivity.experiments.runs import Run
from subjectivity.pipeline.params import merge
from subjectivity.pipeline.paths import PARAMS


def checkout(commit: str, folder: Path, run: Run, changes: Mapping[str, Any]) -> None:
    """Clone `commit` into `folder`, with a run's params, private data and stored outs."""
    from dvc.utils.hydra import apply_overrides

    git("clone", "--quiet", "--no-checkout", "--", ".", folder)
    git("checkout", "--quiet", "--detach", commit, cwd=folder)
    (folder / PARAMS).write_bytes(run.read(PARAMS.name))
    with suppress(UserError):  # a workspace that has never run
        (folder / "dvc.lock").write_bytes(run.read("dvc.lock"))
    params = with_absolute_paths(merge(run.params(), changes))
    for path in untracked_data(params):
        if not (folder / path).exists():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (shutil.copytree if Path(path).is_dir() else shutil.copyfile)(path, folder / path)
    with chdir(folder):
        apply_overrides(PARAMS, as_overrides(params))
    fetch = "pull" if _share_storage(folder) else "checkout"
    dvc(fetch, "--quiet", "--force", "--allow-missing", cwd=folder)


def _share_storage(folder: Path) -> bool:
    """Give the copy the workspace's cache and remotes. Returns whether one is the default."""
    from dvc.config import Config

    here = Config(".dvc")
    with Config(str(folder / ".dvc")).edit("local") as config:
        config["cache"]["dir"] = here["cache"].get("dir") or str(Path(".dvc/cache").resolve())
        config["remote"].update(here["remote"])
        if remote := here["core"].get("remote"):
            config["core"]["remote"] = remote
    return bool(remote)
