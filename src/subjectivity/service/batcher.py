"""Lets concurrent requests share batches."""

import asyncio
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

import numpy as np

from subjectivity.corpus.metrics import Floats

ROUND = 512  # sentences that are scored together; a short request waits for one round at most
ROUND_CHARACTERS = 100_000


class OverloadError(Exception):
    """More work is waiting than the service takes on."""


@dataclass(eq=False)
class _Request:
    waiting: deque[str]
    answer: "asyncio.Future[Floats]"
    scores: list[float] = field(default_factory=list)


class Batcher:
    """Scores in rounds, each of which takes sentences from all waiting requests in turn.

    It never waits for company: a round takes whatever arrived during the one before.
    """

    def __init__(self, score: Callable[[Sequence[str]], Floats], capacity: int) -> None:
        self._score, self._capacity = score, capacity
        self._requests: deque[_Request] = deque()
        self._worker: asyncio.Task[None] | None = None
        self.load = 0  # the characters of the requests that are not yet answered

    @contextmanager
    def room(self, characters: int) -> Iterator[None]:
        """Hold room for a request, or refuse it. An idle service takes any."""
        if self.load and self.load + characters > self._capacity:
            raise OverloadError
        self.load += characters
        try:
            yield
        finally:
            self.load -= characters

    async def probabilities(self, sentences: Sequence[str]) -> Floats:
        """The scores of one request."""
        if not sentences:
            return np.zeros(0)
        request = _Request(deque(sentences), asyncio.get_running_loop().create_future())
        self._requests.append(request)
        if self._worker is None or self._worker.done():
            self._worker = asyncio.create_task(self._work())
        return await request.answer

    async def _work(self) -> None:
        while self._requests:
            owners, sentences = self._next_round()
            try:
                scores = await asyncio.to_thread(self._score, sentences)
            except Exception as error:  # it reaches each request of the round, and the rest go on
                for request in {owner for owner in owners if not owner.answer.done()}:
                    request.answer.set_exception(error)
                continue
            for request, score in zip(owners, scores.tolist(), strict=True):
                request.scores.append(score)
            for request in {o for o in owners if not (o.waiting or o.answer.done())}:
                request.answer.set_result(np.array(request.scores))

    def _next_round(self) -> tuple[list[_Request], list[str]]:
        owners, sentences, characters = [], list[str](), 0
        while self._requests and len(sentences) < ROUND and characters < ROUND_CHARACTERS:
            request = self._requests.popleft()
            if not request.answer.done():  # else it has failed, or was cancelled
                owners.append(request)
                sentences.append(request.waiting.popleft())
                characters += len(sentences[-1])
                if request.waiting:
                    self._requests.append(request)
        return owners, sentences
