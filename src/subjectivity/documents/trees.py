"""HTML as the tree that a browser would build, and the text in that tree."""

import re
import warnings
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections import defaultdict
from contextlib import suppress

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
SHORT = 250  # characters, below which trafilatura takes menus too, and starts a line at every tag

_TAG = re.compile(
    r"<!--.*?(?:-->|\Z)|<script\b.*?(?:</script|\Z)|<(?P<end>/?)(?P<name>[a-z][^\s/<>]*+)[^<>]*+",
    re.I | re.S,
)
_VOID = "area|base|br|col|embed|hr|img|input|link|meta|param|source|track|wbr"
_NEVER_NESTED = re.compile(f"{_VOID}|a|d[dt]|li|option|p|t[dhr]")
_FORMATS = {"b", "big", "code", "em", "font", "i", "s", "small", "strike", "strong", "tt", "u"}
# XHTML closes any tag at once. In HTML, <script/> or <a/> would take in the text after it.
_SELF_CLOSED = re.compile(
    rf"<(?!(?:{_VOID}|html|head|body)\b)(\w++)((?:\s[^<>]*[\s\"']|\s)?)/>"
    r"|<script\b.*?(?:</script|\Z)",  # whose strings may hold such tags
    re.I | re.S,
)
_CHARSET = re.compile(rb"<meta\s[^<>]{0,200}?charset\s*=[\s\"']*(?!utf)([\w-]+)", re.I)
_WESTERN = {"iso-8859-1", "latin1", "us-ascii"}  # browsers read these as cp1252
_WHOLE = re.compile(r"<(?:!doctype|html|head|body|article|main|nav)[\s>]", re.I)
_UNSEEN = "//head | //script | //style | //noscript | //template | //svg | //iframe | //button"
_NOT_PROSE = "//pre | //table | //figcaption"
_FURNITURE = (
    "//*[self::nav or self::aside or self::footer or self::header[not(ancestor::article)]]"
    "[not(.//h1 | .//article | .//main)]"
)
_PROSE = (
    "//body//text()[normalize-space()]"
    "[not(parent::script | parent::style | ancestor::a | ancestor::nav | ancestor::footer)]"
)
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
_LINKS_IN_PROSE = "//p//a | //h1//a | //a[../text()[string-length(normalize-space()) > 3]]"
_INLINE = ("abbr", "b", "em", "font", "i", "mark", "span", "strong", "sub", "sup", "u")
_BREAK = "\u2029"
_ONE_LINE = dict.fromkeys([*range(32), 0xFFFE, 0xFFFF], " ")  # with all that lxml would refuse


def decoded(html: str | bytes, encoding: str | None = None) -> str:
    """The source of a page. Its character set is guessed only if neither it nor the user says."""
    if isinstance(html, bytes) and not html.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):
        declared = found[1].decode().lower() if (found := _CHARSET.search(html)) else None
        declared = "cp1252" if declared in _WESTERN else declared
        for known in filter(None, ["utf-8", declared, encoding]):
            with suppress(UnicodeError, LookupError):
                return decoded(html.decode(known))
    source = decode_file(html)
    if "\0\0" in source[:1000]:
        raise UserError("This is not an HTML page.")
    return source


def main_text(source: str, tree: HtmlElement) -> str:
    """The article of a whole page. Someone has chosen a fragment, so all of it counts."""
    if not _WHOLE.search(source):
        return all_text(tree, _FURNITURE)
    prose = sum(len(part.strip()) for part in tree.xpath(_PROSE, smart_strings=False))
    if prose >= SHORT and len(text := _extracted(tree)) >= SHORT:
        return text
    for link in tree.xpath(_LINKS_IN_PROSE):
        link.tag = "span"
    _clear(tree, _FURNITURE, "//a[not(.//h1 | .//p)]")
    strip_tags(tree, *_INLINE)
    return _extracted(tree)


def all_text(tree: HtmlElement, *left_out: str) -> str:
    """All the prose that is shown, but for that at the XPaths `left_out`."""
    _clear(tree, _UNSEEN, _NOT_PROSE, *left_out)
    for block in tree.iter(*_BLOCKS):
        block.text, block.tail = _BREAK + (block.text or ""), _BREAK + (block.tail or "")
    paragraphs = (" ".join(part.split()) for part in tree.text_content().split(_BREAK))
    return "\n\n".join(filter(None, paragraphs))


def _clear(tree: HtmlElement, *paths: str) -> None:
    for element in tree.xpath(" | ".join(paths)):
        element.clear(keep_tail=True)


def _extracted(tree: HtmlElement) -> str:
    text = extract(tree, include_comments=False, include_tables=False) or ""
    return "\n\n".join(filter(None, text.splitlines()))


def parse_html(html: str) -> HtmlElement:
    """A whole page's tree, also for a fragment, with its quotations in marks."""
    source = _SELF_CLOSED.sub(
        lambda tag: f"<{tag[1]}{tag[2]}></{tag[1]}>" if tag[1] else tag[0], html.lstrip("\ufeff")
    )
    _check_nesting(source)
    root = LexborHTMLParser(source, scripting=True).root
    assert root
    tree = _as_lxml(root)
    if tree.xpath("/*" * (DEPTH + 2)):
        _flatten(root)
        tree = _as_lxml(root)
    _unwrap_lines(tree)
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


def _unwrap_lines(tree: HtmlElement) -> None:
    """A line break in a paragraph's source is a space, but trafilatura can keep it."""
    for paragraph in tree.xpath("//p[*][not(ancestor::pre)]"):
        for element in paragraph.iter("*"):
            element.text = element.text and element.text.translate(_ONE_LINE)
            element.tail = element.tail and element.tail.translate(_ONE_LINE)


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
