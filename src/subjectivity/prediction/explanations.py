"""Which words drove a decision: each is left out in turn."""

import math

import numpy as np
import regex

from subjectivity.corpus.metrics import Floats
from subjectivity.prediction.results import Word

MAX_TRIALS = 64  # in a longer sentence, runs of words are left out together
DECISIVE = 3  # words at most, each with at least half the weight of the first

_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}"
# After words comes any other character as a reader sees it, such as a flag, with its repeats.
_WORD = regex.compile(
    rf"(?V1)[{_UNSPACED}]|(?![\p{{M}}\p{{Cf}}]|.\ufe0f)[\w--[{_UNSPACED}]]+(?:['’-]\w+)*"
    r"|[!?؟]+|(?![\s\p{Cf}])(\X)\1*"
)


def word_spans(sentence: str) -> list[tuple[int, int]]:
    """The words, emoji and marks, or runs of them, that are weighed."""
    words = [word.span() for word in _WORD.finditer(sentence)]
    size = max(1, math.ceil(len(words) / MAX_TRIALS))
    return [(words[n][0], words[n : n + size][-1][1]) for n in range(0, len(words), size)]


def trials(sentence: str) -> list[str]:
    """The sentence, and then the sentence without each word."""
    return [sentence, *(sentence[:start] + sentence[end:] for start, end in word_spans(sentence))]


def weigh_words(sentence: str, probabilities: Floats, threshold: float) -> list[Word]:
    """The words' weights, from the probabilities of `trials`."""
    # Without its only word a sentence has no probability, and favours neither label.
    clipped = np.nan_to_num(probabilities, nan=threshold).clip(1e-9, 1 - 1e-9)
    log_odds = np.log(clipped / (1 - clipped))
    weights = log_odds[0] - log_odds[1:]
    support = weights if probabilities[0] > threshold else -weights
    top = np.argsort(-support)[:DECISIVE]
    decisive = {n for n in top if support[n] > max(0, support[top[0]] / 2)}
    return [
        Word(sentence[start:end], start, end, float(weights[n]), n in decisive)
        for n, (start, end) in enumerate(word_spans(sentence))
    ]
