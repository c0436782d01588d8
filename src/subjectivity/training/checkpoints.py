"""Where an interrupted run finds its last epoch: in the cache, since DVC deletes a stage's outs."""

import io
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from subjectivity.cache.blobs import Blobs
from subjectivity.cache.digests import content_key, file_digest

OVERHEAD = 0.05  # epochs that are too short to repay a checkpoint skip some


class Checkpoint:
    """The saved state of one training run. Its key covers `inputs` and the code that trains."""

    def __init__(self, *inputs: object) -> None:
        root = Path(__file__).parents[1]
        code = sorted([*root.glob("models/*.py"), *root.glob("training/*.py")])
        self._key = content_key(inputs, list(map(file_digest, code)))
        self._blobs = Blobs("checkpoints")
        self._due = 0.0

    def load(self) -> dict[str, Any] | None:
        """The last state that was saved whole."""
        import torch

        content = self._blobs.get(self._key)
        return torch.load(io.BytesIO(content), "cpu", weights_only=True) if content else None

    def save(self, state: Callable[[], dict[str, Any]]) -> None:
        """Save a state, unless the last was saved a moment ago."""
        import torch

        if (start := time.monotonic()) >= self._due:
            torch.save(state(), content := io.BytesIO())
            self._blobs.put(self._key, content.getvalue())
            self._due = start + (time.monotonic() - start) / OVERHEAD

    def drop(self) -> None:
        """Forget the run."""
        self._blobs.drop(self._key)
