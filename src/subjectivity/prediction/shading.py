"""Articles with their opinion shaded, as HTML that loads nothing."""

from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import regex
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from subjectivity.prediction.results import Article, Sentence

_RIGHT_TO_LEFT = regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}]")
_LEFT_TO_RIGHT = regex.compile(r"\p{Bidi_Class=L}")
_LINE_END = regex.compile(r"[\r\n\u2029]+")


class Paragraph(NamedTuple):
    """A paragraph's sentences, and the text between them."""

    direction: str
    parts: list[Sentence | str]


def shaded_page(articles: Sequence[tuple[str, Article]], model: str, threshold: float) -> str:
    """One page of named articles, which `model` has labelled at `threshold`."""
    return render("articles.html.jinja", articles=articles, model=model, threshold=threshold)


def render(template: str, **values: object) -> str:
    """Fill one of the templates. Every value is escaped."""
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
    )
    environment.filters |= {
        "paragraphs": paragraphs,
        "direction": direction,
        "percent": "{:.0%}".format,
        "number": "{:,}".format,
        "counted": lambda count, noun: f"{count:,} {noun}{'s' * (count != 1)}",
    }
    return environment.get_template(template).render(values)


def paragraphs(article: Article) -> list[Paragraph]:
    """All of an article's text. A line break between two sentences starts a paragraph."""
    parts: list[Sentence | str | None] = []
    at = 0
    for sentence in [*article.sentences, None]:
        first, *lines = _LINE_END.split(article.text[at : sentence.start if sentence else None])
        parts += [first, *(part for line in lines for part in (None, line)), sentence]
        at = sentence.end if sentence else at
    found = []
    for _, run in groupby(parts, lambda part: part is None):
        own = [part for part in run if part]
        text = "".join(part if isinstance(part, str) else part.sentence for part in own)
        if text.strip():
            found.append(Paragraph(direction(text), own))
    return found


def direction(text: str) -> str:
    """The direction of a text's main script. A browser would go by its first letter."""
    return "rtl" if len(_RIGHT_TO_LEFT.findall(text)) > len(_LEFT_TO_RIGHT.findall(text)) else "ltr"
