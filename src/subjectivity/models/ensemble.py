"""Several models that vote with their calibrated log-odds."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from subjectivity.corpus.metrics import Floats
from subjectivity.models.classifier import Calibrated
from subjectivity.models.config import Vote
from subjectivity.text.language import detect_language

MEMBERS = "members"  # the folder that holds theirs


@dataclass(frozen=True)
class Ensemble:
    """The weighted mean of its members' calibrated log-odds."""

    members: Mapping[str, Calibrated]
    votes: Mapping[str, Vote]

    def log_odds(self, texts: Sequence[str], cache: bool = False) -> Floats:
        """The log-odds of SUBJ."""

        def ask(name: str, rows: list[int]) -> Floats:
            return self.members[name].classifier.log_odds([texts[row] for row in rows], cache)

        return self.combine(texts, ask)

    def combine(self, texts: Sequence[str], ask: Callable[[str, list[int]], Floats]) -> Floats:
        """The vote, given a way to `ask` a member for its own log-odds of some of the texts.

        A specialist goes by the language that a text is found to be in, never by a stated one, so
        that the pipeline and production agree.
        """
        specialists = any(vote.languages for vote in self.votes.values())
        found = [detect_language(text) if specialists else "" for text in texts]
        total, weights = np.zeros(len(texts)), np.zeros(len(texts))
        for name, vote in self.votes.items():
            if rows := [n for n, code in enumerate(found) if code in (vote.languages or [code])]:
                decision = self.members[name].settings.decision
                total[rows] += vote.weight * decision.calibrated(ask(name, rows))
                weights[rows] += vote.weight
        return total / weights

    def truncated(self, texts: Sequence[str]) -> list[bool]:
        """Which texts are longer than the window of a member that reads every language."""
        general = [self.members[name] for name, vote in self.votes.items() if not vote.languages]
        return list(map(any, zip(*(m.classifier.truncated(texts) for m in general), strict=True)))

    def save(self, folder: Path) -> None:
        """Write each member as a model of its own."""
        for name, member in self.members.items():
            member.save(folder / MEMBERS / name)
