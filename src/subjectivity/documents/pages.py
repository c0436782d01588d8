"""The article in a web page, and its site and date. Nothing is fetched."""

import datetime
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from subjectivity.documents.dates import stated_date
from subjectivity.documents.document import Document
from subjectivity.errors import UserError

if TYPE_CHECKING:
    from lxml.html import HtmlElement

SAMPLE = 4096  # characters that tell HTML from text
PUBLISHED = (
    *("article:published_time", "og:article:published_time", "datepublished", "dcterms.issued"),
    *("dc.date.issued", "parsely-pub-date", "pubdate", "publishdate", "publish-date", "dc.date"),
    "date",
)

_BLOCKS = "p|div|article|section|main|header|h[1-6]|blockquote|ul|ol|li|table|figure"
_OPENS = re.compile(
    r"[\s\ufeff]*+(?:(?><\?xml.*?>|<!--.*?-->)\s*+)*+<(?:!doctype\s+html|"
    rf"(?:html|head|body|meta|title|link|script|style|nav|{_BLOCKS})(?=[\s/>])"
    r"|(span|b|i|em|strong|a|font)[\s>].*?</\1>)",
    re.I | re.S,
)
_JOINS = re.compile(rf"</(?:{_BLOCKS})>\s*+(?:<(?:{_BLOCKS})[\s>]|\Z)|[.!?]<br ?/?>", re.I)


def looks_like_html(text: str) -> bool:
    """Whether a text is the source of a page or a part of one, and does not just name a tag."""
    return "<" in text and bool(_OPENS.match(text, 0, SAMPLE) or _JOINS.search(text, 0, SAMPLE))


def article_text(html: str | bytes) -> str:
    """Its headline and paragraphs, without menus or comments."""
    return read_page(html, "").text


def plain_text(text: str) -> str:
    """A text as it is or, if it is HTML, its article, which may be empty."""
    if not looks_like_html(text):
        return text
    from subjectivity.documents.trees import main_text, parse_html

    return main_text(text, parse_html(text))


def read_page(html: str | bytes, name: str, encoding: str | None = None) -> Document:
    """The article with the headline, site and date that the page states."""
    from subjectivity.documents.trees import decoded, main_text, parse_html

    source = decoded(html, encoding)
    page = parse_html(source)
    meta = {
        key.lower(): content
        for tag in reversed(page.xpath("//meta[@content]"))
        for key in (tag.get("property"), tag.get("name"), tag.get("itemprop"))
        if key and (content := tag.get("content").strip())
    }
    records = list(_linked_data(page))
    title = meta.get("og:title") or page.xpath("string(//h1)").strip() or page.findtext(".//title")
    outlet, date = next(_outlets(page, meta, records), ""), _date(page, meta, records)
    if not (text := main_text(source, page)):
        raise UserError("The page has no article text.")
    return Document(name, text, " ".join((title or "").split()), outlet, date)


def _linked_data(page: "HtmlElement") -> Iterator[dict[str, Any]]:
    """The schema.org records of the page itself, and not of those that it lists."""
    for script in page.xpath("//script[@type='application/ld+json']/text()"):
        with suppress(ValueError, RecursionError):
            for record in _records(json.loads(script, strict=False)):
                yield from (record, *_records(record.get("@graph")))


def _records(value: object) -> list[dict[str, Any]]:
    return [v for v in (value if isinstance(value, list) else [value]) if isinstance(v, dict)]


def _outlets(
    page: "HtmlElement", meta: dict[str, str], records: list[dict[str, Any]]
) -> Iterator[str]:
    publishers = [found for record in records for found in _records(record.get("publisher"))]
    for name in (meta.get("og:site_name"), *(found.get("name") for found in publishers)):
        if isinstance(name, str) and name.strip():
            yield " ".join(name.split())
    for address in (*page.xpath("//link[@rel='canonical']/@href"), meta.get("og:url", "")):
        with suppress(ValueError):
            if host := urlsplit(address).hostname:
                yield host.removeprefix("www.")


def _date(
    page: "HtmlElement", meta: dict[str, str], records: list[dict[str, Any]]
) -> datetime.date | None:
    # Any other <time> may belong to a teaser or a comment.
    times = page.xpath("(//h1)[1]/ancestor::article[1]//time[@datetime]")
    stated = [
        *(str(record.get("datePublished", "")) for record in records),
        *(meta.get(key, "") for key in PUBLISHED),
        *page.xpath("//time[@pubdate or @itemprop='datePublished']/@datetime"),
        *(time.get("datetime") for time in times if len(times) == 1),
    ]
    return next(filter(None, map(stated_date, stated)), None)
