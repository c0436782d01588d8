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
    "”": "”“",
    ",": '”"“',  # two of them, typed for „
    "‘": "’'",
    "‚": "‘’",
    "'": "'’",
    "「": "」",
    "『": "』",
}
MARKS = "".join({*PAIRS, *"".join(PAIRS.values())} - {","})
MAX_DEPTH = 3

_SINGLE = "‘’‚'"
_MARK = regex.compile(f"[{MARKS}]|,,")
_OPENS = regex.compile(
    r"""
    (?<![^\s\p{Cf}(\[:—–“„«"،-]) . (?=\S)     # after a space, and before a word
    | (?<=\p{L}['’] | \b[وفبلك]) ["“”] (?=\w)   # after dell', or an Arabic prefix
    | (?<!\S) “ | (?<=^|\n|:\s) " | [„«「『]
    """,
    regex.VERBOSE,
)
_CLOSES = regex.compile(
    r"""
    (?<=\S) . (?![\p{L}\p{N}]) | (?<=\s) [»”"] (?![\p{L}\p{N}]) | [」』]
    | (?<=\p{Latin}{2}) ["”] (?=\p{Ll})         # before a Turkish suffix
    """,
    regex.VERBOSE,
)
_ATTRIBUTED = regex.compile("»[,.]? [—–-]")  # in Ukrainian, one mark then closes all that are open
_SPEECH_ENDS = regex.compile(r"[.,!?…][’'](?!\w)")
_GREEK_GOES_ON = regex.compile(r"(?<=\n[^\S\n]*)»\s?\p{Greek}")
_REOPENS = regex.compile(r"\s[‘']")
_PUNCTUATED = regex.compile(r"(?<=[.,!?…]).|.(?=\p{P}|\Z)")


class Quotation(NamedTuple):
    """Quoted text, from its opening mark to just after its closing one."""

    start: int
    end: int
    marks: str  # a pair that suits it


def in_marks(paragraph: str) -> str:
    """A block quotation within marks, unless it has its own."""
    if not paragraph or (paragraph[0] in MARKS and paragraph.rstrip(".")[-1] in MARKS):
        return paragraph
    return f"«{paragraph}»" if "“" in paragraph else f"“{paragraph}”"  # only « and » can nest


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
    opened = [start] if _continues(text, start) else []
    for match in _MARK.finditer(text, start + len(opened), end):
        at, mark = match.start(), match[0][0]
        closed = [n for n, first in enumerate(opened) if mark in _pair(text, first)[1:]]
        if closed and _CLOSES.match(text, at) and at > opened[closed[-1]] + 1:
            depth = closed[0] if _ATTRIBUTED.match(text, at) else closed[-1]
            first = opened[depth]
            # An apostrophe ends "workers' pay", and opens "'90s". Speech ends at punctuation.
            if mark not in _SINGLE or _PUNCTUATED.match(text, at):
                yield Quotation(first, at + 1, _pair(text, first)[0] + mark)
                del opened[depth:]
            elif not _is_possessive(text, at, end):
                del opened[depth:]  # a 'scare word'
        elif mark in PAIRS and _OPENS.match(text, at):
            others = (first for first in opened if mark == "«" or text[first] != mark)
            opened = [*others, at][-MAX_DEPTH:]
    if opened and next_begins in (text[opened[0]], {"«": "»"}.get(text[opened[0]])):
        yield Quotation(opened[0], end, _pair(text, opened[0])[:2])


def _pair(text: str, at: int) -> str:
    """The opening mark at a place, and then those that can close it."""
    mark = "«" if _continues(text, at) else text[at]
    return mark.replace(",", "„") + PAIRS[mark]


def _continues(text: str, at: int) -> bool:
    """Whether a Greek paragraph takes a quotation up again, which it does with the closing mark."""
    return bool(_GREEK_GOES_ON.match(text, at))


def _is_possessive(text: str, at: int, end: int) -> bool:
    """Whether a mark follows an s, and speech ends later without having been opened again."""
    ending = _SPEECH_ENDS.search(text, at + 1, min(end, at + 2000))
    return bool(
        text[at - 1] == "s" and ending and not _REOPENS.search(text, at + 1, ending.start())
    )
