"""Predictions on standard output, in colour if that is a terminal."""

import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from subjectivity.corpus.labels import SUBJ
from subjectivity.files.formats import JSON, as_text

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


def show_rows(labelled: "Labelled", source: Path | None = None) -> None:
    """Print a table's rows as they come. A pipe gets the format of their `source`, or else TSV."""
    from subjectivity.files.writers import write_text_rows

    header, rows = labelled.header, labelled.rows
    if not sys.stdout.isatty():
        sys.stdout.reconfigure(encoding="utf-8", newline="")  # type: ignore[union-attr]
        suffix = source.suffix.lower() if source else ""
        suffix = ".jsonl" if suffix in JSON else suffix
        write_text_rows(sys.stdout, suffix, header, rows, composed=labelled.composed)
        return
    labels = [n for n, name in enumerate(header) if name.endswith("label")]
    typer.echo("\t".join(_styled(name, None, True) for name in header))
    for row in rows:
        colour = _colour(row[labels[-1]]) if labels else None
        typer.echo("\t".join(_styled(as_text(cell), colour) for cell in row))


def show_shares(labelled: "Labelled") -> None:
    """Print a summary's few rows in aligned columns."""
    import pandas as pd

    from subjectivity.cli.output import show_table

    show_table(pd.DataFrame(list(labelled.rows), columns=labelled.header))


def _colour(label: str) -> str | None:
    return "yellow" if label == SUBJ else None


def _styled(text: str, colour: str | None, marked: bool = False) -> str:
    return typer.style(_CONTROL.sub(" ", text), colour, bold=marked, underline=marked)
