"""Predictions in colour."""

import re
from typing import TYPE_CHECKING

import typer

from subjectivity.corpus.labels import SUBJ
from subjectivity.files.formats import as_text

if TYPE_CHECKING:
    from subjectivity.prediction.detector import Detector
    from subjectivity.prediction.results import Article
    from subjectivity.prediction.tables import Labelled

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]+")  # would steer a terminal


def show_article(name: str, article: "Article", explainer: "Detector | None") -> None:
    """Print each sentence with its label and probability, and the article's share of opinion."""
    for sentence in article.sentences:
        colour, line, at = _colour(sentence.label), "", 0
        text = sentence.scored if explainer else sentence.sentence
        for word in explainer.explain(text) if explainer else []:
            if word.decisive:
                line += _styled(text[at : word.start], colour) + _styled(word.text, colour, True)
                at = word.end
        verdict = _styled(f"{sentence.label:4} {sentence.probability:.2f}  ", colour)
        typer.echo(verdict + line + _styled(text[at:], colour))
    share, count = article.opinion_share, len(article.sentences)
    summary = "no sentences" if share is None else f"{share:.0%} opinion, in {count} sentences"
    typer.echo(typer.style(_CONTROL.sub(" ", f"{name}: {summary}"), bold=True))


def show_rows(labelled: "Labelled") -> None:
    """Print a table's rows as they come."""
    label = max(n for n, name in enumerate(labelled.header) if name.endswith("label"))
    typer.echo("\t".join(_styled(name, None, True) for name in labelled.header))
    for row in labelled.rows:
        typer.echo("\t".join(_styled(as_text(cell), _colour(row[label])) for cell in row))


def _colour(label: str) -> str | None:
    return "yellow" if label == SUBJ else None


def _styled(text: str, colour: str | None, marked: bool = False) -> str:
    return typer.style(_CONTROL.sub(" ", text), colour, bold=marked, underline=marked)
