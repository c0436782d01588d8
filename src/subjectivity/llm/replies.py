"""What a language model answers."""

from typing import NamedTuple

STOP, REFUSAL = "stop", "refusal"


class Reply(NamedTuple):
    """What came back, and why it ended: `stop`, `length`, `refusal` or `content_filter`."""

    text: str
    finish: str = STOP

    @property
    def is_whole(self) -> bool:
        """Whether the model ended its answer itself, in any server's word for that."""
        return self.finish in (STOP, "eos", "eos_token", "end_turn", "stop_sequence")

    @property
    def is_refusal(self) -> bool:
        """Whether the model, or a moderator before it, turned the prompt down."""
        return self.finish in (REFUSAL, "content_filter")
