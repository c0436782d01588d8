"""Gives rows their splits: stratified, seeded, with articles and duplicates kept together."""

from collections import Counter
from collections.abc import Mapping

import numpy as np
import pandas as pd

from subjectivity.cache.digests import content_key
from subjectivity.corpus.labels import LABELS
from subjectivity.corpus.naming import SPLITS
from subjectivity.corpus.record import NO_ARTICLE, SplitRecord, digests_of
from subjectivity.errors import UserError
from subjectivity.text.fingerprint import fingerprint

MIN_ROWS = 10  # of each label
BOILERPLATE = 3  # a sentence in more articles than this does not tie them together


def assign_splits(
    rows: pd.DataFrame, shares: Mapping[str, float], seed: int, record: SplitRecord, name: object
) -> list[str]:
    """Each row's split: one of `shares`, or train. The record gains the rows that it lacked.

    A recorded row keeps its split. A new one joins a known copy of its sentence or else its
    article, and the others fill what the splits lack of their shares.
    """
    _check_size(rows, name)
    rows = rows.reset_index(drop=True)
    texts, articles = rows["sentence"].map(fingerprint), rows["article"]
    boilerplate = _boilerplate(texts, articles)
    groups = _groups(texts, articles, boilerplate, seed)
    digests, entries = digests_of(rows), record.select(seed, shares)
    recorded = digests.merge(entries, "left")["split"]
    splits = _inherit(recorded, digests, entries, boilerplate, groups)
    splits = _fill_quotas(splits, rows, groups, shares)
    _check_labels(splits, rows["label"], shares, name)
    record.add(digests.assign(split=splits))
    return list(splits)


def row_groups(rows: pd.DataFrame, seed: int) -> "pd.Series[str]":
    """A seeded name for each row's group, which must stay in one split."""
    texts, articles = rows["sentence"].map(fingerprint), rows["article"]
    return _groups(texts, articles, _boilerplate(texts, articles), seed)


def label_cells(rows: pd.DataFrame) -> pd.DataFrame:
    """What splits are balanced by. A row counts under its label, and again within its language."""
    strata = [rows["label"], rows["label"] + rows["language"]]
    return pd.get_dummies(pd.concat(strata, axis=1, ignore_index=True), dtype=int)


def _boilerplate(texts: "pd.Series[str]", articles: "pd.Series[str]") -> "pd.Series[bool]":
    return (articles != "") & (articles.groupby(texts).transform("nunique") > BOILERPLATE)


def _inherit(
    splits: "pd.Series[str]",
    digests: pd.DataFrame,
    entries: pd.DataFrame,
    boilerplate: "pd.Series[bool]",
    groups: "pd.Series[str]",
) -> "pd.Series[str]":
    """Give new rows the split of what they belong with. The rest stay missing."""
    sentences = digests["sentence"].mask(boilerplate)
    articles = digests["article"].mask(digests["article"] == NO_ARTICLE)
    # Another corpus may number its articles in the same way, but it has other sentences in them.
    same_ids = (splits.notna() & articles.notna()).any()
    settled = entries.drop_duplicates(["sentence", "split"]).drop_duplicates("sentence", keep=False)
    splits = splits.fillna(_looked_up(sentences, settled["sentence"], settled["split"]))
    splits = splits.fillna(_looked_up(articles, articles, splits))
    if same_ids:
        splits = splits.fillna(_looked_up(articles, entries["article"], entries["split"]))
    for key in (sentences, articles, groups):
        splits = splits.fillna(_looked_up(key, key, splits))
    return splits


def _looked_up(
    wanted: "pd.Series[str]", keys: "pd.Series[str]", splits: "pd.Series[str]"
) -> "pd.Series[str]":
    """For each wanted key, the commonest of the splits beside it. A tie goes to the earlier one."""
    counts = Counter(pd.DataFrame({"key": keys, "split": splits}).dropna().itertuples(False, None))
    ranked = sorted(counts, key=lambda pair: (counts[pair], -SPLITS.index(pair[1])))
    return wanted.map(dict(ranked)).astype("str")


def _fill_quotas(
    splits: "pd.Series[str]",
    rows: pd.DataFrame,
    groups: "pd.Series[str]",
    shares: Mapping[str, float],
) -> "pd.Series[str]":
    """Place the groups that have no split yet, in the order of their seeded names."""
    cells = label_cells(rows)
    wanted = {
        split: (share * cells.sum() - cells[splits == split].sum()).to_numpy(float, copy=True)
        for split, share in shares.items()
    }
    sizes = cells[splits.isna()].groupby(groups).sum()
    placed = {}
    for group, size in zip(sizes.index, sizes.to_numpy(), strict=True):
        # The first split that the group brings closer to its quota, in squared distance.
        placed[group] = next((s for s in wanted if size @ (2 * wanted[s] - size) > 0), "train")
        if placed[group] != "train":
            wanted[placed[group]] -= size
    return splits.fillna(groups.map(placed).astype("str"))


def _check_size(rows: pd.DataFrame, name: object) -> None:
    counts = rows["label"].value_counts().reindex(LABELS, fill_value=0)
    if counts.min() < MIN_ROWS:
        found = " and ".join(f"{count} {label}" for label, count in counts.items())
        problem = "too few rows" if counts.min() else "a single class"
        raise UserError(
            f"{name}: {problem}. Lines {rows.index.min()} to {rows.index.max()} have {found}, "
            f"and splitting needs {MIN_ROWS} of each."
        )


def _check_labels(
    splits: "pd.Series[str]", labels: "pd.Series[str]", shares: Mapping[str, float], name: object
) -> None:
    for split in ["train", *filter(shares.get, shares)]:
        missing = set(LABELS) - set(labels[splits == split])
        if len(missing) == 2 or (missing and split in ("train", "dev")):
            raise UserError(
                f"{name}: too few articles. With each in one split, {split} gets no "
                f"{min(missing)} row. Add some, change data.split, or rename the article column."
            )


def _groups(
    texts: "pd.Series[str]", articles: "pd.Series[str]", boilerplate: "pd.Series[bool]", seed: int
) -> "pd.Series[str]":
    """A seeded name for each row's group: the rows that its article and its text connect it to."""
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import connected_components

    by_text, by_article = "text " + texts, "article " + articles
    ends = [by_text.mask(boilerplate, by_article), by_article.mask(articles == "", by_text)]
    codes, nodes = pd.factorize(pd.concat(ends))
    edges = codes.reshape(2, -1)
    graph = coo_array((np.ones(len(texts)), tuple(edges)), shape=(len(nodes), len(nodes)))
    components = connected_components(graph, directed=False)[1]
    keys = pd.Series([content_key(seed, node) for node in nodes])
    firsts = keys.sort_values().groupby(pd.Series(components)).transform("first").sort_index()
    return pd.Series(firsts.to_numpy()[edges[0]])
