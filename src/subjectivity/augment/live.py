"""Generation by a language model, through the response cache and under a cap."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from subjectivity.augment.generator import Request
from subjectivity.augment.prompts import Prompts
from subjectivity.cache.digests import content_key
from subjectivity.errors import UserError
from subjectivity.llm.replies import Reply
from subjectivity.llm.responses import ResponseCache


class LanguageModel(Protocol):
    """Something that answers prompts."""

    name: str
    settings: object  # all that shapes a response, besides the prompt

    def answer(self, prompts: Mapping[str, str], cache: ResponseCache) -> None:
        """Put the reply to each prompt into the cache, under its key, as soon as it arrives."""


class LiveGenerator:
    """The `api` and `local` generators."""

    def __init__(self, model: LanguageModel, prompts: Prompts, max_calls: int) -> None:
        self.name = model.name
        self.used: list[dict[str, str]] = []  # the responses behind the last `rewrite`
        self._model, self._prompts, self._max_calls = model, prompts, max_calls
        self._cache = ResponseCache()

    def offers(self, request: Request) -> bool:
        """A model can be asked anything."""
        return True

    def calls_needed(self, requests: Sequence[Request]) -> int:
        """How many of the requests are not in the cache."""
        return len(self._missing(requests))

    def rewrite(self, requests: Sequence[Request]) -> list[Reply]:
        """The cached replies, after asking the model for those that are missing."""
        missing = self._missing(requests)
        if len(missing) > self._max_calls:
            raise UserError(
                f"This run needs {len(missing)} calls to {self.name}, and augment.max_calls is "
                f"{self._max_calls}. No call was made."
            )
        if missing:
            self._model.answer(missing, self._cache)
        replies, self.used = [], []
        for request in requests:
            key = self._key(request)
            reply = self._cache.get(key)
            if reply is None:
                raise UserError("The response cache was cleared during the run. Run it again.")
            replies.append(reply)
            self.used.append(
                {"key": key, "prompt": self._prompts.prompt(request), **reply._asdict()}
            )
        return replies

    def _key(self, request: Request) -> str:
        return content_key(self._model.settings, self._prompts.prompt(request), request.sample)

    def _missing(self, requests: Sequence[Request]) -> dict[str, str]:
        prompts = {self._key(request): self._prompts.prompt(request) for request in requests}
        return {key: prompt for key, prompt in prompts.items() if not self._cache.get(key)}
