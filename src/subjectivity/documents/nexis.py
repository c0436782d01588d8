"""The articles in a download from Nexis Uni, whatever its format."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from subjectivity.documents.dates import stated_date
from subjectivity.documents.document import Document

BODY, END = "Body", "End of Document"
MARKERS = {BODY, END}

_FIELD = re.compile(r"[^\W\d][\w /-]{1,25}:(?:\s|$)")
_COPYRIGHT = re.compile(r"Copyright\b|©")
_YEAR = re.compile(r"\b(?:19|20)\d\d\b")
_AFTER_BODY = re.compile(r"(?:Classification|Graphic)$|Load-Date:|Language:\s[A-Z]{4}")


def is_download(lines: Sequence[str]) -> bool:
    """Whether the lines are laid out as Nexis does it."""
    return {*lines} >= MARKERS


def articles(lines: Sequence[str], name: str) -> Iterator[Document]:
    """Each one's headline and body, under the file's name and its number there."""
    ends = [n for n, line in enumerate(lines) if line == END]
    if BODY in lines[ends[-1] :]:
        ends.append(len(lines))
    for number, (before, end) in enumerate(zip([-1, *ends], ends, strict=False), 1):
        own = lines[before + 1 : end]
        head = list(takewhile(lambda line: line != BODY, own))
        body = takewhile(lambda line: not _AFTER_BODY.match(line), own[len(head) + 1 :])
        title, outlet, date = _heading(head, after_cover=number == 1)
        if text := "\n\n".join(filter(None, [title, *body])):
            yield Document(f"{name}#{number}", text, title, outlet, stated_date(date))


def _heading(head: Sequence[str], after_cover: bool) -> tuple[str, str, str]:
    """The headline, source and date, which stand in this order above the copyright and fields."""
    notices = (n for n, line in enumerate(head) if n > 1 and _COPYRIGHT.match(line))
    above = head[: max(notices, default=len(head))]
    for n in range(len(above) - 1, 0, -1):
        if len(above[n]) < 80 and _YEAR.search(above[n]) and not _FIELD.match(above[n]):
            titles = above[: n - 1]
            return " ".join(titles[-1:] if after_cover else titles), above[n - 1], above[n]
    plain = [line for line in above if not _FIELD.match(line)] or [""]
    title, outlet, *_ = *(plain[-2:] if after_cover else plain), ""
    return title, outlet, ""
