"""The paragraphs of a Word file."""

from collections.abc import Iterator
from io import BytesIO
from typing import Any
from zipfile import ZipFile

import docx
from docx.oxml.ns import qn
from lxml.etree import strip_elements

from subjectivity.documents.document import check_size
from subjectivity.documents.zips import unpack
from subjectivity.errors import UserError
from subjectivity.text.borders import ends_sentence
from subjectivity.text.quotations import in_marks

MAX_UNPACKED = 100_000_000  # bytes of XML
QUOTE_STYLES = {"quote", "intense quote", "block text", "block quotation", "quotations"}

_TEXT = qn("w:t")
_SIGNS = {qn("w:br"): "\n", qn("w:cr"): "\n", qn("w:tab"): " ", qn("w:noBreakHyphen"): "-"}


def word_paragraphs(content: bytes) -> Iterator[str]:
    """The body as it reads with all tracked changes accepted."""
    document = docx.Document(_without_media(content))
    body = document.element.body
    names = {style.style_id: _lineage(style) for style in document.styles}
    joined = set(body.xpath(".//w:p[w:pPr/w:rPr/w:del]"))  # the break after them is deleted
    strip_elements(body, qn("w:del"), qn("w:moveFrom"), qn("w:txbxContent"), qn("w:tabs"))
    for hidden in body.xpath(".//w:r[w:rPr/w:vanish[not(@w:val='0' or @w:val='false')]]"):
        hidden.clear()
    carried = ""
    for paragraph in body.iter(qn("w:p")):
        parts = paragraph.iter(_TEXT, *_SIGNS)
        text = carried + "".join(_SIGNS.get(part.tag) or part.text or "" for part in parts)
        if carried := text if paragraph in joined else "":
            continue
        styles = names.get(paragraph.style, set())
        in_table = paragraph.getparent().tag == qn("w:tc")
        if any(name.startswith("toc ") for name in styles) or (
            in_table and not ends_sentence(text)
        ):
            continue
        yield in_marks(" ".join(text.split())) if styles & QUOTE_STYLES else text
    yield carried


def _without_media(content: bytes) -> BytesIO:
    """The file with its XML unpacked and all else empty, as python-docx sets no limits."""
    with ZipFile(BytesIO(content)) as archive, ZipFile(copy := BytesIO(), "w") as unpacked:
        members = {member.filename: member for member in archive.infolist()}
        if not any(name.startswith("word/") for name in members):
            raise UserError("this is not a Word file. Save it as .docx, or as text.")
        xml = {name for name in members if name.endswith((".xml", ".rels"))}
        check_size(sum(members[name].file_size for name in xml), MAX_UNPACKED, "bytes unpacked")
        for name, member in members.items():
            with unpacked.open(name, "w") as target:
                if name in xml:
                    unpack(archive, member, target)
    return copy


def _lineage(style: Any) -> set[str]:
    """The names of a style and of those that it is based on."""
    names: set[str] = set()
    while style is not None and (name := (style.name or "").lower()) not in names:
        names.add(name)
        style = getattr(style, "base_style", None)
    return names
