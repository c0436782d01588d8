"""What users see of work under way: the library's log, and bars with the time left."""

import logging
import sys
from collections.abc import Iterable, Sized
from typing import TypeVar

T = TypeVar("T")

_SHARE = "{desc}: {percentage:3.0f}%|{bar}| {elapsed} spent, {remaining} left"
_COUNT = "{desc}: {n:,} rows in {elapsed}"


def show_log() -> None:
    """Write the library's log to standard error, as plain lines."""
    logger = logging.getLogger("subjectivity")
    logger.handlers = [logging.StreamHandler()]
    logger.setLevel(logging.INFO)


def progress(items: Iterable[T], description: str, total: int | None = None) -> Iterable[T]:
    """Show progress on standard error: live in a terminal, twice a minute in a log."""
    from tqdm import tqdm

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
