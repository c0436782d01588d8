"""An article, and what all its readers share."""

import datetime
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from subjectivity.errors import TooLargeError, UserError

MAX_ARTICLE = 20_000_000  # characters of an article, or bytes of a page
MAX_FILE = 100_000_000  # bytes of a Word, RTF or PDF file, or of any file in a zip


@dataclass(frozen=True)
class Document:
    """An article, with as much as its file says of it."""

    name: str  # for messages and output
    text: str
    title: str = ""
    outlet: str = ""
    date: datetime.date | None = None


def check_size(size: int, limit: int, unit: str) -> None:
    """Refuse what is past a limit."""
    if size > limit:
        raise TooLargeError(f"this is over {limit:,} {unit}. Split it into smaller files.")


@contextmanager
def naming(name: str) -> Iterator[None]:
    """Make whatever goes wrong a `UserError` that names the file."""
    try:
        yield
    except UserError as error:
        raise type(error)(f"{name}: {error}") from error
    except Exception as error:  # on a damaged file, the parsers raise every kind
        reason = getattr(error, "strerror", None) or f"it seems to be damaged ({error})"
        raise UserError(f"{name} cannot be read: {reason}") from error
