"""Dates as people type them, and the periods that they fall in."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from functools import cache, lru_cache
from typing import Any, Literal, NamedTuple

from subjectivity.documents.dates import stated_date
from subjectivity.errors import UserError
from subjectivity.files.formats import as_text

Order = Literal["dmy", "mdy"]

PERIODS = {"year": "%Y", "month": "%Y-%m", "week": "%G-W%V", "day": "%Y-%m-%d"}
YEARS = range(1500, 2500)  # any other is a placeholder, such as 0001-01-01
SPREADSHEET_EPOCH = date(1899, 12, 30)

_TIME = re.compile(
    r"(?i)(?:T|\b(?:at|um|alle) |(?<![\d:]))\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)?"
    r"(?: ?[ap]\.?m\b\.?| Uhr)?"
    r"(?: ?(?-i:Z|[A-Z]{1,4}T|UTC|MES?Z)\b)?(?: ?[+-]\d\d:?(?:\d\d)?)?"
)
_YEAR_LAST = re.compile(r"(?<![\d./-])(\d\d?) ?([./ -]) ?(\d\d?) ?\2 ?(\d{4}|\d\d)(?![\d/-])")
_DOTTED = re.compile(r"\d ?\. ?\d\d? ?\. ?\d")
_YEAR_FIRST = re.compile(r"(\d{4})(?:[./-] ?(\d\d?)(?:[./-] ?(\d\d?))?)?\.?")


class AmbiguousDateError(UserError):
    """A date whose day and month could be either way round."""


class Day(NamedTuple):
    """A date, of which perhaps only the year or the month is known."""

    date: date
    known: Literal["year", "month", "day"] = "day"

    def period(self, kind: str) -> str | None:
        """The name of its year, month, week or day. Such names sort by time."""
        known = self.known in ("day", kind) or kind == "year"
        return self.date.strftime(PERIODS[kind]) if known and self.date.year in YEARS else None


class DateColumn:
    """Reads one column. If a value such as 01/02/2024 needs it, `cells` gives the whole column."""

    def __init__(self, cells: Callable[[], Iterable[object]], order: Order | None = None) -> None:
        self._orders = cache(lambda: {order} if order else _orders_shown(cells()))

    def period(self, cell: object, kind: str, place: str) -> str | None:
        """The period of a cell, or None if that holds no date, or too vague a one."""
        if isinstance(cell, date):
            return Day(cell).period(kind)
        text = _without_time(cell)
        days = readings(text)
        if len({day.period(kind) for day in days.values()}) > 1:
            # Dates with full stops have the day first, unless the column shows otherwise.
            orders = self._orders() or ({"dmy"} if _DOTTED.search(text) else set())
            if len(orders) != 1:
                raise AmbiguousDateError(
                    f"{place}: the date {as_text(cell).strip()} could be "
                    f"{' or '.join(f'{d.date.day} {d.date:%B %Y}' for d in days.values())}, and "
                    "the column does not settle which. Add --date-order dmy or --date-order mdy."
                )
            days = {order: days[order] for order in orders}
        return next((day.period(kind) for day in days.values()), None)


@lru_cache(maxsize=2**14)
def readings(text: str) -> dict[str, Day]:
    """What a date could mean, by the order of its parts if that is open. No time zone moves it."""
    if len(text) > 100 or not re.search(r"\d", text):
        return {}
    if parts := _YEAR_LAST.search(text):
        first, second, year = int(parts[1]), int(parts[3]), int(parts[4])
        year += 0 if year > 99 else 2000 if year < 69 else 1900
        found = {}
        for order, month, day in [("dmy", second, first), ("mdy", first, second)]:
            with suppress(ValueError):
                found[order] = Day(date(year, month, day))
        return found
    with suppress(ValueError, OverflowError):
        if only := _from_digits(text) or _from_words(text):
            return {"": only}
    return {}


def period_start(name: str, kind: str) -> date | None:
    """The first day of a period, if this is the name of one."""
    with suppress(ValueError):
        if kind == "week":
            return date.fromisoformat(name)
        return datetime.strptime(name, PERIODS[kind]).date()
    return None


def _without_time(cell: object) -> str:
    return " ".join(_TIME.sub(" ", as_text(cell)[:200]).split()).strip(",-–| ")


def _orders_shown(cells: Iterable[object]) -> set[str]:
    """The orders of those dates that can be read in only one."""
    every = (readings(text) for text in map(_without_time, cells) if _YEAR_LAST.search(text))
    return {order for days in every if len(days) == 1 for order in days}


def _from_digits(text: str) -> Day | None:
    if parts := _YEAR_FIRST.fullmatch(text):
        first = date(int(parts[1]), int(parts[2] or 1), int(parts[3] or 1))
        return Day(first, "day" if parts[3] else "month" if parts[2] else "year")
    if re.fullmatch(r"\d{5}([.,]\d+)?", text):  # a spreadsheet's count of days
        return Day(SPREADSHEET_EPOCH + timedelta(int(text[:5])))
    if re.fullmatch(r"\d{10}(\d{3}|\.\d+)?", text):  # Unix time
        return Day(datetime.fromtimestamp(int(text[:10]), UTC).date())
    if re.fullmatch(r"\d{8}(T?\d{6}Z?)?", text):
        return Day(date.fromisoformat(text[:8]))
    if re.fullmatch(r"(19|20)\d{4}", text):
        return Day(date.fromisoformat(f"{text}01"), "month")
    return None


def _from_words(text: str) -> Day | None:
    if whole := stated_date(text):
        return Day(whole)
    if text[0].isalpha() and (month := stated_date(f"1 {text}")):
        return Day(month, "month")
    # What a value leaves out is taken from the base, so two bases show what it states.
    first, second = (_parser(n).get_date_data(text).date_obj for n in (1, 3))
    if not first or not second or first.year != second.year:
        return None
    if first != second and text.lower() != text.upper() and len(re.findall(r"\d+", text)) > 1:
        return None  # a day or a week was taken for the month
    if first.month != second.month:
        return Day(first.date(), "year")
    return Day(first.date(), "day" if first == second else "month")


@cache
def _parser(base: int) -> Any:
    from dateparser.date import DateDataParser

    settings: Any = {
        "PARSERS": ["absolute-time"],
        "RELATIVE_BASE": datetime(2000 + 4 * base, base, base),
    }
    return DateDataParser(settings=settings)
