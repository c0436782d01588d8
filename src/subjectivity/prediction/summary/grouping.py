"""Which group an article belongs to."""

import logging
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import partial
from pathlib import PurePath
from typing import Any

from subjectivity.errors import UserError
from subjectivity.files.columns import Columns, plain_name
from subjectivity.files.tables import open_table
from subjectivity.prediction.inputs import TextTable
from subjectivity.prediction.summary.dates import PERIODS, DateColumn, Day, Order

logger = logging.getLogger(__name__)

Keys = tuple[str, ...]
Reader = Callable[[int, Sequence[Any]], str]  # a row's key, from its line and cells

UNKNOWN = "(unknown)"
OUTLETS = (
    *("outlet", "publication", "newspaper", "source", "source_name", "site", "sitename"),
    *("site_name", "publisher", "media_name", "medium", "media", "website", "domain"),
    *("quelle", "zeitung", "testata", "fonte"),
)
# Patterns for the whole name of a column, the likeliest first.
_OUTLET = (
    *OUTLETS,
    rf"(news_?)?({'|'.join(OUTLETS)})([_.]?(name|title))?",
    r"(source|site)[_.]?domain",
)
_DATE = (
    r"(web)?pub(lish|lished|lishing|lication)?_?date(_?time)?|date_?(of_)?pub.*",
    "date",
    r"published_?(at|on|time)?|datum|fecha|tarih|дата",
    r"(.*[_.])?date(_.*)?|.*datum|.*published.*",
    "data",
)
_TIME = ("datetime", "timestamp", "created_at", "time")
_NOT_PUBLISHED = re.compile(r"scrap|crawl|download|load_|access|retriev|collect|fetch|modif|updat")
_PLACES: dict[str, Callable[[str], str]] = {
    "file": lambda name: name,
    "folder": lambda name: PurePath(name).parent.name,
}


@dataclass
class Grouping:
    """What to group by: columns, `outlet`, periods such as `month`, `file` or `folder`."""

    by: Sequence[str]
    date_column: str | None = None
    date_order: Order | None = None
    _spellings: dict[tuple[str, str], str] = field(default_factory=dict)
    _found: set[str] = field(default_factory=set)

    def __post_init__(self) -> None:
        self.by = list(dict.fromkeys(map(plain_name, self.by)))

    def of_document(self, file: str, outlet: str, day: date | None) -> Keys:
        """The keys of an article that came as a file, or from one."""
        known = {key: find(file) for key, find in _PLACES.items()} | dict.fromkeys(OUTLETS, outlet)
        known |= {kind: Day(day).period(kind) or "" if day else "" for kind in PERIODS}
        known["date"] = known["day"]
        self._found |= known.keys()
        return self._tidy(known.get(key, "") for key in self.by)

    def of_rows(
        self, found: TextTable, columns: Columns, strict: bool
    ) -> Callable[[int, Sequence[Any]], Keys]:
        """What gives the keys of a table's rows. If `strict`, it has to have a column for each."""
        readers = []
        for key in self.by:
            if reader := self._reader(key, found, columns):
                self._found.add(key)
            else:
                dated = key in PERIODS
                problem = (
                    f"{found.name} has no {(self.date_column or 'date') if dated else key} column. "
                    f"Its columns are {', '.join(found.table.header)}."
                )
                if strict:
                    option = "--date-column" if dated else "--by"
                    raise UserError(f"{problem} Name one with {option}.")
                logger.warning(f"{problem} Its {key} is {UNKNOWN}.")
            readers.append(reader)
        return lambda line, cells: self._tidy(read(line, cells) if read else "" for read in readers)

    def check(self) -> None:
        """Refuse a key that no input has had."""
        if missing := [key for key in self.by if key not in self._found]:
            raise UserError(
                f"No input has a column for --by {missing[0]}. Besides a table's columns, there "
                f"are outlet, {', '.join([*PERIODS, *_PLACES])}."
            )

    def _reader(self, key: str, found: TextTable, columns: Columns) -> Reader | None:
        header = list(map(plain_name, found.table.header))
        if key in PERIODS and (at := self._dates(key, header)) is not None:
            rows = partial(open_table, found.path, columns, found.name)
            column = DateColumn(lambda: (row[at] for _, row in rows().rows), self.date_order)
            return _periods(column, key, at, found)
        own = [re.escape(key)]
        place = _first(header, _OUTLET if key == "outlet" else own)
        if (place := _first(found.table.names, own) if place is None else place) is not None:
            return lambda _, cells: found.table.text(_name(cells[place]))
        return (lambda *_: _PLACES[key](found.name)) if key in _PLACES else None

    def _dates(self, period: str, header: Sequence[str]) -> int | None:
        """The column that says when an article was published, and not when it was collected."""
        if self.date_column:
            return _first(header, [re.escape(plain_name(self.date_column))])
        names = ["" if _NOT_PUBLISHED.search(name) else name for name in header]
        return _first(names, _DATE if period in names else [*_DATE, *_TIME])

    def _tidy(self, values: Iterable[str]) -> Keys:
        """Keys that differ only in case or spacing are one, spelt as it first was."""
        plain = (" ".join(value.split()) or UNKNOWN for value in values)
        return tuple(
            self._spellings.setdefault((key, value.casefold()), value)
            for key, value in zip(self.by, plain, strict=True)
        )


def _first(header: Sequence[str], patterns: Iterable[str]) -> int | None:
    places = (n for p in patterns for n, name in enumerate(header) if re.fullmatch(p, name))
    return next(places, None)


def _name(cell: object) -> object:
    """News APIs give a source as a record."""
    return cell.get("name", cell) if isinstance(cell, dict) else cell


def _periods(column: DateColumn, kind: str, at: int, found: TextTable) -> Reader:
    warned = False

    def read(line: int, cells: Sequence[Any]) -> str:
        nonlocal warned
        place = f"{found.name}: line {line}"
        period = column.period(cells[at], kind, place)
        if not (period or warned) and (text := found.table.text(cells[at])):
            logger.warning(f"{place}: {text[:50]!r} gives no {kind}. Such rows are {UNKNOWN}.")
            warned = True
        return period or ""

    return read
