"""What a file given to `predict` is: a table, a saved page or an article."""

import re
from itertools import product
from pathlib import Path
from typing import Literal

from subjectivity.errors import TooLargeError, UserError
from subjectivity.files.columns import Columns, are_names
from subjectivity.files.formats import HEADER_WITHIN, SEPARATORS, SUFFIXES, open_text
from subjectivity.files.tables import reading
from subjectivity.prediction.detector import MAX_ARTICLE

PAGES = (".html", ".htm", ".xhtml")
_PAGE = re.compile(r"\s*(<\?xml.*?>|<!--.*?-->|\s)*+<(!doctype\s+html|html)\b", re.I | re.S)
_RECORD = re.compile(r'\s*\{\s*"')
_SAMPLE = 4096  # characters


def kind_of(path: Path, columns: Columns) -> Literal["table", "page", "article"]:
    """Go by the suffix where it tells, and else by the first lines."""
    suffix = path.suffix.lower()
    if suffix in PAGES:
        return "page"
    if suffix in SUFFIXES and suffix != ".txt":
        return "table"
    with reading(path), open_text(path, errors="replace") as file:
        top = file.read(_SAMPLE)
    if "\0" in top or top.startswith("%PDF"):
        raise UserError(f"{path} is not text. Save it as text, HTML or a table.")
    if _PAGE.match(top):
        return "page"
    if _RECORD.match(top):
        raise UserError(f"{path} looks like JSON. Save it with one object a line, as .jsonl.")
    lines = [line for line in top.splitlines() if line.strip()][:HEADER_WITHIN]
    for n, separator in product(range(len(lines)), SEPARATORS):
        header, *rows = (line.split(separator) for line in lines[n : n + 3])
        fits = all(len(row) >= len(header) for row in rows) and (len(header) > 1 or not n)
        if rows and fits and are_names(header) and columns.are_in(header):
            return "table"
    return "article"


def suffix_of(content: bytes) -> str:
    """The suffix of a file that starts with this content, as standard input has no name."""
    if content.startswith((b"PAR1", b"PK\x03\x04")):
        return ".parquet" if content.startswith(b"PAR1") else ".xlsx"
    return ".jsonl" if _RECORD.match(content.decode("utf-8-sig", "ignore")) else ".txt"


def read_article(path: Path, kind: str, name: str) -> str:
    """The text of an article with its line ends as they are, or that of a saved page."""
    with reading(name):
        with path.open("rb") if kind == "page" else open_text(path, newline="") as file:
            try:
                content = file.read(MAX_ARTICLE + 1)
            except UnicodeError:
                raise UserError("this is not in the UTF-8 encoding. Save it as UTF-8.") from None
        if len(content) > MAX_ARTICLE:
            raise TooLargeError(f"this is over {MAX_ARTICLE:,} characters long. Use a table.")
        if isinstance(content, str):
            return content
        from subjectivity.documents.pages import article_text

        return article_text(content)
