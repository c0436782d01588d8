"""Deals rows out to splits: stratified, seeded, with articles and duplicates kept together."""

from collections.abc import Mapping

import numpy as np
import pandas as pd

from subjectivity.cache.digests import content_key
from subjectivity.corpus.labels import LABELS
from subjectivity.errors import UserError
from subjectivity.text.fingerprint import fingerprint

MIN_ROWS = 10  # of each label
BOILERPLATE = 3  # a sentence in more articles than this does not tie them together


def assign_splits(
    rows: pd.DataFrame, shares: Mapping[str, float], seed: int, name: object
) -> list[str]:
    """Each row's split: one of `shares`, or train.

    Groups are taken in the order of a hash, so that most keep their split when rows are added.
    """
    counts = rows["label"].value_counts().reindex(LABELS, fill_value=0)
    if counts.min() < MIN_ROWS:
        found = " and ".join(f"{count} {label}" for label, count in counts.items())
        problem = "too few rows" if counts.min() else "a single class"
        raise UserError(
            f"{name}: {problem}. Lines {rows.index.min()} to {rows.index.max()} have {found}, "
            f"and splitting needs {MIN_ROWS} of each."
        )
    # A group counts under its rows' labels, and again under their labels within each language.
    strata = [rows["label"], rows["label"] + rows["language"]]
    cells = pd.get_dummies(pd.concat(strata, axis=1, ignore_index=True), dtype=int)
    groups = _groups(rows, seed)
    sizes = cells.groupby(groups).sum()
    wanted = {split: share * cells.sum().to_numpy(float) for split, share in shares.items()}
    dealt = {}
    for group, size in zip(sizes.index, sizes.to_numpy(), strict=True):
        # The first split that the group brings closer to its quota, in squared distance.
        dealt[group] = next((s for s in wanted if size @ (2 * wanted[s] - size) > 0), "train")
        if dealt[group] != "train":
            wanted[dealt[group]] -= size
    splits = [dealt[group] for group in groups]
    for split in ["train", *filter(shares.get, shares)]:
        missing = set(LABELS) - set(rows["label"][np.equal(splits, split)])
        if len(missing) == 2 or (missing and split in ("train", "dev")):
            raise UserError(
                f"{name}: too few articles. With each in one split, {split} gets no "
                f"{min(missing)} row. Add some, change data.split, or rename the article column."
            )
    return splits


def _groups(rows: pd.DataFrame, seed: int) -> np.ndarray:
    """A seeded name for each row's group: the rows that its article and its text connect it to."""
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import connected_components

    texts = rows["sentence"].map(fingerprint).reset_index(drop=True)
    articles = rows["article"].fillna("").reset_index(drop=True)
    named = articles != ""
    boilerplate = named & (articles.groupby(texts).transform("nunique") > BOILERPLATE)
    by_text, by_article = "text " + texts, "article " + articles
    ends = pd.concat([by_text.mask(boilerplate, by_article), by_article.where(named, by_text)])
    codes, nodes = pd.factorize(ends)
    edges = codes.reshape(2, -1)
    graph = coo_array((np.ones(len(rows)), tuple(edges)), shape=(len(nodes), len(nodes)))
    components = connected_components(graph, directed=False)[1]
    keys = pd.Series([content_key(seed, node) for node in nodes])
    firsts = keys.sort_values().groupby(pd.Series(components)).transform("first").sort_index()
    return firsts.to_numpy()[edges[0]]
