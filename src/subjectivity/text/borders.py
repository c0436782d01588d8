"""Splits an article into sentences, each with its place in the original."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import chain, pairwise
from typing import NamedTuple

import regex

from subjectivity.text.language import Languages
from subjectivity.text.quotations import MARKS, Quotation, Span, find_quotations, in_marks
from subjectivity.text.speech import DASHES, dash_speech
from subjectivity.text.stops import Stops

WRAPPED = range(50, 133)  # the widths at which programs break lines

_BLOCK = regex.compile(r"[^\r\n\u2029]*+(?:(?:\r\n|\r|\n)[^\S\r\n]*+[^\s][^\r\n\u2029]*+)*+")
_LINE = regex.compile(r"[^\s\ufeff](?:[^\r\n\u2029]*\S)?")
_ENDED = regex.compile(rf"(?<=[\p{{STerm}}…:][{MARKS})\]]{{0,3}})")
_LOWER = regex.compile(r"\p{Ll}(?!\p{Lu}|\)\s)")  # but not eBay, or a) in a list
_WORD = regex.compile(r"\S+")
_CONTENT = regex.compile(r"[\p{L}\p{N}]")
_ITEM = regex.compile(r"[•▪●◦*]\s|(?:\d\d?[.)]|\p{Ll}\))\s")
_BYLINE = regex.compile(
    r"(?i:by|von|di|de|par|por|door|av|przez|от|від|από|του|της)"
    r"(?:,? (?:(?:and|und|[ei]|és|și|и|та|και|van|von|de|der) )*\p{Lu}[\w’'-]*+(?:\.(?= ))?){2,12}"
)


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

    languages = Languages(text, language)
    stops = Stops(text, languages)
    sentences = [found for p in paragraphs if (found := list(_sentences(text, p, stops)))]
    spoken = dash_speech(text, sentences, languages)
    pieces = []
    for start, end in chain.from_iterable(sentences):
        first, last, scored = around(start), around(end - 1), text[start:end]
        if (start, end) in spoken:
            pieces.append(Piece(start, end, in_marks(scored.lstrip(DASHES).lstrip()), True))
            continue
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
    listed = _ITEM.match(text, below[0]) and (ended or _ITEM.match(text, line[0]))
    if listed or _BYLINE.fullmatch(text, *below) or _BYLINE.fullmatch(text, *line):
        return _Break(False, True, False)
    return _Break(full, ended, not ended and bool(_LOWER.match(text, below[0])))


def _sentences(text: str, paragraph: Span, stops: Stops) -> Iterator[Span]:
    start, end = paragraph
    searched = start
    for cut in [*stops.cuts(start, end), end]:
        if _CONTENT.search(text, searched, cut):
            yield cut - len(text[start:cut].lstrip()), cut
            start = cut
        searched = cut
