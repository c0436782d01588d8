"""Writes results the same way on every platform, making their folders as needed."""

import json
from pathlib import Path

import pandas as pd


def write_table(table: pd.DataFrame, path: str | Path) -> None:
    """Write Parquet, TSV or CSV, by the suffix."""
    path = _with_folder(path)
    if path.suffix == ".parquet":
        table.to_parquet(path, index=False)
    else:
        separator = "\t" if path.suffix == ".tsv" else ","
        table.round(6).to_csv(path, sep=separator, index=False, lineterminator="\n")


def write_json(values: object, path: str | Path) -> None:
    """Write indented JSON."""
    write_text(json.dumps(values, indent=2, ensure_ascii=False) + "\n", path)


def write_text(text: str, path: str | Path) -> None:
    """Write UTF-8 with LF line ends."""
    _with_folder(path).write_text(text, encoding="utf-8", newline="\n")


def _with_folder(path: str | Path) -> Path:
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    return Path(path)
