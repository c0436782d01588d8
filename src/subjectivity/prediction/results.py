"""What the detector gives back."""

from dataclasses import dataclass

from subjectivity.corpus.labels import SUBJ


@dataclass(frozen=True, slots=True)
class Prediction:
    """A sentence with its label and calibrated probability of SUBJ. Missing text has neither."""

    sentence: str | None
    label: str | None
    probability: float | None


@dataclass(frozen=True, slots=True)
class Sentence(Prediction):
    """A sentence of an article: `text[start:end]`, counted in characters."""

    sentence: str
    label: str
    probability: float
    start: int
    end: int
    quoted: bool  # whether all of it lies within a quotation
    scored: str  # what the model read: the sentence, with any quotation marks that it lacks


@dataclass(frozen=True)
class Article:
    """An article's text and its sentences."""

    text: str
    sentences: list[Sentence]

    @property
    def opinions(self) -> int:
        """How many of the sentences are SUBJ."""
        return sum(s.label == SUBJ for s in self.sentences)

    @property
    def opinion_share(self) -> float | None:
        """The share of the sentences that are SUBJ, or None if there is no sentence."""
        return self.opinions / len(self.sentences) if self.sentences else None


@dataclass(frozen=True, slots=True)
class Word:
    """A word of a sentence, and how far it moves the log-odds towards SUBJ."""

    text: str
    start: int
    end: int
    weight: float
    decisive: bool  # one of the few that most favour the sentence's label
