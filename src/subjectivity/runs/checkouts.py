"""A separate copy of the project at one commit, which shares the workspace's DVC cache."""

import shutil
from pathlib import Path

from subjectivity.runs.params import PARAMS
from subjectivity.runs.project import git, input_paths, is_inside
from subjectivity.schema import parse_yaml


def checkout(commit: str, folder: Path, params_file: bytes) -> None:
    """Clone `commit` into `folder`, with these params and the private data that they name."""
    from dvc.config import Config

    git("clone", "--quiet", "--no-checkout", "--", ".", folder)
    git("checkout", "--quiet", "--detach", commit, cwd=folder)
    (folder / PARAMS).write_bytes(params_file)
    for path in filter(is_inside, input_paths(parse_yaml(params_file.decode(), PARAMS))):
        if not (folder / path).exists():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (shutil.copytree if Path(path).is_dir() else shutil.copyfile)(path, folder / path)

    here = Config(".dvc")
    with Config(str(folder / ".dvc")).edit("local") as config:
        config["cache"]["dir"] = here["cache"].get("dir") or str(Path(".dvc/cache").resolve())
        config["remote"].update(here["remote"])
        if remote := here["core"].get("remote"):
            config["core"]["remote"] = remote
