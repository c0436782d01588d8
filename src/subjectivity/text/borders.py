"""Splits an article into sentences, each with its place in the original."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import regex
import sentencex

from subjectivity.text.language import detect_language
from subjectivity.text.quotations import MARKS, Quotation, Span, find_quotations

WRAPPED = range(50, 133)  # the widths at which programs break lines
CHUNK = 5000  # characters that are split at a time

_BLOCK = regex.compile(r"[^\r\n\u2029]*+(?:(?:\r\n|\r|\n)[^\S\r\n]*+[^\s][^\r\n\u2029]*+)*+")
_LINE = regex.compile(r"[^\s\ufeff](?:[^\r\n\u2029]*\S)?")
_ENDED = regex.compile(rf"(?<=[\p{{STerm}}…:][{MARKS})\]]{{0,3}})")
_LOWER = regex.compile(r"\p{Ll}")
_WORD = regex.compile(r"\S+")
_CONTENT = regex.compile(r"[\p{L}\p{N}]")
# sentencex keeps a quotation whole, so it is shown spaces for the marks. Apostrophes stay.
_HIDDEN = regex.compile(rf"(?<!\p{{L}})[{MARKS}]|[{MARKS}](?!\p{{L}})|\s")
_GOES_ON = regex.compile(r"[\s,—–-]*+\p{Ll}|,")  # as after “Is it over?” she asked
_STOP = regex.compile(r"[\p{STerm};…]")
# Full stops that sentencex takes for a sentence's end: after initials, titles and ordinals.
_ABBREVIATED = regex.compile(
    r"(?<=(?<![\w.’'°])([\p{Lu}--[IVX]]|\p{Arabic}|m\.in|[Dd](l|na|lui|nei)|Κυρ|κ)\.)", regex.V1
)
_ORDINAL = regex.compile(rf"{_ABBREVIATED.pattern}|(?<=(?<!\S)\d\d?\.)", regex.V1)
_SHORTENED = {"de": _ORDINAL, "tr": _ORDINAL}
_CLOSING = regex.compile(rf"(?:(?![「『])[{MARKS})\]])*+(?: ?»(?![\p{{L}}\p{{N}}]))?")


class Piece(NamedTuple):
    """A sentence of an article."""

    start: int
    end: int
    scored: str  # with the marks of a quotation that reaches beyond it
    quoted: bool  # whether all of it lies within a quotation


def split_article(text: str, language: str | None = None) -> list[Piece]:
    """The sentences of a text. Only white space, and lines without a word, lie between them."""
    paragraphs = list(_paragraphs(text))
    quotations = find_quotations(text, paragraphs)
    starts = [quotation.start for quotation in quotations]

    def around(position: int) -> Quotation | None:
        index = bisect_right(starts, position) - 1
        return quotations[index] if index >= 0 and position < quotations[index].end else None

    pieces = []
    for start, end in (span for p in paragraphs for span in _sentences(text, p, language)):
        first, last, scored = around(start), around(end - 1), text[start:end]
        if first and first.start < start:
            scored = first.marks[0] + scored
        if last and (last.end > end or text[end - 1] != last.marks[1]):
            scored += last.marks[1]
        pieces.append(Piece(start, end, scored, bool(first and first == last)))
    return pieces


def ends_sentence(line: str) -> bool:
    """Whether a line ends in a stop or a colon, before any closing marks."""
    return bool(_ENDED.match(line, len(line.rstrip())))


def _paragraphs(text: str) -> Iterator[Span]:
    """A line break ends a paragraph, unless a program made it to keep lines short."""
    found = ([m.span() for m in _LINE.finditer(text, *b.span())] for b in _BLOCK.finditer(text))
    blocks = list(filter(None, found))
    width = max((end - start for lines in blocks if lines[1:] for start, end in lines), default=0)
    breaks = [[_judge_break(text, *pair, width) for pair in pairwise(lines)] for lines in blocks]
    # Prose ends in a stop, and a list of headlines does not.
    prose = [
        b
        for lines, own in zip(blocks, breaks, strict=True)
        if _ENDED.match(text, lines[-1][1])
        for b in own
    ]
    hints = sum(b.full and not b.ended for b in prose)
    wrapped = hints >= max(2, len(prose) / 2) or any(b.full and b.goes_on for b in prose)
    for lines, own in zip(blocks, breaks, strict=True):
        first = lines[0][0]
        for (line, below), verdict in zip(pairwise(lines), own, strict=True):
            if not (verdict.goes_on or (wrapped and verdict.full)):
                yield first, line[1]
                first = below[0]
        yield first, lines[-1][1]


class _Break(NamedTuple):
    full: bool  # the next word would hardly have fitted
    ended: bool  # the line ends a sentence
    goes_on: bool  # the sentence plainly goes on


def _judge_break(text: str, line: Span, below: Span, width: int) -> _Break:
    word = _WORD.match(text, below[0])
    full = width in WRAPPED and line[1] - line[0] + len(word[0] if word else "") >= 0.85 * width
    ended = bool(_ENDED.match(text, line[1]))
    return _Break(full, ended, not ended and bool(_LOWER.match(text, below[0])))


def _sentences(text: str, paragraph: Span, language: str | None) -> Iterator[Span]:
    start, end = paragraph
    for cut in [*_cuts(text, paragraph, language), end]:
        if cut > start and _CONTENT.search(text, start, cut):
            if not _CONTENT.search(text, cut, end):
                cut = end
            sentence = text[start:cut]
            yield cut - len(sentence.lstrip()), start + len(sentence.rstrip())
            start = cut


def _cuts(text: str, paragraph: Span, language: str | None) -> Iterator[int]:
    """Where sentences end, after any closing marks."""
    at, end = paragraph
    while at < end:
        plain = _HIDDEN.sub(" ", text[at : min(end, at + CHUNK)])
        # The language is slow to find, and matters only for a stop inside the paragraph.
        if not ((first := _STOP.search(plain)) and _CONTENT.search(plain, first.end())):
            at += CHUNK
            continue
        code = language or detect_language(plain)
        found, cased = sentencex.get_sentence_boundaries(code, plain), plain != plain.lower()
        for sentence in found[:-1]:
            stop = at + sentence["start_index"] + len(sentence["text"].rstrip())
            marks = _CLOSING.match(text, stop, end)
            after = marks.end() if marks else stop
            goes_on = (cased or after > stop) and _GOES_ON.match(text, after, end)
            shortened = after == stop and _SHORTENED.get(code, _ABBREVIATED).match(text, stop)
            if not (goes_on or shortened):
                yield after
        # The last sentence may go on in the next chunk.
        more = at + CHUNK < end and len(found) > 1
        at += max(1, found[-1]["start_index"]) if more else CHUNK
