"""Keys that name things by their content."""

import hashlib
import json
from pathlib import Path


def content_key(*parts: object) -> str:
    """A digest of anything that JSON can hold."""
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()


def file_digest(path: Path) -> str:
    """The SHA-256 of a file."""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def folder_digest(folder: Path) -> str:
    """A digest of all files below a folder."""
    return content_key([file_digest(file) for file in sorted(folder.rglob("*")) if file.is_file()])
