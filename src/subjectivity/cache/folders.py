"""The user-level cache, which keeps expensive work outside DVC's outs, keyed by content."""

import os
from pathlib import Path

from platformdirs import user_cache_path

KINDS = {
    "activations": "the output of frozen layers",
    "checkpoints": "the last epoch of interrupted runs",
    "downloads": "corpus files",
    "models": "copies of the experiments' and submissions' models",
    "responses": "what language models answered, which may have been paid for",
    "summaries": "the counts of the articles that summarise has read",
    "timings": "how long each model took to train",
}
IRREPLACEABLE = ("responses", "timings")


def cache_folder(name: str) -> Path:
    """The folder of one kind of cached work, under `SUBJECTIVITY_CACHE` if that is set."""
    root = os.environ.get("SUBJECTIVITY_CACHE") or user_cache_path("subjectivity")
    folder = Path(root).expanduser() / name
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def folder_size(folder: Path) -> int:
    """The bytes of all files below a folder."""
    return sum(file.stat().st_size for file in folder.rglob("*") if file.is_file())
