"""Counts the sentences and opinions of articles, in batches whose counts outlast a kill."""

import json
import logging
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, partial
from typing import NamedTuple

from subjectivity.cache.blobs import Blobs
from subjectivity.cache.digests import content_key
from subjectivity.prediction.cluster import run_tasks
from subjectivity.prediction.detector import Detector
from subjectivity.prediction.inputs import Failures
from subjectivity.prediction.resuming import results_key
from subjectivity.prediction.summary.items import Item

logger = logging.getLogger(__name__)

CACHE = "summaries"
BATCH = 500_000  # characters: the work that a kill can cost, and that a worker gets at a time
LEAST = 100  # what any item counts for in that, so that empty ones cannot pile up


class Count(NamedTuple):
    """What is kept of an article. A file may state its outlet and date."""

    sentences: int
    opinions: int
    outlet: str
    date: str


class Counted(NamedTuple):
    """The articles of one item, and the errors of those that could not be read."""

    counts: list[Count]
    errors: list[str]


class _Batch:
    def __init__(self, items: Sequence[Item], options: str) -> None:
        self.items, self.options = items, options
        self.is_stored = False

    @cached_property
    def key(self) -> str:
        return content_key(self.options, [item.identity() for item in self.items])


def count_items(
    detector: Detector, items: Iterable[Item], scheduler: str | None = None
) -> Iterator[tuple[Item, Counted]]:
    """Each item with its counts, in order. Those of an earlier run come from the cache."""
    store, options, resumed = Blobs(CACHE), results_key(detector), 0

    def stored(batch: _Batch) -> list[Counted] | None:
        if (content := store.get(batch.key)) is None:
            return None
        batch.is_stored = True
        return [Counted([Count(*c) for c in own], errors) for own, errors in json.loads(content[:])]

    batches = (_Batch(some, options) for some in _batches(items))
    for batch, results in run_tasks(partial(_count, detector), batches, scheduler, stored):
        if batch.is_stored:
            resumed += sum(len(counted.counts) for counted in results)
        else:
            store.put(batch.key, json.dumps(results).encode())
        yield from zip(batch.items, results, strict=True)
    if resumed:
        logger.info(f"An earlier run had counted {resumed:,} of the articles.")


def _batches(items: Iterable[Item]) -> Iterator[list[Item]]:
    batch, size = [], 0
    for item in items:
        batch.append(item)
        size += max(item.size, LEAST)
        if size >= BATCH:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _count(detector: Detector, batch: _Batch) -> list[Counted]:
    failures = [Failures() for _ in batch.items]
    counts: list[list[Count]] = [[] for _ in batch.items]
    articles = (
        ((n, split.document), split.scored)
        for n, item in enumerate(batch.items)
        for split in item.splits(failures[n])
    )
    for (n, document), found in detector.score_each(articles):
        opinions = int((found > detector.threshold).sum())
        counts[n].append(Count(len(found), opinions, document.outlet, str(document.date or "")))
    return [Counted(own, list(f.messages)) for own, f in zip(counts, failures, strict=True)]
