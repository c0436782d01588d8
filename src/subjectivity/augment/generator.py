"""What every source of rewrites does, stored or live."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from subjectivity.llm.replies import Reply


class Request(NamedTuple):
    """A wish for one rewrite. `sample` tells repeats of the same wish apart."""

    language: str
    style: str
    sentence: str
    sample: int = 0


class Generator(Protocol):
    """A source of rewrites."""

    name: str

    def offers(self, request: Request) -> bool:
        """Whether this request can be answered."""

    def calls_needed(self, requests: Sequence[Request]) -> int:
        """How many of the requests have no stored answer."""

    def rewrite(self, requests: Sequence[Request]) -> list[Reply]:
        """One reply for each request."""
