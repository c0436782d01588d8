"""Which rows go through the frozen layers together, and so are cached together."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import pandas as pd

Truncated = Callable[[Sequence[str]], list[bool]]


def shard_names(rows: "pd.DataFrame", truncated: Truncated) -> "pd.Series[str]":
    """A shard is one corpus's language or, in cross-validation, one `block` of that.

    Training cuts a long text, and prediction reads all of it. So a block's long texts are a shard
    of their own, and the others are the same shard to both.
    """
    names = rows["language"] + " " + rows.get("corpus", "")
    if "block" not in rows:
        return names
    lengths = [" long" if is_long else "" for is_long in truncated(list(rows["text"]))]
    return names + (" " + rows["block"] + lengths).fillna("")
