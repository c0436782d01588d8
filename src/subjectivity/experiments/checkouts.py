"""A separate copy of the project at one commit, which shares the workspace's DVC cache."""

import shutil
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from subjectivity.errors import UserError
from subjectivity.experiments.dvc_patches import patch_dvc
from subjectivity.experiments.folders import copy_file
from subjectivity.experiments.params_file import set_values
from subjectivity.experiments.project import dvc, git, untracked_data, with_absolute_paths
from subjectivity.experiments.runs import Run
from subjectivity.pipeline.params import merge
from subjectivity.pipeline.paths import PARAMS, SPLITS


def checkout(commit: str, folder: Path, run: Run, changes: Mapping[str, Any]) -> None:
    """Clone `commit` into `folder`, with a run's params, splits, private data and outs."""
    git("clone", "--quiet", "--no-checkout", "--", ".", folder)
    git("checkout", "--quiet", "--detach", commit, cwd=folder)
    (folder / PARAMS).write_bytes(run.read(PARAMS.name))
    for name in ("dvc.lock", SPLITS):
        with suppress(UserError):  # a workspace that has never run, or a corpus with its own splits
            (folder / name).write_bytes(run.read(name))
    params = with_absolute_paths(merge(run.params(), changes))
    for path in untracked_data(params):
        if not (folder / path).exists():
            (shutil.copytree if path.is_dir() else copy_file)(path, folder / path)
    set_values(folder / PARAMS, params)
    fetch = "pull" if _share_storage(folder) else "checkout"
    dvc(fetch, "--quiet", "--force", "--allow-missing", cwd=folder)


def _share_storage(folder: Path) -> bool:
    """Give the copy the workspace's cache and remotes. Returns whether one is the default."""
    from dvc.config import Config

    patch_dvc()
    here = Config(".dvc")
    with Config(str(folder / ".dvc")).edit("local") as config:
        config["cache"]["dir"] = here["cache"].get("dir") or str(Path(".dvc/cache").resolve())
        config["remote"].update(here["remote"])
        if remote := here["core"].get("remote"):
            config["core"]["remote"] = remote
    return bool(remote)
