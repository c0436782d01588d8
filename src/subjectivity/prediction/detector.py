"""The Python interface to a model."""

import threading
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

import numpy as np

from subjectivity.corpus.labels import OBJ, SUBJ
from subjectivity.corpus.metrics import Floats
from subjectivity.errors import TooLargeError, UserError
from subjectivity.models.model import Model
from subjectivity.prediction.explanations import trials, weigh_words
from subjectivity.prediction.loading import open_model
from subjectivity.prediction.results import Article, Prediction, Sentence, Word
from subjectivity.text.borders import Piece, split_article
from subjectivity.text.params import MAX_CHARACTERS

MAX_ARTICLE = 20_000_000  # characters
CHUNK = 2048  # sentences that are sorted into batches together


@dataclass(frozen=True)
class Detector:
    """Tells opinion from reporting. A sentence is SUBJ if its probability is over `threshold`."""

    model: Model = field(repr=False)
    threshold: float
    _turn: threading.Lock = field(default_factory=threading.Lock, repr=False, compare=False)

    @classmethod
    def load(
        cls,
        model: str | Path,
        *,
        threshold: float | None = None,
        precision: float | None = None,
        recall: float | None = None,
    ) -> "Detector":
        """Open a trained or exported model's folder, or a Hugging Face classifier with two labels.

        The threshold is the model's own, unless one is given, or a `precision` or `recall` of SUBJ
        that it should reach on the model's dev sentences.
        """
        given = [value for value in (threshold, precision, recall) if value is not None]
        if len(given) > 1 or not all(0 <= value <= 1 for value in given):
            raise UserError("Give one of threshold, precision and recall, between 0 and 1.")
        opened = open_model(model)
        if threshold is not None or not given:
            return cls(opened, given[0] if given else opened.settings.decision.threshold)
        if opened.settings.tradeoff is None:
            raise UserError(
                f"{model} has no dev figures. Give a threshold, or export it with --dev."
            )
        choose = opened.settings.tradeoff.threshold
        return cls(opened, choose("recall" if precision is None else "precision", given[0]))

    def predict(self, sentences: Iterable[str]) -> list[Prediction]:
        """Label each sentence."""
        listed = [sentences] if isinstance(sentences, str) else list(sentences)
        return self.labelled(listed, self.probabilities(listed))

    def predict_article(self, text: str, language: str | None = None) -> Article:
        """Split an article into sentences, and label each."""
        pieces = split_checked(text, language)
        return self.assembled(text, pieces, self.probabilities([p.scored for p in pieces]))

    def predict_html(self, html: str | bytes, language: str | None = None) -> Article:
        """The same for a saved page. The offsets are into the text that is taken from it."""
        from subjectivity.documents.pages import article_text

        return self.predict_article(article_text(html), language)

    def explain(self, sentence: str) -> list[Word]:
        """Weigh each word of a sentence by leaving it out."""
        check_sentences([sentence])
        return weigh_words(sentence, self.probabilities(trials(sentence)), self.threshold)

    def probabilities(self, sentences: Sequence[str]) -> Floats:
        """Each sentence's probability of SUBJ. Threads take turns, as one call fills the cores."""
        check_sentences(sentences)
        parts, rest = [np.zeros(0)], iter(sentences)
        while chunk := list(islice(rest, CHUNK)):
            with self._turn:
                parts.append(self.model.probabilities(self.model.normalised(chunk)))
        return np.concatenate(parts)

    def labelled(self, sentences: Sequence[str], probabilities: Floats) -> list[Prediction]:
        """Sentences with the labels of their probabilities."""
        pairs = zip(sentences, probabilities.tolist(), strict=True)
        return [Prediction(sentence, self.label(p), p) for sentence, p in pairs]

    def assembled(self, text: str, pieces: Sequence[Piece], probabilities: Floats) -> Article:
        """An article from its pieces and their probabilities."""
        sentences = [
            Sentence(text[piece.start : piece.end], self.label(p), p, **piece._asdict())
            for piece, p in zip(pieces, probabilities.tolist(), strict=True)
        ]
        return Article(text, sentences)

    def label(self, probability: float) -> str:
        """The label of a probability."""
        return SUBJ if probability > self.threshold else OBJ


def check_sentences(sentences: Sequence[str]) -> None:
    """Refuse what is not text, or too long to be a sentence."""
    for number, sentence in enumerate(sentences, 1):
        check_text(sentence, f"Sentence {number}")


def split_checked(text: str, language: str | None = None) -> list[Piece]:
    """An article's sentences, all of which are within the limit."""
    check_text(text, "The article", MAX_ARTICLE)
    pieces = split_article(text, language)
    check_sentences([piece.scored for piece in pieces])
    return pieces


def check_text(text: object, name: str, limit: int = MAX_CHARACTERS) -> None:
    """The same for one text, which errors call `name`."""
    if not isinstance(text, str):
        raise UserError(f"{name} is of type {type(text).__name__}, and not text.")
    if len(text) > limit:
        raise TooLargeError(f"{name} is over {limit:,} characters long.")
    try:
        text.encode()
    except UnicodeEncodeError:
        raise UserError(f"{name} holds a broken character (a lone surrogate).") from None
