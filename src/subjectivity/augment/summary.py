"""How many rewrites were kept, why others were not, and how repetitive they are."""

import re
from collections import Counter
from itertools import pairwise

import pandas as pd

from subjectivity.augment.filters import KEPT, REJECTIONS


def summarise(rewrites: pd.DataFrame) -> pd.DataFrame:
    """One row for `all` rewrites, and one for each style that occurs."""
    rows = []
    for style, group in [("all", rewrites), *rewrites.groupby("style")]:
        verdicts = Counter(group["verdict"])
        rows.append(
            {
                "style": style,
                "kept": verdicts[KEPT],
                "rejected": len(group) - verdicts[KEPT],
                "repetition": round(repetition(group[group["verdict"] == KEPT]), 3),
                **{reason: verdicts[reason] for reason in REJECTIONS},
            }
        )
    return pd.DataFrame(rows)


def repetition(rewrites: pd.DataFrame) -> float:
    """Of the word pairs that rewrites add to their sources, the share that another one adds too.

    It is near 0 for varied rewrites, and near 1 where each only prepends "I believe that".
    """
    added = Counter(
        pair
        for rewrite, source in zip(rewrites["rewrite"], rewrites["source"], strict=True)
        for pair in _word_pairs(rewrite) - _word_pairs(source)
    )
    return sum(count for count in added.values() if count > 1) / max(1, added.total())


def _word_pairs(text: str) -> set[tuple[str, str]]:
    return set(pairwise(re.findall(r"\w+", text.lower())))
