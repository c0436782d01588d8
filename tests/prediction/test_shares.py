from collections import Counter

import numpy as np
import pytest

from subjectivity.prediction.summary.shares import beyond_noise, share_of


def drawn(rng, articles, share=0.2):
    """Articles that differ much more than their sentences alone would make them."""
    lengths = rng.integers(5, 40, articles)
    opinions = rng.binomial(lengths, rng.beta(2 * share, 2 * (1 - share), articles))
    return share_of(Counter(zip(lengths.tolist(), opinions.tolist(), strict=True)))


@pytest.mark.parametrize(("articles", "widest"), [(1, 1), (3, 0.7), (30, 0.22)])
def test_the_interval_covers_the_true_share(articles, widest):
    rng = np.random.default_rng(0)
    shares = [drawn(rng, articles) for _ in range(150)]
    assert np.mean([share.low <= 0.2 <= share.high for share in shares]) >= 0.92
    assert np.mean([share.high - share.low for share in shares]) < widest


def test_few_or_uniform_articles_get_a_wide_interval():
    one = share_of(Counter({(1000, 300): 1}))
    assert one.high - one.low > 0.6
    none = share_of(Counter({(10, 0): 20}))
    assert none.low == none.opinion_share == 0
    assert 0.05 < none.high < 0.2
    assert none == share_of(Counter({(10, 0): 20}))


def test_many_comparisons_do_not_make_a_difference():
    rng, false = np.random.default_rng(1), 0
    for _ in range(15):
        groups = [drawn(rng, 20) for _ in range(10)]
        false += any(beyond_noise([(a, b) for n, a in enumerate(groups) for b in groups[:n]]))
    assert false <= 1
    assert beyond_noise([(drawn(rng, 30, 0.6), groups[0]), (groups[0], groups[0])]) == [True, False]
    assert beyond_noise([(share_of(Counter({(9, 0): 4})), share_of(Counter({(9, 0): 900})))]) == [
        False
    ]
