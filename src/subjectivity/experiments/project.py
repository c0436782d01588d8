"""The project in the working directory, and the programs that run it."""

import os
import subprocess
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from subjectivity.errors import UserError
from subjectivity.experiments.dvc_patches import COMMAND
from subjectivity.pipeline.params import flatten
from subjectivity.pipeline.paths import SPLITS, is_project

SUBMISSIONS = Path("submissions")
TAG_PREFIX = "submission/"
CODE = ["src", "stages", "constraints", "dvc.yaml"]
_PATH_KEYS = (
    ".source",
    ".rewrites",
    ".prompts",
    ".scores",
    ".guidelines",
    ".cues",
    ".reviews",
    ".backbone",
    ".local.model",
    ".extra",
    ".start",
)


def require_project() -> None:
    """Fail outside a project's top folder."""
    if not is_project(Path()):
        raise UserError("Run this in a project's top folder, the one that holds dvc.yaml.")


def git(*arguments: str | Path, cwd: Path | None = None) -> str:
    """What a git command prints, less the last line end."""
    return git_output(*arguments, cwd=cwd).decode().rstrip("\n")


def git_output(*arguments: str | Path, cwd: Path | None = None) -> bytes:
    """Exactly what a git command prints."""
    options = ["--literal-pathspecs", "-c", "core.quotePath=false"]
    done = subprocess.run(["git", *options, *arguments], cwd=cwd, capture_output=True)
    if done.returncode:
        said = (done.stderr or done.stdout).decode(errors="replace").strip()
        raise UserError(f"git {arguments[0]} failed: {said}")
    return done.stdout


def git_files(command: str, *arguments: str) -> list[Path]:
    """The paths that a git command lists."""
    return [Path(path) for path in git(command, "-z", *arguments).split("\0") if path]


def use_own_python() -> None:
    """Make `python` and `dvc` mean this environment's, whether or not it is active."""
    folder = str(Path(sys.executable).parent)
    if not os.environ.get("PATH", "").startswith(folder + os.pathsep):
        os.environ["PATH"] = folder + os.pathsep + os.environ.get("PATH", "")


def dvc(*arguments: str, cwd: Path | None = None) -> None:
    """Run a DVC command, with its output on standard error."""
    use_own_python()
    if subprocess.run([*COMMAND, *arguments], cwd=cwd, stdout=2).returncode:
        raise UserError(f"dvc {' '.join(arguments[:2])} failed. Its output above says why.")


def input_paths(params: Mapping[str, Any]) -> list[str]:
    """The local files and folders that a params file names."""
    values = [value for key, value in flatten(params).items() if key.endswith(_PATH_KEYS)]
    named = {path for value in values for path in (value if isinstance(value, list) else [value])}
    return sorted(path for path in named if path and Path(path).exists())


def is_inside(path: str) -> bool:
    """Whether a relative path stays within the project."""
    return not (os.path.isabs(path) or os.path.normpath(path).split(os.sep)[0] == os.pardir)


def with_absolute_paths(params: Mapping[str, Any]) -> dict[str, Any]:
    """A relative path that leaves the project would point elsewhere from a copy of it."""
    outside = [path for path in input_paths(params) if not is_inside(path)]

    def anchor(value: Any) -> Any:
        if isinstance(value, Mapping):
            return {key: anchor(item) for key, item in value.items()}
        if isinstance(value, list):
            return list(map(anchor, value))
        return os.path.abspath(value) if value in outside else value

    return anchor(params)


def tracked(paths: Iterable[str]) -> list[str]:
    """Those of the paths that git tracks, or that hold a file which it does."""
    files = git_files("ls-files")
    known = {*files, *(folder for file in files for folder in file.parents)}
    return sorted(path for path in paths if Path(path) in known)


def untracked_data(params: Mapping[str, Any]) -> list[Path]:
    """The inputs, ignored ones too, that a copy made by git would lack."""
    return _untracked([os.path.normpath(path) for path in input_paths(params) if is_inside(path)])


def untracked_inputs(params: Mapping[str, Any]) -> list[str]:
    """That data, any code or record of splits that is not yet in git, and the ignore rules.

    Without the rules, DVC would commit private data to the experiment.
    """
    data = untracked_data(params)
    code = _untracked([*CODE, str(SPLITS)], "--exclude-standard")
    rules = {str(folder / ".gitignore") for path in data for folder in path.parents}
    ignores = _untracked([*rules, ".git/info/exclude"])
    return sorted({path.as_posix() for path in (*data, *code, *ignores)})


def _untracked(paths: list[str], *options: str) -> list[Path]:
    """A path of which git has nothing stands for all that it holds."""
    known = tracked(paths)
    new = [Path(path) for path in paths if path not in known and Path(path).exists()]
    if known:
        listing = ["--others", "--directory", "--no-empty-directory", *options]
        new += git_files("ls-files", *listing, "--", *known)
    return sorted({path for path in new if set(new).isdisjoint(path.parents)})
