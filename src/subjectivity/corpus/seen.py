"""Which sentences a model was trained on, as digests that quote none of them."""

from collections.abc import Iterable
from dataclasses import dataclass
from hashlib import blake2b
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from subjectivity.errors import UserError
from subjectivity.files.outputs import write_bytes
from subjectivity.text.fingerprint import fingerprint

SEEN = "seen.bin"
DIGEST = np.dtype("<u8")


@dataclass(frozen=True)
class Seen:
    """A set of sentences. Case, spacing and punctuation do not tell two of them apart."""

    content: bytes = b""  # the digests, in order

    @classmethod
    def of(cls, sentences: Iterable[str]) -> "Seen":
        """The set of these sentences."""
        return cls(np.unique(_digests(sentences)).tobytes())

    @classmethod
    def load(cls, folder: Path) -> "Seen":
        """A model folder's. It is empty for a model that did not record them."""
        content = (folder / SEEN).read_bytes() if (folder / SEEN).exists() else b""
        if len(content) % DIGEST.itemsize:
            raise UserError(f"{folder / SEEN} is damaged.")
        return cls(content)

    def save(self, folder: Path) -> None:
        """Write them into a model folder."""
        if self:
            write_bytes(self.content, folder / SEEN)

    def contains(self, sentences: Iterable[str]) -> NDArray[np.bool_]:
        """Which of the sentences are in the set."""
        return np.isin(_digests(sentences), np.frombuffer(self.content, DIGEST))

    def __bool__(self) -> bool:
        return bool(self.content)

    def __or__(self, other: "Seen") -> "Seen":
        return Seen(np.unique(np.frombuffer(self.content + other.content, DIGEST)).tobytes())


def _digests(sentences: Iterable[str]) -> NDArray[np.uint64]:
    keys = (fingerprint(sentence).encode() for sentence in sentences)
    return np.frombuffer(b"".join(blake2b(key, digest_size=8).digest() for key in keys), DIGEST)
