"""Which sentences go together in each batch of an epoch."""

from bisect import bisect_left, insort
from collections.abc import Sequence

import numpy as np

from subjectivity.models.batching import SLOTS

BATCHES_PER_POOL = 32  # a larger pool pads less, and mixes less

Rows = list[list[int]]  # a batch: the indices of the sentences in each of its rows


def padded_batches(lengths: Sequence[int], size: int, rng: np.random.Generator) -> list[Rows]:
    """A sentence in each row: random pools, each cut by length into batches, in random order."""
    order = rng.permutation(len(lengths)).tolist()
    batches = []
    for start in range(0, len(order), size * BATCHES_PER_POOL):
        pool = sorted(order[start : start + size * BATCHES_PER_POOL], key=lengths.__getitem__)
        batches += [pool[first : first + size] for first in range(0, len(pool), size)]
    return [[[index] for index in batches[n]] for n in rng.permutation(len(batches))]


def packed_batches(
    lengths: Sequence[int], size: int, rng: np.random.Generator, width: int
) -> list[Rows]:
    """Rows filled up to `width` tokens, and as many in each batch as hold about `size` sentences.

    Sentences come in random order, and each goes into the fullest row that has room for it.
    """
    rows: Rows = []
    rooms: list[tuple[int, int]] = []  # the free tokens and the number of each open row, in order
    for index in rng.permutation(len(lengths)).tolist():
        if (place := bisect_left(rooms, (lengths[index], 0))) < len(rooms):
            room, row = rooms.pop(place)
        else:
            room, row = width, len(rows)
            rows.append([])
        rows[row].append(index)
        if room > lengths[index] and len(rows[row]) < SLOTS:
            insort(rooms, (room - lengths[index], row))
    count = max(1, round(size / min(SLOTS, width / np.mean(lengths))))
    rows = [rows[n] for n in rng.permutation(len(rows))]
    return [rows[start : start + count] for start in range(0, len(rows), count)]
