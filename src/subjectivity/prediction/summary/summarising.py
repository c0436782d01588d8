"""The share of opinion in each group of articles."""

import heapq
import logging
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from itertools import islice
from typing import Any, NamedTuple

from subjectivity.errors import UserError
from subjectivity.prediction.detector import Detector
from subjectivity.prediction.inputs import Failures, Split
from subjectivity.prediction.summary.counting import Count, count_items
from subjectivity.prediction.summary.grouping import UNKNOWN, Grouping, Keys
from subjectivity.prediction.summary.items import Item, RowItem
from subjectivity.prediction.summary.shares import Share, Tally, share_of
from subjectivity.prediction.tables import DECIMALS, Labelled
from subjectivity.progress import progress

logger = logging.getLogger(__name__)

COLUMNS = ["articles", "sentences", "opinion_share", "low", "high"]
EXAMPLES = 8  # the most opinionated articles
DAMPING = 3  # sentences of reporting added to each, so that a lone headline does not lead them


class Example(NamedTuple):
    """One of the most opinionated articles."""

    rank: tuple[float, int]
    keys: Keys
    item: Item
    position: int  # among the item's articles

    def split(self) -> Split:
        """The article, read again."""
        return next(islice(self.item.splits(Failures()), self.position, None))


@dataclass
class Summary:
    """The counts of each group. It grows with the groups, and not with their articles."""

    by: Sequence[str]
    tallies: defaultdict[Keys, Tally] = field(default_factory=lambda: defaultdict(Counter))
    examples: list[Example] = field(default_factory=list)
    articles: int = 0
    empty: int = 0  # articles without a sentence, which have no share

    def add(self, keys: Keys, count: Count, item: Item, position: int) -> None:
        """Count an article."""
        if not count.sentences:
            self.empty += 1
            return
        self.articles += 1
        self.tallies[keys][count.sentences, count.opinions] += 1
        if count.opinions:
            rank = count.opinions / (count.sentences + DAMPING), -self.articles
            push = heapq.heappush if len(self.examples) < EXAMPLES else heapq.heappushpop
            push(self.examples, Example(rank, keys, item, position))

    def grouped(self, *by: str) -> dict[Keys, Tally]:
        """The counts by some of the keys, in order, with unknown ones last."""
        merged: defaultdict[Keys, Tally] = defaultdict(Counter)
        for keys, tally in self.tallies.items():
            merged[tuple(keys[self.by.index(name)] for name in by)].update(tally)
        return {keys: merged[keys] for keys in sorted(merged, key=lambda k: [*map(_order, k)])}

    def shares(self, *by: str) -> dict[Keys, Share]:
        """The shares by some of the keys."""
        return {keys: share_of(tally) for keys, tally in self.grouped(*by).items()}

    def table(self) -> Labelled:
        """A row for each group."""

        def rows() -> Iterator[list[Any]]:
            for keys, share in self.shares(*self.by).items():
                yield [*keys, *(round(getattr(share, name), DECIMALS) for name in COLUMNS)]

        return Labelled([*self.by, *COLUMNS], rows(), composed=True)


def summarise(
    detector: Detector,
    items: Iterable[Item],
    grouping: Grouping,
    failures: Failures,
    scheduler: str | None = None,
) -> Summary:
    """Count all articles. What cannot be read goes to `failures`, unless nothing else is left."""
    summary = Summary(grouping.by)
    for item, counted in progress(count_items(detector, items, scheduler), "Summarising"):
        for error in counted.errors:
            failures.add(error)
        for position, count in enumerate(counted.counts):
            if isinstance(item, RowItem):
                keys = item.keys
            else:
                day = date.fromisoformat(count.date) if count.date else None
                keys = grouping.of_document(item.name, count.outlet, day)
            summary.add(keys, count, item, position)
    if not summary.articles:
        failures.check()
        raise UserError("The input holds no article with a sentence.")
    grouping.check()
    if summary.empty:
        logger.warning(f"Articles without a sentence are not counted: {summary.empty:,}.")
    return summary


def _order(key: str) -> tuple[bool, int, str]:
    """Numbers go by their size."""
    return key == UNKNOWN, len(key) if key.isdecimal() else 100, key.casefold()
