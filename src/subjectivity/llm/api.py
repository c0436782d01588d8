"""A language model behind any OpenAI-compatible chat endpoint."""

import os
import re
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor, as_completed
from threading import Event
from typing import TYPE_CHECKING, Any

from subjectivity.errors import UserError
from subjectivity.llm.params import ApiParams
from subjectivity.llm.replies import REFUSAL, Reply
from subjectivity.llm.responses import ResponseCache
from subjectivity.progress import progress

if TYPE_CHECKING:
    from openai import OpenAI

KEY_VARIABLE = "OPENAI_API_KEY"
_MODERATED = re.compile("invalid_prompt|content_filter|content_policy_violation")


class ChatApi:
    """Asks an endpoint, a few prompts at a time."""

    def __init__(self, params: ApiParams) -> None:
        self.name = str(params.model)
        self._params = params
        self._url = str(params.base_url).rstrip("/")
        self._options = {name: value for name, value in params.options.items() if value is not None}
        self.settings: object = [self._url, self.name, self._options]

    def answer(self, prompts: Mapping[str, str], cache: ResponseCache) -> None:
        """Cache each reply as it arrives. After a failure, no new call starts."""
        import openai

        client = openai.OpenAI(
            base_url=self._url,
            api_key=_secret() or "none",  # local servers want none
            timeout=self._params.timeout,
            http_client=openai.DefaultHttpxClient(event_hooks={"response": [_give_up_on_quota]}),
        )
        stop = Event()

        def fetch(key: str) -> None:
            with cache.lock(key):
                if stop.is_set() or cache.get(key):
                    return
                try:
                    cache.put(key, self._ask(client, prompts[key]))
                except BaseException:
                    stop.set()
                    raise

        with client, ThreadPoolExecutor(self._params.concurrency) as pool:
            calls = [pool.submit(fetch, key) for key in prompts]
            try:
                for call in progress(as_completed(calls), "Asking", len(calls)):
                    call.result()
            finally:
                stop.set()

    def _ask(self, client: "OpenAI", prompt: str) -> Reply:
        import openai

        try:
            completion = client.chat.completions.create(
                model=self.name,
                messages=[{"role": "user", "content": prompt}],
                extra_body=self._options,
            )
        except (openai.APIError, ValueError) as error:
            code = getattr(error, "code", None)
            if _is_moderated(error):
                return Reply("", "content_filter")
            reason = f"{error} ({code})" if code else str(error)
            raise self._failure(reason, getattr(error, "status_code", None)) from None
        if not getattr(completion, "choices", None) or completion.choices[0].message is None:
            raise self._failure("its answer is not a chat completion.", None)
        choice = completion.choices[0]
        if choice.message.refusal:
            return Reply(choice.message.refusal, REFUSAL)
        content: Any = choice.message.content or ""
        if isinstance(content, list):  # reasoning beside the answer
            content = "".join(part["text"] for part in content if part.get("type") == "text")
        return Reply(str(content), str(choice.finish_reason))

    def _failure(self, reason: str, status: int | None) -> UserError:
        if _secret():
            reason = reason.replace(_secret(), "[key]")  # some servers echo it
        hint = {
            400: "Check api.options: null removes an option that this model rejects.",
            401: f"Put the key in the environment variable {KEY_VARIABLE}.",
        }.get(status or 0, "Check the api params and the server.")
        return UserError(
            f"{self._url} failed: {reason[:500]}\n{hint} The responses so far are kept."
        )


def _is_moderated(error: Exception) -> bool:
    """Whether this prompt alone is turned down. Gemini wraps its error in a list."""
    return getattr(error, "status_code", None) in (400, 403) and bool(
        _MODERATED.search(f"{getattr(error, 'code', '')} {getattr(error, 'body', '')}")
    )


def _secret() -> str:
    return os.environ.get(KEY_VARIABLE, "").strip()


def _give_up_on_quota(response: Any) -> None:
    """The client retries every 429, but waiting does not refill a spent quota."""
    if response.status_code == 429 and b"insufficient_quota" in response.read():
        response.headers["x-should-retry"] = "false"
