"""The paragraphs of an RTF file."""

import re
from collections.abc import Iterator

from striprtf.striprtf import font_table_group, rtf_to_text

from subjectivity.text.borders import ends_sentence

_CODE_PAGE = re.compile(rb"\\ansicpg([1-9]\d+)")
_FONT = re.compile(r"\\f\d+[^;{}]{0,100}?\\fcharset\d+")
_CELL = re.compile(r"(\\\\)|\\(?:nest)?cell\b ?")
_CELL_END = "\x1f"


def rtf_paragraphs(content: bytes) -> Iterator[str]:
    """The body, without headers, pictures or the targets of links."""
    page = _CODE_PAGE.search(content, 0, 1000)
    source = content.decode(f"cp{page[1].decode()}" if page else "cp1252", "replace")
    # striprtf would add each link's target, and its patterns for links and fonts can take hours.
    source = source.replace("{\\field", "{")
    if table := font_table_group(source):
        fonts = "".join(f"{{{font} x;}}" for font in _FONT.findall(table))
        source = source.replace(table, f"{{\\fonttbl{fonts}}}", 1)
    source = _CELL.sub(lambda found: found[1] or f"{_CELL_END}\\par ", source)
    halves = rtf_to_text(source, errors="replace").encode("utf-16", "surrogatepass")
    for line in halves.decode("utf-16", "replace").split("\n"):
        if not line.endswith(_CELL_END) or ends_sentence(line):
            yield line
