"""Progress bars with the time left."""

import sys
from collections.abc import Iterable, Sized
from typing import TypeVar

from tqdm import tqdm

T = TypeVar("T")

_SHARE = "{desc}: {percentage:3.0f}%|{bar}| {elapsed} spent, {remaining} left"
_COUNT = "{desc}: {n:,} rows in {elapsed}"


def progress(items: Iterable[T], description: str, total: int | None = None) -> Iterable[T]:
    """Show progress on standard error: live in a terminal, twice a minute in a log."""
    known = total or isinstance(items, Sized)
    interval = 0.2 if sys.stderr.isatty() else 30
    return tqdm(
        items,
        desc=description,
        total=total,
        mininterval=interval,
        maxinterval=interval,
        delay=1,
        smoothing=0.05,
        bar_format=_SHARE if known else _COUNT,
    )
