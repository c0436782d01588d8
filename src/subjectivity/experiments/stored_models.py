"""Finds the model that `--model` names: a folder, an experiment or a submission."""

import shutil
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from subjectivity.cache.folders import cache_folder
from subjectivity.errors import UserError
from subjectivity.models.config import READY
from subjectivity.pipeline import paths

if TYPE_CHECKING:
    from subjectivity.experiments.runs import Run


def find_model(reference: str | None) -> tuple[str, "Run | None"]:
    """What `Detector.load` takes for a reference, and the run that it is from, if any.

    A run stands for its first model, and `RUN:MODEL` for another. No reference means the
    workspace in a project, and the ready model outside any.
    """
    if reference and _is_model(Path(reference)):
        return reference, None  # the usual case, which needs none of the imports below
    project = next(filter(paths.is_project, [Path.cwd(), *Path.cwd().parents]), None)
    if reference == READY.name or not (reference or project):
        return str(READY), None
    if project != Path.cwd():
        if reference:
            return reference, None
        raise UserError(f"This is inside the project {project}. Run it there, or name a --model.")
    from subjectivity.experiments.runs import WORKSPACE, Run, find_run

    name, _, model = (reference or WORKSPACE).partition(":")
    try:
        run = Run(name) if name == WORKSPACE else find_run(name)
    except UserError:
        if "/" in name:  # a path or a Hugging Face name
            return name, None
        raise
    model = model or run.params()["models"][0]
    if run.name != WORKSPACE:
        return str(_fetched(run, model)), run
    if not _is_model(folder := paths.model(model)):
        raise UserError(
            f"There is no {folder} yet. Run `dvc repro`, or use the ready model: --model ready"
        )
    return str(folder), run


def _is_model(folder: Path) -> bool:
    return (folder / "model.json").exists() or (folder / "config.json").exists()


def _fetched(run: "Run", model: str) -> Path:
    """The model's folder in the user's cache, brought there from DVC's cache or its remote."""
    from filelock import FileLock

    if model not in run.model_hashes():
        raise UserError(f"{run.name} has no model {model}, only {', '.join(run.model_hashes())}.")
    digest = run.model_hashes()[model]
    folder = cache_folder("models") / digest / model
    with FileLock(cache_folder("locks") / digest):
        if not _is_intact(folder, digest):
            _copy_out(digest, folder, run.name)
    return folder


def _is_intact(folder: Path, digest: str) -> bool:
    """Whether a folder has the hash that DVC gave it."""
    from dvc_data.hashfile.hash import hash_file
    from dvc_data.hashfile.tree import Tree
    from dvc_objects.fs.local import LocalFileSystem

    tree = Tree()
    for file in filter(Path.is_file, folder.rglob("*")):
        tree.add(file.relative_to(folder).parts, *hash_file(str(file), LocalFileSystem(), "md5"))
    tree.digest()
    return bool(tree.oid == digest)


def _copy_out(digest: str, folder: Path, name: str) -> None:
    from dvc.config import NoRemoteError
    from dvc.repo import Repo
    from dvc_data.hashfile.hash_info import HashInfo
    from dvc_data.hashfile.tree import Tree

    with Repo() as repo:
        stores = [repo.cache.local]
        with suppress(NoRemoteError):
            stores.append(repo.cloud.get_remote_odb())
        for store in stores:
            shutil.rmtree(folder, ignore_errors=True)
            with suppress(FileNotFoundError):
                for parts, _, entry in Tree.load(store, HashInfo("md5", digest)):
                    (target := folder.joinpath(*parts)).parent.mkdir(parents=True, exist_ok=True)
                    store.fs.get_file(store.oid_to_path(entry.value), str(target))
            if _is_intact(folder, digest):
                return
    raise UserError(
        f"The model of {name} is not in DVC's cache or on its remote, or is damaged. "
        "`subjectivity restore` trains a submission's again, and `subjectivity run` a recipe's."
    )
