"""Cross-validation's splits: one fold is held out as dev-test, and dev comes from the others.

A fold is made of blocks, which move between splits whole. So the frozen layers' output for a block
is the same in every fold.
"""

import math

import numpy as np
import pandas as pd

from subjectivity.corpus.annotators import VOTES
from subjectivity.corpus.assignment import label_cells, row_groups
from subjectivity.corpus.labels import LABELS
from subjectivity.corpus.params import DataParams, Fold
from subjectivity.corpus.sources import Corpus
from subjectivity.errors import UserError
from subjectivity.text.fingerprint import fingerprint


def read_unsplit(corpus: Corpus, data: DataParams) -> pd.DataFrame:
    """The rows in the splits that they come in, if any. A test split loses its labels."""
    rows = corpus.read(data.model_copy(update={"split": None}))
    labels = list(rows.filter(["label", *VOTES]))
    rows[labels] = rows[labels].mask(rows["split"] == "test", axis="index")
    return rows


def in_fold(rows: pd.DataFrame, data: DataParams, fold: Fold) -> pd.DataFrame:
    """The rows of `read_unsplit` with their splits in one fold, and their `block`."""
    assert data.split
    labelled, texts = rows["label"].isin(LABELS), rows["sentence"].map(fingerprint)
    parts = math.ceil(1 / (data.split.dev * (fold.of - 1)))
    blocks = _blocks(rows[rows["split"] != "test"], fold.of, parts, data.split.seed)
    blocks = blocks.reindex(rows.index)
    held_out = blocks // parts == fold.number - 1
    turns = ((blocks - fold.number * parts) % (fold.of * parts)).mask(held_out)
    dev = turns.isin(_dev_turns(rows["label"][labelled], turns[labelled], data.split.dev))

    # Dev is also the place for a held-out row without a label: no model reads it there.
    splits = rows["split"].mask(blocks.notna(), "train").mask(dev | held_out, "dev")
    splits = splits.mask(held_out & labelled, "dev_test")
    found = rows["label"][labelled].groupby(splits).nunique()
    if "dev_test" not in found or min(found.get("train", 0), found.get("dev", 0)) < len(LABELS):
        raise UserError(
            f"{data.source} has too few articles or rows for {fold.of} folds. Each fold needs an "
            "article to score, and others with both labels to train on and to tune on. Add some, "
            "change the number of folds, or rename the article column."
        )
    # A sentence with a copy in another block may have to leave, so it is a block by itself.
    alone = blocks.fillna(-1).groupby(texts).transform("nunique") > 1
    names = blocks.astype("str").mask(alone, "row " + rows.index.to_series().astype("str"))
    copies = texts.isin(texts[held_out]) & ~held_out & (splits != "test")
    strays = blocks.isna() & (splits == "dev_test")
    rows = rows.assign(split=splits, block=names.where(labelled))
    return rows[~copies & ~strays].reset_index(drop=True)


def _blocks(rows: pd.DataFrame, folds: int, parts: int, seed: int) -> "pd.Series[float]":
    """Each row's block, if its group has a label. A group goes where its labels are rarest."""
    groups = row_groups(rows, seed).set_axis(rows.index)
    sizes = label_cells(rows[rows["label"].isin(LABELS)]).assign(rows=1).groupby(groups).sum()
    loads, placed = np.zeros((folds, parts, sizes.shape[1])), {}
    for group, size in zip(sizes.index, sizes.to_numpy(), strict=True):
        fold = np.argmin(loads.sum(1) @ size)
        part = np.argmin(loads[fold] @ size)
        loads[fold, part] += size
        placed[group] = fold * parts + part
    return groups.map(placed).astype(float)


def _dev_turns(labels: "pd.Series[str]", turns: "pd.Series[float]", share: float) -> list[object]:
    """Dev takes the blocks that follow the fold, until it has both labels and about its share."""
    taken: list[object] = []
    lacking, missing = share * turns.count(), set(LABELS)
    for turn, block in labels.groupby(turns):
        if not missing and len(block) >= 2 * lacking:
            break
        taken.append(turn)
        lacking, missing = lacking - len(block), missing - set(block)
    return taken
