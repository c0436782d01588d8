"""Checked downloads of the files that a `manifest.tsv` lists."""

import os
import shutil
from collections.abc import Mapping
from pathlib import Path

import pandas as pd

from subjectivity.cache.digests import content_key, file_digest
from subjectivity.cache.folders import cache_folder
from subjectivity.errors import UserError
from subjectivity.files.tables import read_table

MANIFEST = "manifest.tsv"
TIMEOUT = 30  # seconds


def read_manifest(folder: Path) -> list[dict[str, str]]:
    """The entries of a folder's manifest: `path`, `url`, and any of `sha256`, `rows` and more."""
    table = read_table(folder / MANIFEST, ["path", "url"])
    return [{str(key): cell for key, cell in row.items()} for row in table.to_dict("records")]


def download(entry: Mapping[str, str]) -> Path:
    """A local copy of an entry's file, from `SUBJECTIVITY_MIRROR` if that is set."""
    mirror = os.environ.get("SUBJECTIVITY_MIRROR")
    if not mirror:
        return _from_url(entry)
    path = Path(mirror).expanduser() / entry["path"]
    if not path.is_file():
        raise UserError(f"SUBJECTIVITY_MIRROR has no file {path}. It comes from {entry['url']}")
    if entry.get("sha256") and file_digest(path) != entry["sha256"]:
        raise UserError(f"{path} does not have the manifest's checksum. Get it from {entry['url']}")
    return path


def _from_url(entry: Mapping[str, str]) -> Path:
    import pooch

    pooch.get_logger().setLevel("WARNING")
    try:
        return Path(
            pooch.retrieve(
                entry["url"],
                known_hash=entry.get("sha256") or None,
                fname=Path(entry["path"]).name,
                path=_download_folder(entry),
                downloader=pooch.HTTPDownloader(timeout=TIMEOUT),
            )
        )
    except (OSError, ValueError) as error:
        reason = "it does not have the manifest's checksum" if type(error) is ValueError else error
        raise UserError(
            f"Could not download {entry['url']}: {reason}\nTo use a mirror, put the file at "
            f"DIR/{entry['path']} and set SUBJECTIVITY_MIRROR=DIR."
        ) from error


def _download_folder(entry: Mapping[str, str]) -> Path:
    return cache_folder("downloads") / content_key(entry["url"])[:16]


def check_counts(entry: Mapping[str, str], path: Path) -> None:
    """Hold a downloaded table against the entry's counts of rows and labels."""
    try:
        table = read_table(path, ["sentence"], entry["url"])
        labels = table["label"].value_counts() if "label" in table else pd.Series()
        found = {"rows": len(table), "obj": labels.get("OBJ", 0), "subj": labels.get("SUBJ", 0)}
        for figure, count in found.items():
            if entry.get(figure) and entry[figure] != str(count):
                raise UserError(
                    f"{entry['path']} counts {count} under '{figure}', where the manifest says "
                    f"{entry[figure]}. It should be a copy of {entry['url']}"
                )
    except UserError:
        shutil.rmtree(_download_folder(entry), ignore_errors=True)  # so that a retry starts afresh
        raise
