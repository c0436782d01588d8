"""The date that a document states."""

import datetime
import re
from functools import lru_cache

LANGUAGES = ["en", "de", "fr", "es", "it", "nl", "pt", "pl", "ro", "tr", "el", "bg", "uk", "ar"]

_DAY, _MONTH, _YEAR = r"(?P<day>\d\d?)", r"(?P<month>[^\W\d]{3,12})", r"(?P<year>\d{4})"
_FORMS = [
    re.compile(rf"\b{_YEAR}[-/]?(?P<month>\d\d)[-/]?(?P<day>\d\d)(?!\d)"),
    re.compile(rf"\b{_DAY}(?:\.|er|st|nd|rd|th| de)? {_MONTH}(?:[.,]| de)? {_YEAR}\b"),
    re.compile(rf"\b{_MONTH}\.? {_DAY}(?:st|nd|rd|th)?,? {_YEAR}\b"),
]


def stated_date(text: str) -> datetime.date | None:
    """A whole date in ISO's order or with its month in words. Any other would be a guess."""
    words = " ".join(text[:100].split())
    for found in filter(None, (form.search(words) for form in _FORMS)):
        try:
            return datetime.date(int(found["year"]), _month(found["month"]), int(found["day"]))
        except ValueError:
            continue
    return None


@lru_cache(maxsize=1024)
def _month(word: str) -> int:
    if word.isdigit():
        return int(word)
    import dateparser

    found = dateparser.parse(
        f"15 {word} 2000",
        languages=LANGUAGES,
        settings={"STRICT_PARSING": True, "PARSERS": ["absolute-time"]},
    )
    return found.month if found else 0
