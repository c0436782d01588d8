"""Asks a language model, through the response cache and under a cap on calls."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

from subjectivity.cache.digests import content_key
from subjectivity.errors import UserError
from subjectivity.llm.api import ChatApi
from subjectivity.llm.local import LocalModel
from subjectivity.llm.params import GeneratorParams
from subjectivity.llm.replies import Reply
from subjectivity.llm.responses import ResponseCache


class LanguageModel(Protocol):
    """Something that answers prompts."""

    name: str
    settings: object  # all that shapes a response, besides the prompt

    def answer(self, prompts: Mapping[str, str], cache: ResponseCache) -> None:
        """Put the reply to each prompt into the cache, under its key, as soon as it arrives."""


class Prompt(NamedTuple):
    """What to ask. `sample` tells repeats of the same text apart."""

    text: str
    sample: int = 0


def language_model(params: GeneratorParams) -> LanguageModel:
    """The model that a live generator names."""
    return ChatApi(params.api) if params.generator == "api" else LocalModel(params.local)


class Caller:
    """Gets replies for the stage whose params are in `section`. None is paid for twice."""

    def __init__(self, model: LanguageModel, max_calls: int, section: str) -> None:
        self.model, self.cache = model, ResponseCache()
        self._max_calls, self._section, self._calls = max_calls, section, 0

    def key(self, prompt: Prompt) -> str:
        """The name of its reply in the cache."""
        return content_key(self.model.settings, *prompt)

    def missing(self, prompts: Sequence[Prompt]) -> dict[str, str]:
        """The texts that need a call, by their keys."""
        texts = {self.key(prompt): prompt.text for prompt in prompts}
        return {key: text for key, text in texts.items() if not self.cache.get(key)}

    def ask(self, prompts: Sequence[Prompt]) -> list[Reply]:
        """The cached replies, after asking the model for those that are missing."""
        missing = self.missing(prompts)
        if self._calls + len(missing) > self._max_calls:
            made = f"The {self._calls} so far are kept." if self._calls else "No call was made."
            raise UserError(
                f"This run needs {self._calls + len(missing)} calls to {self.model.name}, and "
                f"{self._section}.max_calls is {self._max_calls}. {made}"
            )
        if missing:
            self._calls += len(missing)
            self.model.answer(missing, self.cache)
        replies = list(filter(None, (self.cache.get(self.key(prompt)) for prompt in prompts)))
        if len(replies) < len(prompts):
            raise UserError("The response cache was cleared during the run. Run it again.")
        return replies
