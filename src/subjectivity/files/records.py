"""The rows of JSON and JSON Lines."""

import json
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

from subjectivity.errors import TooLargeError, UserError
from subjectivity.files.formats import JSON_LINES, Row, open_text, read_lines

Record = dict[str, Any]

MAX_JSON = 100_000_000  # bytes of a file that has to be read whole
MAX_KEYS = 1000  # each row is as wide as all rows' keys together


def json_rows(path: Path) -> Iterator[Row]:
    """The keys of all records, and then each record's values."""
    records = partial(_by_line, path) if _has_lines(path) else _whole(path).__iter__
    header: dict[str, None] = {}
    for number, record in records():
        header |= dict.fromkeys(record)
        if len(header) > MAX_KEYS:
            raise TooLargeError(
                f"by line {number}, the records have over {MAX_KEYS:,} different keys. "
                "Give them the same keys, and nest what differs under one."
            )
    if not header:
        raise UserError("the file is empty.")
    yield 0, list(header)
    yield from ((number, list(map(record.get, header))) for number, record in records())


def _has_lines(path: Path) -> bool:
    """Whether each line is a record. Tools write either form under either suffix."""
    with open_text(path, errors="replace") as file:
        if file.read(1000).lstrip().startswith("["):
            return False
    if path.suffix.lower() in JSON_LINES:
        return True
    try:
        return len(list(islice(_by_line(path), 2))) != 1
    except UserError:
        return path.stat().st_size > MAX_JSON


def _by_line(path: Path) -> Iterator[tuple[int, Record]]:
    for number, line in enumerate(read_lines(path), 1):
        if line.strip():
            try:
                value = json.loads(line)
            except (ValueError, RecursionError):
                value = None
            yield number, _record(value, number, "\\ud" in line.lower())


def _whole(path: Path) -> list[tuple[int, Record]]:
    """The records of one JSON value, numbered from 1."""
    if path.stat().st_size > MAX_JSON:
        raise TooLargeError(
            f"a JSON list is read whole, so it can have {MAX_JSON // 10**6} MB at most. "
            "Save it as JSON Lines, with one record on each line."
        )
    try:
        text = path.read_bytes()
        value = json.loads(text)
    except UnicodeError:
        raise UserError("this is not in the UTF-8 encoding, as JSON has to be.") from None
    except json.JSONDecodeError as error:
        raise UserError(f"line {error.lineno} is not valid JSON ({error.msg}).") from None
    except RecursionError:
        raise UserError("the JSON is nested too deeply.") from None
    return [(n, _record(item, n, True)) for n, item in enumerate(_listed(value), 1)]


def _listed(value: Any) -> Iterable[Any]:
    """The records of a list, of an object around a list, or of pandas' object of columns."""
    if not isinstance(value, dict):
        return value if isinstance(value, list) else [value]
    parts = list(value.values())
    if parts and all(isinstance(part, dict) and part.keys() == parts[0].keys() for part in parts):
        return ({key: column[row] for key, column in value.items()} for row in parts[0])
    lists = [part for part in parts if isinstance(part, list) and part and type(part[0]) is dict]
    return lists[0] if len(lists) == 1 and not _is_task(value) else [value]


def _record(value: Any, number: int, may_have_surrogates: bool) -> Record:
    if not isinstance(value, dict):
        raise UserError(f"line {number} is not a JSON object.")
    try:
        if may_have_surrogates:
            json.dumps(value, ensure_ascii=False).encode()
    except UnicodeEncodeError:
        raise UserError(f"line {number} holds half of a character.") from None
    if not _is_task(value):
        return value
    data = value.pop("data")
    return data | {f"task_{key}" if key in data else key: cell for key, cell in value.items()}


def _is_task(record: Record) -> bool:
    """Label Studio keeps the user's columns under `data`, beside its own."""
    return isinstance(record.get("data"), dict) and not {"text", "sentence"} & record.keys()
