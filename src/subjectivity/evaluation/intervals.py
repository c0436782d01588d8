"""Bootstrap intervals of macro-F1, for one system or for several on the same sentences."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from subjectivity.corpus.labels import LABELS
from subjectivity.corpus.metrics import Floats, macro_f1, scoring_languages


@dataclass(frozen=True)
class Bootstrap:
    """Macro-F1 of each system: as `observed`, and in each resample, `[resamples, systems]`."""

    observed: Floats
    resampled: Floats

    @classmethod
    def of(
        cls,
        gold: ArrayLike,
        systems: Sequence[ArrayLike],
        resamples: int,
        name: str,
        doubt: float = 1,
    ) -> Self:
        """Resample sentences, the same ones for every system. `name` seeds the draws.

        Sentences with the same gold label and the same predictions are interchangeable, so one
        multinomial draw over such kinds stands for a draw of all sentences.

        A small sample may hold no error, and plain resamples would then hold none either. So the
        draws also come from `doubt` made-up sentences that one system alone gets wrong, and as many
        that all get right, shared between the labels.
        """
        columns = np.array([gold, *systems], dtype=str)
        labels = np.union1d(columns, LABELS)
        kinds, counts = np.unique(np.searchsorted(labels, columns), axis=1, return_counts=True)
        present = [len({*kinds[0], *row}) for row in kinds[1:]]
        alone = np.eye(len(columns), dtype=int)
        alone[0, 0] = 0
        made_up = np.searchsorted(labels, LABELS)[np.hstack([alone, 1 - alone])]
        kinds, size = np.hstack([kinds, made_up]), len(labels)
        cells = np.eye(size * size)[kinds[0] * size + kinds[1:]]  # [system, kind, confusion cell]

        def scores(drawn: np.ndarray) -> Floats:
            flat = np.einsum("...k,skc->...sc", drawn, cells, optimize=True)
            confusion = flat.reshape(*flat.shape[:-1], size, size)
            # A resample that misses a rare label still averages over it.
            occurring = (confusion.sum(-1) + confusion.sum(-2) > 0).sum(-1)
            return macro_f1(confusion) * occurring / np.maximum(present, occurring)

        real, odds = (np.append(counts, [n] * made_up.shape[1]) for n in (0, doubt / 2))
        rng = np.random.default_rng(list(name.encode()))
        return cls(
            scores(real), scores(rng.multinomial(counts.sum(), odds / odds.sum(), resamples))
        )

    @classmethod
    def over_languages(
        cls,
        languages: ArrayLike,
        gold: ArrayLike,
        systems: Sequence[ArrayLike],
        resamples: int,
        doubt: float = 1,
    ) -> Self:
        """The mean over languages, each resampled by itself. They share the `doubt`."""
        languages, columns = scoring_languages(languages, gold), np.array([gold, *systems], str)
        groups = {code: columns[:, languages == code] for code in np.unique(languages)}
        parts = [
            cls.of(group[0], list(group[1:]), resamples, code, doubt / len(groups))
            for code, group in groups.items()
        ]
        return cls(
            np.mean([part.observed for part in parts], 0),
            np.mean([part.resampled for part in parts], 0),
        )

    def summary(self, confidence: float) -> dict[str, float]:
        """The first system's `macro_f1`, with the `low` and `high` end of its interval."""
        score = float(self.observed[0])
        return {"macro_f1": score, **interval(score, self.resampled[:, 0], confidence)}


def interval(observed: float, values: Floats, confidence: float) -> dict[str, float]:
    """The percentile interval of resampled values, which never leaves out the observed one."""
    low, high = np.quantile(values, [(1 - confidence) / 2, (1 + confidence) / 2])
    return {"low": float(min(low, observed)), "high": float(max(high, observed))}
