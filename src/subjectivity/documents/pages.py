"""The article in a saved web page."""

from subjectivity.errors import UserError
from subjectivity.text.quotations import MARKS


def article_text(html: str | bytes) -> str:
    """Its headline and paragraphs, without menus or comments. Nothing is fetched."""
    import trafilatura

    page = trafilatura.load_html(html)
    if page is None:
        raise UserError("This is not an HTML page.")
    for quotation in page.iter("q"):  # browsers draw its marks, and the model needs them
        quotation.text, quotation.tail = f"“{quotation.text or ''}", f"”{quotation.tail or ''}"
        quotation.tag = "span"
    for line_break in page.xpath("//blockquote//br"):
        line_break.tail = f" {line_break.tail or ''}"
    for paragraph in page.xpath("//blockquote//p | //blockquote[not(.//p)]"):
        words = " ".join(paragraph.text_content().split())
        if words and not (words[0] in MARKS and words.rstrip(".")[-1:] in MARKS):
            del paragraph[:]
            paragraph.text = f"“{words}”"
    text = trafilatura.extract(page, include_comments=False, include_tables=False)
    if not text:
        raise UserError("The page has no article text.")
    return "\n\n".join(filter(None, text.splitlines()))
