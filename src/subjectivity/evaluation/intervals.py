"""Bootstrap intervals of macro-F1, for one system or for several on the same sentences."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from subjectivity.corpus.metrics import Floats, macro_f1


@dataclass(frozen=True)
class Bootstrap:
    """Macro-F1 of each system: as `observed`, and in each resample, `[resamples, systems]`."""

    observed: Floats
    resampled: Floats

    @classmethod
    def of(cls, gold: ArrayLike, systems: Sequence[ArrayLike], resamples: int, name: str) -> Self:
        """Resample sentences, the same ones for every system. `name` seeds the draws.

        Sentences with the same gold label and the same predictions are interchangeable, so one
        multinomial draw over such kinds stands for a draw of all sentences.
        """
        columns = np.array([gold, *systems], dtype=str)
        labels, codes = np.unique(columns, return_inverse=True)
        kinds, counts = np.unique(codes.reshape(columns.shape), axis=1, return_counts=True)
        size = len(labels)
        cells = np.eye(size * size)[kinds[0] * size + kinds[1:]]  # [system, kind, confusion cell]

        def scores(drawn: np.ndarray) -> Floats:
            flat = np.einsum("...k,skc->...sc", drawn, cells, optimize=True)
            confusion = flat.reshape(*flat.shape[:-1], size, size)
            # A resample that misses a rare label still averages over it.
            present = (confusion.sum(-1) + confusion.sum(-2) > 0).sum(-1)
            return macro_f1(confusion) * present / [len({*kinds[0], *row}) for row in kinds[1:]]

        rng = np.random.default_rng(list(name.encode()))
        draws = rng.multinomial(counts.sum(), counts / counts.sum(), resamples)
        return cls(scores(counts), scores(draws))

    @classmethod
    def mean(cls, parts: Sequence[Self]) -> Self:
        """The mean over languages, each resampled by itself."""
        return cls(
            np.mean([part.observed for part in parts], 0),
            np.mean([part.resampled for part in parts], 0),
        )

    def summary(self, confidence: float) -> dict[str, float]:
        """The first system's `macro_f1`, with the `low` and `high` end of its interval."""
        return {"macro_f1": float(self.observed[0]), **interval(self.resampled[:, 0], confidence)}


def interval(values: Floats, confidence: float) -> dict[str, float]:
    """The percentile interval of resampled values."""
    low, high = np.quantile(values, [(1 - confidence) / 2, (1 + confidence) / 2])
    return {"low": float(low), "high": float(high)}
