"""What a language model answers."""

from typing import NamedTuple

STOP, REFUSAL = "stop", "refusal"


class Reply(NamedTuple):
    """What came back, and why it ended: `stop`, `length`, `refusal` or `content_filter`."""

    text: str
    finish: str = STOP
