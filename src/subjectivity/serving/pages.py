"""The article in a saved web page."""

from subjectivity.errors import UserError


def article_text(html: str | bytes) -> str:
    """Its headline and paragraphs, without menus or comments. Nothing is fetched."""
    import trafilatura

    page = trafilatura.load_html(html)
    if page is None:
        raise UserError("This is not an HTML page.")
    for quotation in page.iter("q"):  # browsers draw its marks, and the model needs them
        quotation.text, quotation.tail = f"“{quotation.text or ''}", f"”{quotation.tail or ''}"
        quotation.tag = "span"
    for paragraph in page.xpath("//blockquote//p | //blockquote[not(.//p)]"):
        if (words := " ".join(paragraph.text_content().split())) and words[0].isalnum():
            del paragraph[:]
            paragraph.text = f"“{words}”"
    text = trafilatura.extract(page, include_comments=False, include_tables=False)
    if not text:
        raise UserError("The page has no article text.")
    return "\n\n".join(filter(None, text.splitlines()))
