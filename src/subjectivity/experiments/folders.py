"""Builds folders out of sight, so that a killed command leaves nothing in the way of the next."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from subjectivity.files.outputs import check_new_folder

_STAGED = ".subjectivity.partial"


def check_free(folder: Path) -> None:
    """Refuse a place that is taken, other than by what a killed `new_folder` left."""
    shutil.rmtree(folder / _STAGED, ignore_errors=True)
    check_new_folder(folder)


@contextmanager
def new_folder(folder: Path) -> Iterator[Path]:
    """A hidden folder, whose content appears in `folder` if nothing goes wrong."""
    target = folder.resolve()
    # An empty folder is kept and filled, since it may be a mount or a shell's working directory.
    kept = target.exists()
    staged = target / _STAGED if kept else target.with_name(f".{target.name}{_STAGED}")
    with scratch_folder(staged):
        yield staged
        if kept:
            for path in list(staged.iterdir()):
                path.rename(target / path.name)
        else:
            staged.rename(target)


@contextmanager
def scratch_folder(folder: Path) -> Iterator[Path]:
    """An empty folder for the length of a block. It replaces any that a killed command left."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    try:
        yield folder.resolve()
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def copy_file(source: Path, target: Path) -> None:
    """Copy a file's content, into new folders if need be."""
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)
