"""Scores from a language model, several sentences to a call."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np

from subjectivity.annotate.params import AnnotateParams
from subjectivity.annotate.prompts import prompt_for, scores_in
from subjectivity.cache.digests import content_key
from subjectivity.corpus.metrics import Floats
from subjectivity.llm.calls import Caller, Prompt, language_model
from subjectivity.llm.replies import Reply


class Annotator:
    """Each sentence's score is cached by itself, so that more rows cost only their own calls."""

    def __init__(self, params: AnnotateParams) -> None:
        self._caller = Caller(language_model(params), params.max_calls, "annotate")
        self._size = params.sentences_per_call
        self.name = self._caller.model.name
        self.guidelines = Path(params.guidelines).read_text("utf-8-sig")
        self.used: list[dict[str, str]] = []  # the cache's entries behind the last `scores`
        self._setting = content_key(self._caller.model.settings, prompt_for(self.guidelines, []))

    def calls_needed(self, sentences: Iterable[str]) -> int:
        """How many calls `scores` makes if every answer can be read."""
        return len(self._caller.missing(self._prompts(self._batches(sentences, self._size))))

    def scores(self, sentences: Sequence[str]) -> Floats:
        """Each sentence's score. One that gets none is asked again alone, and is then NaN."""
        cache = self._caller.cache
        for sample, size in enumerate([self._size, 1]):
            batches = self._batches(sentences, size)
            replies = self._caller.ask(self._prompts(batches, sample))
            for batch, reply in zip(batches, replies, strict=True):
                for sentence, score in zip(batch, scores_in(reply, batch), strict=True):
                    if score is not None or sample:
                        cache.put(self._key(sentence), Reply("" if score is None else str(score)))
        kept = {key: cache.get(key) or Reply("") for key in map(self._key, sentences)}
        self.used = [{"key": key, **reply._asdict()} for key, reply in kept.items()]
        return np.array([float(kept[self._key(sentence)].text or "nan") for sentence in sentences])

    def _batches(self, sentences: Iterable[str], size: int) -> list[list[str]]:
        """The sentences without a cached score, in an order that parts an article's neighbours."""
        keyed = sorted((self._key(sentence), sentence) for sentence in set(sentences))
        new = [sentence for key, sentence in keyed if not self._caller.cache.get(key)]
        return [new[start : start + size] for start in range(0, len(new), size)]

    def _prompts(self, batches: list[list[str]], sample: int = 0) -> list[Prompt]:
        return [Prompt(prompt_for(self.guidelines, batch), sample) for batch in batches]

    def _key(self, sentence: str) -> str:
        return content_key(self._setting, sentence)
