"""Rewrites from a language model."""

from collections.abc import Sequence

from subjectivity.augment.generator import Request
from subjectivity.augment.prompts import Prompts
from subjectivity.llm.calls import Caller, LanguageModel, Prompt
from subjectivity.llm.replies import Reply


class LiveGenerator:
    """The `api` and `local` generators."""

    def __init__(self, model: LanguageModel, prompts: Prompts, max_calls: int) -> None:
        self.name = model.name
        self.used: list[dict[str, str]] = []  # the responses behind the last `rewrite`
        self._caller, self._prompts = Caller(model, max_calls, "augment"), prompts

    def offers(self, request: Request) -> bool:
        """A model can be asked anything."""
        return True

    def calls_needed(self, requests: Sequence[Request]) -> int:
        """How many of the requests are not in the cache."""
        return len(self._caller.missing(self._worded(requests)))

    def rewrite(self, requests: Sequence[Request]) -> list[Reply]:
        """One reply for each request."""
        prompts = self._worded(requests)
        replies = self._caller.ask(prompts)
        self.used = [
            {"key": self._caller.key(prompt), "prompt": prompt.text, **reply._asdict()}
            for prompt, reply in zip(prompts, replies, strict=True)
        ]
        return replies

    def _worded(self, requests: Sequence[Request]) -> list[Prompt]:
        return [Prompt(self._prompts.prompt(request), request.sample) for request in requests]
