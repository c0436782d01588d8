"""Which training sentences are rewritten or dropped (Schlicht et al., DWReCo, 2023).

With d more OBJ than SUBJ sentences in a language, over-sampling adds d rewrites, and
under-sampling replaces d/2 OBJ sentences with theirs. `normal` paraphrases SUBJ sentences when
over-sampling, and only drops OBJ ones when under-sampling.
"""

from collections import Counter
from collections.abc import Hashable, Iterator
from typing import NamedTuple

import pandas as pd

from subjectivity.augment.generator import Generator, Request
from subjectivity.augment.params import NORMAL, STYLES, AugmentParams
from subjectivity.cache.digests import content_key
from subjectivity.corpus.labels import OBJ, SUBJ


class Pick(NamedTuple):
    """A training row, with the rewrite to ask for. Without a request, it is only dropped."""

    row: Hashable
    request: Request | None


def rows_wanted(train: pd.DataFrame, params: AugmentParams) -> "pd.Series[int]":
    """How many rows each language should gain or replace."""
    surplus = train["label"].map({OBJ: 1, SUBJ: -1}).groupby(train["language"]).sum().clip(lower=0)
    return surplus if params.sampling == "over" else surplus // 2


def pick_rows(train: pd.DataFrame, params: AugmentParams, generator: Generator) -> list[Pick]:
    """The picks of every language. They fall short where too few rewrites are stored."""
    picks = []
    for language, wanted in rows_wanted(train, params).items():
        rows = train[train["language"] == language]
        # Ordering by a hash keeps most picks, and so most paid responses, when the corpus changes.
        order = rows["sentence"].map(lambda sentence: content_key(params.seed, sentence))
        shuffled = rows.loc[order.sort_values(kind="stable").index]
        picks += _pick_language(shuffled, wanted, params, generator)
    return picks


def _pick_language(
    rows: pd.DataFrame, wanted: int, params: AugmentParams, generator: Generator
) -> list[Pick]:
    def offered(style: str, label: str, count: int) -> Iterator[Pick]:
        sources = rows[rows["label"] == label]
        asked: Counter[str] = Counter()
        for _ in range(count // max(1, len(sources)) + 1):  # a small class is gone through again
            for row, language, sentence in sources[["language", "sentence"]].itertuples():
                request = Request(language, style, sentence, asked[sentence])
                asked[sentence] += 1
                if generator.offers(request):
                    yield Pick(row, request)

    styles = STYLES if params.style == "all" else (params.style,)
    quotas = {style: len(range(n, wanted, len(styles))) for n, style in enumerate(styles)}
    picks: list[Pick] = []
    for style in sorted(quotas, key=NORMAL.__eq__):  # last, so it drops no other style's source
        quota, taken = quotas[style], {pick.row for pick in picks}
        if style != NORMAL:
            pool = list(offered(style, OBJ, quota))
        elif params.sampling == "under":
            pool = [Pick(row, None) for row in rows.index[rows["label"] == OBJ]]
        else:  # some stored paraphrases were made from OBJ sentences
            pool = list(offered(style, SUBJ, quota)) or list(offered(style, OBJ, quota))
        picks += sorted(pool, key=lambda pick: pick.row in taken)[:quota]
    return picks
