"""Finds quoted speech, which is never its author's opinion."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import regex

Span = tuple[int, int]

# Each opening mark with those that can close it, the usual one first.
PAIRS = {
    '"': '"”',
    "“": '”"“',
    "„": '“”"',
    "«": "»",
    "»": "«",
    "”": "”",
    "‘": "’'",
    "‚": "‘’",
    "'": "'’",
    "「": "」",
    "『": "』",
}
MARKS = "".join({*PAIRS, *"".join(PAIRS.values())})
MAX_DEPTH = 3

_SINGLE = "‘’‚'"
_MARK = regex.compile(f"[{MARKS}]")
_OPENS = regex.compile(r"""(?<![^\s(\[:—–“„«"-]).(?=\S)|[„«「『]""")
_CLOSES = regex.compile(r"(?<=\S).(?![\p{L}\p{N}])|(?<=\s)»(?![\p{L}\p{N}])|[」』]")
_PUNCTUATED = regex.compile(r"(?<=[.,!?…]).|.(?=\p{P}|\Z)")


class Quotation(NamedTuple):
    """Quoted text, from its opening mark to just after its closing one."""

    start: int
    end: int
    marks: str  # a pair that suits it


def find_quotations(text: str, paragraphs: Sequence[Span]) -> list[Quotation]:
    """The outermost quotations, in order.

    One may run over several paragraphs if each of them opens it again. A mark that nothing closes
    is a slip, and must not silence the rest of an article.
    """
    found: list[Quotation] = []
    for (start, end), following in zip(paragraphs, [*paragraphs[1:], None], strict=False):
        found += _in_paragraph(text, start, end, text[following[0]] if following else "")
    outermost: list[Quotation] = []
    for quotation in sorted(found):
        if not outermost or quotation.start >= outermost[-1].end:
            outermost.append(quotation)
    return outermost


def _in_paragraph(text: str, start: int, end: int, next_begins: str) -> Iterator[Quotation]:
    opened: list[int] = []
    for match in _MARK.finditer(text, start, end):
        at, mark = match.start(), match[0]
        closed = [n for n, first in enumerate(opened) if mark in PAIRS[text[first]]]
        if closed and _CLOSES.match(text, at) and at > opened[closed[-1]] + 1:
            # An apostrophe ends "workers' pay", and opens "'90s". Speech ends at punctuation.
            if mark not in _SINGLE or _PUNCTUATED.match(text, at):
                first = opened[closed[-1]]
                yield Quotation(first, at + 1, text[first] + mark)
                del opened[closed[-1] :]
            elif not regex.search(r"[.!?]\s", text[max(opened[closed[-1]], at - 200) : at]):
                del opened[closed[-1] :]  # a 'scare word'
        elif mark in PAIRS and _OPENS.match(text, at):
            opened = [*(first for first in opened if text[first] != mark), at][-MAX_DEPTH:]
    if opened and text[opened[0]] == next_begins:
        yield Quotation(opened[0], end, next_begins + PAIRS[next_begins][0])
