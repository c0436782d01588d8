"""Writes results whole or not at all, and the same way on every platform."""

import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING
from uuid import uuid4

from subjectivity.errors import UserError

if TYPE_CHECKING:
    import pandas as pd


@contextmanager
def whole(path: str | Path) -> Iterator[Path]:
    """A hidden name for a new file or folder, which becomes `path` if nothing goes wrong."""
    target = Path(path).resolve()
    if target.is_char_device() or target.is_fifo():
        yield target
        return
    target.parent.mkdir(parents=True, exist_ok=True)
    partial = target.with_name(f".{target.name[:100]}.{uuid4().hex[:8]}.partial")
    try:
        yield partial
        partial.replace(target)
    except OSError as error:
        raise UserError(f"{path} could not be written: {error.strerror or error}") from error
    finally:
        shutil.rmtree(partial, ignore_errors=True)
        partial.unlink(missing_ok=True)


def write_table(table: "pd.DataFrame", path: str | Path) -> None:
    """Write Parquet, TSV or CSV, by the suffix."""
    suffix = Path(path).suffix
    with whole(path) as file:
        if suffix == ".parquet":
            table.to_parquet(file, index=False)
        else:
            separator = "\t" if suffix == ".tsv" else ","
            table.round(6).to_csv(file, sep=separator, index=False, lineterminator="\n")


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
