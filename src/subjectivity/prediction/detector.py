"""The Python interface to a model."""

import math
import os
import sys
import threading
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

from subjectivity.corpus.labels import OBJ, SUBJ
from subjectivity.corpus.metrics import Floats
from subjectivity.errors import UserError
from subjectivity.models.config import READY
from subjectivity.models.model import Model
from subjectivity.prediction.checks import (
    as_sentences,
    check_sentences,
    check_text,
    is_missing,
    split_checked,
)
from subjectivity.prediction.explanations import trials, weigh_words
from subjectivity.prediction.loading import open_model
from subjectivity.prediction.origins import Origin, Reopened
from subjectivity.prediction.results import Article, Prediction, Sentence, Word
from subjectivity.text.borders import Piece

T = TypeVar("T")

CHUNK = 2048  # sentences that are sorted into batches together
_IMPORTER = os.getpid()


@dataclass(frozen=True)
class Detector:
    """Tells opinion from reporting. A sentence is SUBJ if its probability is over `threshold`."""

    model: Model = field(repr=False)
    threshold: float
    name: str = "unnamed"  # the model's, as reports give it
    origin: Origin | None = field(default=None, repr=False, compare=False)
    _turn: threading.Lock = field(default_factory=threading.Lock, repr=False, compare=False)

    @classmethod
    def load(
        cls,
        model: str | Path = READY,
        *,
        threshold: float | None = None,
        precision: float | None = None,
        recall: float | None = None,
    ) -> "Detector":
        """Open a trained or exported model's folder, or a Hugging Face classifier with two labels.

        Without a `model`, it is the ready one that comes with the package.

        The threshold is the model's own, unless one is given, or a `precision` or `recall` of SUBJ
        that it should reach on the model's dev sentences.
        """
        given = [value for value in (threshold, precision, recall) if value is not None]
        if len(given) > 1 or not all(0 <= value <= 1 for value in given):
            raise UserError("Give one of threshold, precision and recall, between 0 and 1.")
        opened, origin = open_model(model), Origin(model)
        if not given:
            threshold = opened.settings.decision.threshold
        elif threshold is None:
            if opened.settings.tradeoff is None:
                raise UserError(
                    f"{model} has no dev figures. Give a threshold, or export it with --dev."
                )
            choose = opened.settings.tradeoff.threshold
            threshold = choose("recall" if precision is None else "precision", given[0])
        return cls(opened, threshold, origin.name, origin)

    def predict(self, sentences: Iterable[str | None]) -> list[Prediction]:
        """Label each sentence of a list or a column. `pd.DataFrame` takes the result as it is."""
        listed = as_sentences(sentences)
        return self.labelled(listed, self.probabilities(listed))

    def predict_article(self, text: str, language: str | None = None) -> Article:
        """Split an article into sentences, and label each."""
        pieces = split_checked(text, language)
        probabilities = self.score([piece.scored for piece in pieces])
        return self.assembled(text if isinstance(text, str) else "", pieces, probabilities)

    def predict_html(self, html: str | bytes, language: str | None = None) -> Article:
        """The same for a saved page. The offsets are into the text that is taken from it."""
        from subjectivity.documents.pages import article_text

        return self.predict_article(article_text(html), language)

    def explain(self, sentence: str) -> list[Word]:
        """Weigh each word of a sentence by leaving it out."""
        check_text(sentence, "The sentence")
        if is_missing(sentence):
            return []
        return weigh_words(sentence, self.score(trials(sentence)), self.threshold)

    def probabilities(self, sentences: Sequence[str]) -> Floats:
        """Each sentence's probability of SUBJ, which for missing text is NaN."""
        listed = as_sentences(sentences)
        check_sentences(listed)
        return self.score(listed)

    def score(self, checked: Sequence[str]) -> Floats:
        """The same for checked sentences. Threads take turns, as one call fills the cores."""
        if os.getpid() != _IMPORTER and (torch := sys.modules.get("torch")):
            torch.set_num_threads(1)  # after a fork, it would wait for ever on its parent's threads
        found = np.full(len(checked), np.nan)
        present = [n for n, sentence in enumerate(checked) if not is_missing(sentence)]
        for start in range(0, len(present), CHUNK):
            chunk = present[start : start + CHUNK]
            with self._turn:
                texts = self.model.normalised([checked[n] for n in chunk])
                found[chunk] = self.model.probabilities(texts)
        return found

    def score_each(self, items: Iterable[tuple[T, Sequence[str]]]) -> Iterator[tuple[T, Floats]]:
        """Score the checked sentences of each item of a stream. Small items share their batches."""
        for chunk in _chunks(items):
            found, at = self.score([s for _, sentences in chunk for s in sentences]), 0
            for item, sentences in chunk:
                yield item, found[at : at + len(sentences)]
                at += len(sentences)

    def labelled(self, sentences: Sequence[str], probabilities: Floats) -> list[Prediction]:
        """Sentences with the labels of their probabilities."""
        return [
            Prediction(sentence if isinstance(sentence, str) else None, None, None)
            if math.isnan(p)
            else Prediction(sentence, self.label(p), p)
            for sentence, p in zip(sentences, probabilities.tolist(), strict=True)
        ]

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

    def __reduce__(self) -> tuple[Any, ...]:
        """A pickle names the model's folder and its digest, and holds no weights."""
        model = self.model
        if self.origin:
            model = Model(model.settings, Reopened(self.origin.reference, self.origin.digest))
        return type(self), (model, self.threshold, self.name)


def _chunks(items: Iterable[tuple[T, Sequence[str]]]) -> Iterator[list[tuple[T, Sequence[str]]]]:
    chunk: list[tuple[T, Sequence[str]]] = []
    size = 0
    for item in items:
        needed = max(1, len(item[1]))
        if chunk and size + needed > CHUNK:
            yield chunk
            chunk, size = [], 0
        chunk.append(item)
        size += needed
    yield chunk
