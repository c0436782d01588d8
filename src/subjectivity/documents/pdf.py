"""The paragraphs of a PDF, which itself holds only lines and their places."""

import logging
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from io import BytesIO
from itertools import pairwise
from math import hypot
from statistics import median_low
from typing import NamedTuple

from pypdf import PageObject, PasswordType, PdfReader, mult

from subjectivity.documents import nexis
from subjectivity.documents.document import check_size
from subjectivity.errors import UserError
from subjectivity.text.borders import ends_sentence

MAX_PAGES = 5000
MAX_UNPACKED = 50_000_000  # bytes of the pages' drawing commands
MARGIN = 0.1  # of a page's height, where headers and footers are
APART = 1.3  # times the usual step from line to line
FULL = 0.75  # of the usual length of a line, which varies with its letters

_PAGE_NUMBER = re.compile(r"\W*(?:\w+\.? )?\d{1,4}(?: ?/ ?\d+| \w{1,3} \d+)?[\s–—\])-]*")
_LIGATURE = re.compile("[\ufb00-\ufb06\ufb50-\ufdff\ufe70-\ufefc]")
_WORD = re.compile(r"\w+(?:-\w+)*")
_BROKEN = re.compile(r"\b(\w++)([-\u2010\xad])\n(?=(\w+))")
_ITEM = re.compile(r"[•▪●◦*—–-] |\d\d?[.)] ")

log = logging.getLogger(__name__)


class _Line(NamedTuple):
    text: str
    y: float  # from the foot of the page, as a share of its height
    size: float  # of the font, in the same unit


def pdf_paragraphs(content: bytes, name: str) -> list[str]:
    """The text in the order in which it is drawn, without page headers and numbers."""
    reader = PdfReader(BytesIO(content))
    if reader.is_encrypted and reader.decrypt("") == PasswordType.NOT_DECRYPTED:
        raise UserError("this PDF is locked with a password. Save a copy without one.")
    check_size(len(reader.pages), MAX_PAGES, "pages long")
    unpacked = 0
    for page in reader.pages:
        if (commands := page.get_contents()) is not None:
            unpacked += len(commands.get_data())
            check_size(unpacked, MAX_UNPACKED, "bytes unpacked")
    pages = [_lines(page) for page in reader.pages]
    if not (any(pages) and (paragraphs := list(_paragraphs(pages)))):
        raise UserError("this PDF has no text, and may be a scan. Run OCR on it first.")
    if blank := pages.count([]):
        log.warning("%s has no text on %d of %d pages. They may be scans.", name, blank, len(pages))
    unbroken = set(_WORD.findall(_BROKEN.sub("_", " ".join(paragraphs)).lower()))
    return [_unwrapped(paragraph, unbroken) for paragraph in paragraphs]


def _lines(page: PageObject) -> list[_Line]:
    lines: list[_Line] = []
    parts: list[_Line] = []
    foot, height = float(page.mediabox.bottom), float(page.mediabox.height)

    def end_line() -> None:
        if text := " ".join("".join(part.text for part in parts).split()):
            plain = _LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
            lines.append(max(parts, key=lambda part: len(part.text.strip()))._replace(text=plain))
        parts.clear()

    def visit(text: str, cm: list[float], tm: list[float], _font: object, size: float) -> None:
        matrix = mult(tm, cm)
        y, scaled = (matrix[5] - foot) / height, size * hypot(*matrix[2:4]) / height
        for below, part in enumerate(text.split("\n")):
            if below:
                end_line()
            parts.append(_Line(part, y, scaled))

    page.extract_text(visitor_text=visit)
    end_line()
    return lines


def _paragraphs(pages: Sequence[list[_Line]]) -> Iterator[str]:
    """Each with its line breaks still in it."""
    every = [line for page in pages for line in page]
    longer = sorted(every, key=lambda line: len(line.text))[len(every) // 2 :]
    size, width = median_low(n.size for n in longer), median_low(len(n.text) for n in longer)
    pairs = [(a, b) for page in pages for a, b in pairwise(page) if a.y > b.y]
    wrapped = [a.y - b.y for a, b in pairs if b.text[0].islower()]
    step = median_low(wrapped) if wrapped else 1.2 * size
    seen = Counter(_shape(line) for line in every)
    lines = [line for page in pages for line in _body(page, seen, size, step)]
    paragraph: list[str] = []
    for line, below in zip(lines, [*lines[1:], None], strict=False):
        paragraph.append(line.text)
        if below is None or _ends_paragraph(line, below, width * size, step / (size or 1)):
            yield "\n".join(paragraph)
            paragraph = []


def _ends_paragraph(line: _Line, below: _Line, width: float, spacing: float) -> bool:
    ended = ends_sentence(line.text)
    if abs(line.size - below.size) > 0.1 * line.size or {line.text, below.text} & nexis.MARKERS:
        return True
    if below.text[0].islower() and not ended:
        return False
    reach = (len(line.text) + len(below.text.partition(" ")[0])) * line.size
    apart = line.y - below.y > APART * spacing * line.size
    return apart or reach < FULL * width or bool(ended and _ITEM.match(below.text))


def _shape(line: _Line) -> str:
    return re.sub(r"\d+", "0", line.text)


def _body(page: list[_Line], seen: Counter[str], size: float, step: float) -> list[_Line]:
    """A page without what stands apart at its head or foot and is a number, small or repeated."""
    rows = sorted({line.y for line in page})
    edges: set[float] = set()
    for inward in (rows, rows[::-1]):
        gaps = [n for n, (a, b) in enumerate(pairwise(inward[:4]), 1) if abs(a - b) > APART * step]
        edges.update(inward[: max(gaps, default=len(rows) == 1)])

    def is_furniture(line: _Line) -> bool:
        if line.y not in edges or line.size > 1.1 * size or line.text in nexis.MARKERS:
            return False
        in_margin = not MARGIN < line.y < 1 - MARGIN
        if _PAGE_NUMBER.fullmatch(line.text):
            return in_margin or line.y in (rows[0], rows[-1])
        return in_margin and (seen[_shape(line)] > 1 or line.size < 0.9 * size)

    return [line for line in page if not is_furniture(line)]


def _unwrapped(paragraph: str, words: set[str]) -> str:
    """A hyphen at a line's end goes, unless the rest of the text shows that it belongs there."""

    def mend(found: re.Match[str]) -> str:
        head, hyphen, tail = found.groups()
        halves = head.lower(), tail.lower()
        compound = "-".join(halves) in words or (
            {*halves} <= words and "".join(halves) not in words
        )
        broken = head.isalpha() and tail.islower() and not compound
        return head if broken or hyphen == "\xad" else head + hyphen

    return _BROKEN.sub(mend, paragraph).replace("\n", " ")
