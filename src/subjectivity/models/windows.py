"""A sentence that is longer than a model's window is read in several."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from subjectivity.corpus.metrics import Floats

Ids = list[int]


@dataclass(frozen=True)
class Windows:
    """Tokenises texts into windows of at most `max_length` tokens, each with its special ones."""

    encode: Callable[[list[str]], list[Ids]]  # whole texts, with their special tokens
    max_length: int
    cut: bool = False  # score the first window alone, as the published systems do

    def first(self, texts: Sequence[str]) -> list[Ids]:
        """As much of each text as one window holds, which is what training sees."""
        _, tail = self._frame
        room = self.max_length - len(tail)
        return [
            ids[:room] + tail if len(ids) > self.max_length else ids for ids in self._ids(texts)
        ]

    def overflow(self, texts: Sequence[str]) -> list[bool]:
        """Which texts need more than one window."""
        return [len(ids) > self.max_length for ids in self._ids(texts)]

    def mean(self, texts: Sequence[str], score: Callable[[list[Ids]], Floats]) -> Floats:
        """Each text's mean score over its windows, which are of about the same length."""
        if self.cut:
            return score(self.first(texts))
        windows = list(map(self._split, self._ids(texts)))
        counts = list(map(len, windows))
        scores = score([ids for parts in windows for ids in parts])
        return np.bincount(np.repeat(np.arange(len(windows)), counts), scores) / counts

    def _ids(self, texts: Sequence[str]) -> list[Ids]:
        return [ids or [0] for ids in self.encode(list(texts))] if texts else []

    def _split(self, ids: Ids) -> list[Ids]:
        if len(ids) <= self.max_length:
            return [ids]
        head, tail = self._frame
        body = ids[len(head) : len(ids) - len(tail)]
        count = math.ceil(len(body) / (self.max_length - len(head) - len(tail)))
        return [head + part.tolist() + tail for part in np.array_split(body, count)]

    @cached_property
    def _frame(self) -> tuple[Ids, Ids]:
        """The special tokens before and after a text."""
        special, sample = self.encode(["", "a"])
        start = next((n for n, token in enumerate(special) if token != sample[n]), len(special))
        return special[:start], special[start:]


def sorted_batches(lengths: Sequence[int], tokens: int, alike: bool = False) -> list[list[int]]:
    """Indices in batches of at most `tokens` padded tokens, the longest sentences first.

    With `alike`, a batch holds sentences of one length only.
    """
    order = sorted(range(len(lengths)), key=lambda index: -lengths[index])
    batches, start = [], 0
    while start < len(order):
        width = lengths[order[start]]
        batch = order[start : start + max(1, tokens // width)]
        batches.append([index for index in batch if lengths[index] == width or not alike])
        start += len(batches[-1])
    return batches
