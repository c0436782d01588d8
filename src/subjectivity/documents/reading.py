"""The articles in a file of any kind."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Literal

from subjectivity.documents import nexis
from subjectivity.documents.document import MAX_ARTICLE, MAX_FILE, Document, check_size, naming
from subjectivity.documents.pages import SAMPLE, looks_like_html, read_page
from subjectivity.errors import UserError
from subjectivity.files.formats import open_text
from subjectivity.text.borders import ends_sentence

Kind = Literal["text", "page", "markdown", "word", "rtf", "pdf", "other"]

MAX_TITLE = 200  # characters
KINDS: dict[str, Kind] = {
    ".txt": "text",
    ".html": "page",
    ".htm": "page",
    ".xhtml": "page",
    ".md": "markdown",
    ".markdown": "markdown",
    ".docx": "word",
    ".rtf": "rtf",
    ".pdf": "pdf",
    # These hold articles too, and so are refused and not passed over.
    ".doc": "other",
    ".odt": "other",
    ".pages": "other",
    ".mht": "other",
    ".mhtml": "other",
    ".webarchive": "other",
}
_SIGNATURES: dict[bytes, Kind] = {
    b"%PDF-": "pdf",
    b"{\\rtf": "rtf",
    b"PK\x03\x04": "word",
    b"\xd0\xcf\x11\xe0": "other",  # an old Word file, or a locked one
}


def is_document(path: Path) -> bool:
    """Whether its suffix is that of an article. A `.txt` may also be a table."""
    return path.suffix.lower() in KINDS


def kind_of(path: Path, encoding: str | None = None) -> Kind:
    """Go by a file's signature, then by its suffix, and else by its first lines."""
    with path.open("rb") as file:
        start = file.read(8)
    for signature, signed in _SIGNATURES.items():
        if start.startswith(signature):
            return signed
    kind = KINDS.get(path.suffix.lower(), "text")
    if kind in ("page", "markdown", "word", "pdf"):
        return kind
    with open_text(path, errors="replace", encoding=encoding) as file:
        top = file.read(SAMPLE)
    if "\0" in top or top.startswith(("MIME-Version:", "From: <Saved by")):
        return "other"
    return "page" if looks_like_html(top) else "text" if kind == "rtf" else kind


def read_documents(
    path: Path, encoding: str | None = None, name: str | None = None
) -> Iterator[Document]:
    """A file's article, or all those of a Nexis download. Any failure is a `UserError`."""
    name = name or str(path)
    with naming(name):
        for document in _read(path, encoding, name):
            check_size(len(document.text), MAX_ARTICLE, "characters long")
            yield replace(document, title=document.title or _headline(document.text))


def _read(path: Path, encoding: str | None, name: str) -> Iterable[Document]:
    match kind_of(path, encoding):
        case "text":
            text = _text(path, encoding)
            return _downloaded([text], name) or [Document(name, text)]
        case "page":
            return [read_page(_bytes(path, MAX_ARTICLE, "characters long"), name, encoding)]
        case "markdown":
            from subjectivity.documents.markdown import read_markdown

            return [read_markdown(_text(path, encoding), name)]
        case "word":
            from subjectivity.documents.word import word_paragraphs

            return _articles(word_paragraphs(_bytes(path)), name)
        case "rtf":
            from subjectivity.documents.rtf import rtf_paragraphs

            return _articles(rtf_paragraphs(_bytes(path)), name)
        case "pdf":
            from subjectivity.documents.pdf import pdf_paragraphs

            return _articles(pdf_paragraphs(_bytes(path), name), name)
    raise UserError(
        "this is not text, or is locked or in a format that is not read. "
        "Save it as text, HTML, .docx, RTF or PDF, without a password."
    )


def _text(path: Path, encoding: str | None) -> str:
    """With its line ends as they are, so that offsets count in the file."""
    with open_text(path, newline="", encoding=encoding) as file:
        try:
            text = file.read(MAX_ARTICLE + 1)
        except UnicodeError:
            raise UserError(
                f"this is not in the {encoding or 'UTF-8'} encoding. "
                "Name its own with --encoding, or save it as UTF-8."
            ) from None
    check_size(len(text), MAX_ARTICLE, "characters long")
    return text


def _bytes(path: Path, limit: int = MAX_FILE, unit: str = "bytes long") -> bytes:
    check_size(path.stat().st_size, limit, unit)
    return path.read_bytes()


def _articles(paragraphs: Iterable[str], name: str) -> Iterable[Document]:
    filled = [text for paragraph in paragraphs if (text := paragraph.replace("\xad", "").strip())]
    if not filled:
        raise UserError("this has no text.")
    return _downloaded(filled, name) or [Document(name, "\n\n".join(filled))]


def _downloaded(parts: Iterable[str], name: str) -> Iterator[Document] | None:
    """The articles of a Nexis download, if this is one."""
    lines = [text for part in parts for line in part.splitlines() if (text := line.strip())]
    return nexis.articles(lines, name) if nexis.is_download(lines) else None


def _headline(text: str) -> str:
    line, _, rest = text[: 2 * MAX_TITLE].strip().partition("\n")
    stands_alone = rest and len(line) <= MAX_TITLE and not rest.lstrip()[0].islower()
    return line.strip() if stands_alone and not ends_sentence(line.rstrip("?!\r ")) else ""
