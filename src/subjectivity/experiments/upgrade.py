"""Brings a project up to the installed release."""

import logging
from contextlib import chdir, suppress
from pathlib import Path

from subjectivity.corpus.splits import record_splits
from subjectivity.errors import UserError
from subjectivity.experiments.params_file import with_new_keys
from subjectivity.experiments.project import git_files
from subjectivity.experiments.template import IS_WHEEL, PACKAGE, SOURCE, TEMPLATE, template_files
from subjectivity.files.outputs import write_bytes, write_text
from subjectivity.pipeline.params import check_params
from subjectivity.pipeline.paths import PARAMS
from subjectivity.schema import parse_yaml

# An upgrade replaces these. Of the others, it only adds the files that are new.
REPLACED = (SOURCE, "stages", "constraints", "dvc.yaml", "pyproject.toml", "Makefile")

logger = logging.getLogger(__name__)


def upgrade(folder: Path) -> None:
    """Replace a project's code. Its data, splits, results, params and their comments stay.

    It overwrites or deletes only what git can bring back, and may be repeated after a kill.
    """
    if not ((folder / SOURCE).is_dir() and (folder / PARAMS).is_file()):
        raise UserError(f"{folder} is not a project.")
    if folder.resolve() in PACKAGE.parents and not IS_WHEEL:
        raise UserError("This is the project's own copy of the package. Install the new release.")
    with chdir(folder):
        text = with_new_keys(PARAMS.read_text("utf-8-sig"), (TEMPLATE / PARAMS).read_text("utf-8"))
        params = check_params(parse_yaml(text, PARAMS))
        files = template_files()
        new = {place: file for place, file in files.items() if _is_outdated(place, file)}
        tracked = set(git_files("ls-files", "--", *REPLACED))
        stale = tracked - set(files)
        saved = tracked - set(git_files("diff", "HEAD", "--relative", "--name-only"))
        if unsaved := sorted(path for path in {*new, *stale} - saved if path.exists()):
            listed = "\n".join(path.as_posix() for path in unsaved)
            raise UserError(f"An upgrade replaces files. Commit these first:\n{listed}")

        for path in stale:
            _remove(path)
        for place, file in new.items():
            write_bytes(file.read_bytes(), place)
        write_text(text, PARAMS)
        try:
            record_splits(params.data)
        except UserError as error:  # private data may be on another machine
            logger.warning(f"{error}\nRun `dvc repro` to record the splits before they change.")


def _is_outdated(place: Path, original: Path) -> bool:
    if not place.exists():
        return True
    return any(map(place.is_relative_to, REPLACED)) and place.read_bytes() != original.read_bytes()


def _remove(file: Path) -> None:
    """Delete a file, and the folders that this leaves empty."""
    file.unlink(missing_ok=True)
    with suppress(OSError):
        for folder in file.parents:
            folder.rmdir()
