"""A group's share of opinion, its interval, and which differences are beyond noise."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

Tally = Counter[tuple[int, int]]  # how many articles have so many sentences, and so many opinions

CONFIDENCE = 0.95
RESAMPLES = 4000


class Share(NamedTuple):
    """The opinion in some articles."""

    articles: int
    sentences: int
    opinion_share: float
    low: float
    high: float
    mean: float  # of the resamples
    variance: float


def share_of(tally: Tally) -> Share:
    """Resample whole articles, by the Bayesian bootstrap, which gives each a random weight.

    A few articles cannot show how much others would differ. So half an article of pure opinion and
    half a one of pure reporting join them, as in Jeffreys' interval. Among many they count for
    nothing.
    """
    articles = tally.total()
    sentences = sum(length * count for (length, _), count in tally.items())
    share = sum(opinions * count for (_, opinions), count in tally.items()) / sentences
    usual = sentences / articles
    rng = np.random.default_rng(0)
    totals = np.zeros((2, RESAMPLES))
    for kind, count in [*sorted(tally.items()), ((usual, 0), 0.5), ((usual, usual), 0.5)]:
        totals += np.outer(kind, rng.standard_gamma(count, RESAMPLES))
    drawn = totals[1] / totals[0]
    low, high = np.quantile(drawn, [(1 - CONFIDENCE) / 2, (1 + CONFIDENCE) / 2]).tolist()
    moments = float(drawn.mean()), float(drawn.var())
    return Share(articles, sentences, share, min(low, share), max(high, share), *moments)


def beyond_noise(pairs: Sequence[tuple[Share, Share]]) -> list[bool]:
    """Which pairs differ, by Welch's test with Holm's correction for the number of pairs."""
    found = [False] * len(pairs)
    chances = sorted((_p_value(*pair), n) for n, pair in enumerate(pairs))
    for rank, (chance, n) in enumerate(chances):
        if chance > (1 - CONFIDENCE) / (len(pairs) - rank):
            break
        found[n] = True
    return found


def _p_value(a: Share, b: Share) -> float:
    from scipy.special import stdtr

    # The halves pull a small group towards 50%, which must not make a difference by itself.
    gaps = a.mean - b.mean, a.opinion_share - b.opinion_share
    if min(a.articles, b.articles) < 2 or gaps[0] * gaps[1] <= 0:
        return 1
    variance = a.variance + b.variance
    freedom = variance**2 / sum(share.variance**2 / (share.articles - 1) for share in (a, b))
    return float(2 * stdtr(freedom, -min(map(abs, gaps)) / variance**0.5))
