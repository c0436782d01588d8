"""Where a model was loaded from, so that another process can open the same one."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

from subjectivity.cache.digests import folder_digest
from subjectivity.cache.hub import find_pretrained
from subjectivity.corpus.metrics import Floats
from subjectivity.errors import UserError
from subjectivity.models.classifier import Classifier
from subjectivity.prediction.loading import open_model

_TURN = threading.Lock()  # all copies in a process share one classifier


class Origin:
    """A model's folder as it is now, or its Hugging Face name."""

    def __init__(self, reference: str | Path) -> None:
        folder = Path(reference)
        self.is_folder = folder.is_dir()
        self.reference = str(folder.resolve() if self.is_folder else reference)
        self.name = Path(self.reference).name if self.is_folder else self.reference
        self._written = self._times()

    @cached_property
    def digest(self) -> str:
        """What tells this model from any other. It reads all the weights, so it is put off."""
        if self._times() != self._written:
            raise UserError(f"{self.reference} has changed since it was loaded. Load it again.")
        if self.is_folder:
            return folder_digest(Path(self.reference))
        return find_pretrained(self.reference).pinned

    def _times(self) -> dict[Path, int]:
        files = Path(self.reference).rglob("*") if self.is_folder else []
        return {file: file.stat().st_mtime_ns for file in files if file.is_file()}


@dataclass(frozen=True)
class Reopened:
    """Stands for a classifier in a pickle. Each process that predicts with it loads it once."""

    reference: str
    digest: str

    def log_odds(self, texts: Sequence[str], cache: bool = False) -> Floats:
        """The log-odds of SUBJ."""
        with _TURN:
            return _open(self).log_odds(texts, cache)

    def truncated(self, texts: Sequence[str]) -> list[bool]:
        """Which texts are longer than one window."""
        with _TURN:
            return _open(self).truncated(texts)

    def save(self, folder: Path) -> None:
        """Write the weights."""
        with _TURN:
            _open(self).save(folder)


@lru_cache(maxsize=2)
def _open(wanted: Reopened) -> Classifier:
    classifier = open_model(wanted.reference).classifier
    if Origin(wanted.reference).digest != wanted.digest:
        raise UserError(f"{wanted.reference} is not the model that the detector was loaded from.")
    return classifier
