"""HTML as the tree that a browser would build, and the text in that tree."""

import re
import warnings
from collections import defaultdict

from lxml.etree import strip_tags
from lxml.html import HtmlElement
from selectolax.lexbor import LexborHTMLParser, LexborNode

from subjectivity.errors import TooLargeError, UserError
from subjectivity.text.quotations import in_marks

with warnings.catch_warnings(action="ignore"):  # of a proxy library, though nothing is fetched
    from trafilatura import extract, load_html
    from trafilatura.utils import decode_file

MAX_OPEN = 5000  # elements; an HTML5 parser looks through them all at each tag
MAX_COPIES = 1_000_000  # it repeats each unclosed <b> or <font> in every later paragraph
FEW_TAGS = 2000  # these reach neither limit
DEPTH = 200  # lxml ends a page silently at 256
SHORT = 250  # characters, below which trafilatura starts a line at every tag

_TAG = re.compile(
    r"<!--.*?(?:-->|\Z)|<script\b.*?(?:</script|\Z)|<(?P<end>/?)(?P<name>[a-z][^\s/<>]*+)[^<>]*+",
    re.I | re.S,
)
_VOID = "area|base|br|col|embed|hr|img|input|link|meta|param|source|track|wbr"
_NEVER_NESTED = re.compile(f"{_VOID}|a|d[dt]|li|option|p|t[dhr]")
_FORMATS = {"b", "big", "code", "em", "font", "i", "s", "small", "strike", "strong", "tt", "u"}
# XHTML closes any tag at once. In HTML, <script/> or <a/> would take in the text after it.
_SELF_CLOSED = re.compile(
    rf"<(?!(?:{_VOID}|html|head|body)\b)(\w++)((?:\s[^<>]*[\s\"']|\s)?)/>", re.I
)
_WHOLE = re.compile(r"<(?:!doctype|html|head|body|article|main|nav)[\s>]", re.I)
_UNSEEN = "//head | //script | //style | //noscript | //template | //svg | //iframe | //button"
_NOT_PROSE = "//pre | //table | //figcaption"
_BLOCKS = (
    "p",
    "div",
    "section",
    "li",
    "dt",
    "dd",
    "blockquote",
    "br",
    *(f"h{n}" for n in "123456"),
)
_INLINE = ("a", "abbr", "b", "em", "font", "i", "mark", "span", "strong", "sub", "sup", "u")
_BREAK = "\u2029"


def decoded(html: str | bytes) -> str:
    """The source of a page, in whatever character set it was saved."""
    source = decode_file(html)
    if "\0\0" in source[:1000]:
        raise UserError("This is not an HTML page.")
    return source


def main_text(source: str, tree: HtmlElement) -> str:
    """The article of a whole page. Someone has chosen a fragment, so all of it counts."""
    if not _WHOLE.search(source):
        return all_text(tree)
    if len(text := _extracted(tree)) < SHORT:
        strip_tags(tree, *_INLINE)
        text = text and _extracted(tree)
    return text


def all_text(tree: HtmlElement, *left_out: str) -> str:
    """All the prose that is shown, but for that at the XPaths `left_out`."""
    for element in tree.xpath(" | ".join([_UNSEEN, _NOT_PROSE, *left_out])):
        element.clear(keep_tail=True)
    for block in tree.iter(*_BLOCKS):
        block.text, block.tail = _BREAK + (block.text or ""), _BREAK + (block.tail or "")
    paragraphs = (" ".join(part.split()) for part in tree.text_content().split(_BREAK))
    return "\n\n".join(filter(None, paragraphs))


def _extracted(tree: HtmlElement) -> str:
    text = extract(tree, include_comments=False, include_tables=False) or ""
    return "\n\n".join(filter(None, text.splitlines()))


def parse_html(html: str) -> HtmlElement:
    """A whole page's tree, also for a fragment, with its quotations in marks."""
    source = _SELF_CLOSED.sub(r"<\1\2></\1>", html.lstrip("\ufeff"))
    _check_nesting(source)
    root = LexborHTMLParser(source, scripting=True).root
    assert root
    tree = _as_lxml(root)
    if tree.xpath("/*" * (DEPTH + 2)):
        _flatten(root)
        tree = _as_lxml(root)
    _mark_quotations(tree)
    return tree


def _as_lxml(root: LexborNode) -> HtmlElement:
    tree = load_html(root.html or "")
    if tree is None:
        raise UserError("This is not an HTML page.")
    return tree


def _check_nesting(html: str) -> None:
    """Refuse a page that would cost the parser far more than its length."""
    if html.count("<") <= FEW_TAGS:
        return
    opened: defaultdict[str, list[str]] = defaultdict(list)
    formats: set[str] = set()
    depth = copies = 0
    for tag in _TAG.finditer(html):
        name = (tag["name"] or "").lower()
        copies += len(formats)
        if depth > MAX_OPEN or copies > MAX_COPIES:
            raise TooLargeError("The page leaves too many tags open. Save its text instead.")
        if not name or _NEVER_NESTED.fullmatch(name):
            continue
        if not tag["end"]:
            opened[name].append(tag[0])
            depth += 1
            if name in _FORMATS:
                formats.add(tag[0])
        elif opened[name]:
            formats.discard(opened[name].pop())
            depth -= 1


def _flatten(root: LexborNode) -> None:
    """Put what lies too deep side by side, as browsers do."""
    level = [root]
    for _ in range(DEPTH):
        level = [child for node in level for child in node.iter() if child.is_element_node]
    while level:
        node = level.pop()
        if node.tag != "p" and (children := [c for c in node.iter() if c.is_element_node]):
            level += children
            node.unwrap()


def _mark_quotations(tree: HtmlElement) -> None:
    """Browsers draw or indent them, and the model needs marks."""
    for quotation in tree.iter("q"):
        quotation.text, quotation.tail = f"“{quotation.text or ''}", f"”{quotation.tail or ''}"
        quotation.tag = "span"
    for line_break in tree.xpath("//br[ancestor::blockquote]"):
        line_break.tail = f" {line_break.tail or ''}"
    blocks = "//*[self::p or self::li or self::blockquote][ancestor-or-self::blockquote]"
    for paragraph in tree.xpath(f"{blocks}[not(.//p or .//li)]"):
        words = " ".join(paragraph.text_content().split())
        if (marked := in_marks(words)) != words:
            del paragraph[:]
            paragraph.text = marked
