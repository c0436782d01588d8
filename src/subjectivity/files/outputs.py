"""Writes results whole or not at all, and the same way on every platform."""

import json
import shutil
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, TextIO
from uuid import uuid4

from subjectivity.errors import UserError
from subjectivity.files.delimited import write_delimited

if TYPE_CHECKING:
    import pandas as pd


@contextmanager
def whole(path: str | Path) -> Iterator[Path]:
    """A hidden name for a new file or folder, which becomes `path` if nothing goes wrong.

    What it replaces hands on its permissions.
    """
    target = Path(path).resolve()
    partial = target.with_name(f".{target.name[:50]}.{uuid4().hex[:8]}.partial")
    try:
        if target.is_char_device() or target.is_fifo():
            yield target
            return
        target.parent.mkdir(parents=True, exist_ok=True)
        if target.is_file():
            partial.touch(0o600)
        yield partial
        if target.exists():
            _copy_permissions(target, partial)
        partial.replace(target)
    except OSError as error:
        raise UserError(f"{path} could not be written: {error.strerror or error}") from error
    finally:
        shutil.rmtree(partial, ignore_errors=True)
        with suppress(OSError):
            partial.unlink()


def _copy_permissions(old: Path, new: Path) -> None:
    mode, group = old.stat().st_mode, old.stat().st_gid
    if new.stat().st_gid != group:
        try:
            shutil.chown(new, group=group)
        except PermissionError:
            mode &= ~stat.S_IRWXG  # they were meant for another group
    new.chmod(stat.S_IMODE(mode))


def check_new_folder(path: Path) -> None:
    """Refuse a name that is taken by a file, or by a folder with something in it."""
    if path.exists() and not path.is_dir():
        raise UserError(f"{path} exists and is not a folder. Give another name.")
    if path.exists() and any(path.iterdir()):
        raise UserError(f"{path} exists and is not empty. Give another name, or remove it first.")


def open_output(path: Path, marked: bool) -> TextIO:
    """Open a file to write UTF-8. Excel takes a CSV for that only if it is `marked` as such."""
    return path.open("w", encoding="utf-8-sig" if marked else "utf-8", newline="")


def write_table(table: "pd.DataFrame", path: str | Path, composed: bool = False) -> None:
    """Write Parquet, TSV or CSV, by the suffix. A `composed` table is for people to open."""
    suffix = Path(path).suffix
    with whole(path) as file:
        if suffix == ".parquet":
            table.to_parquet(file, index=False)
            return
        cells = table.round(6).astype("str").fillna("").itertuples(index=False)
        rows = chain([map(str, table.columns)], cells)
        with open_output(file, marked=composed and suffix == ".csv") as text:
            write_delimited(text, "\t" if suffix == ".tsv" else ",", rows, composed)


def write_json(values: object, path: str | Path) -> None:
    """Write indented JSON."""
    write_text(json.dumps(values, indent=2, ensure_ascii=False) + "\n", path)


def write_text(text: str, path: str | Path) -> None:
    """Write UTF-8 with LF line ends."""
    write_bytes(text.encode(), path)


def write_bytes(content: bytes, path: str | Path) -> None:
    """Write bytes."""
    with whole(path) as file:
        file.write_bytes(content)
