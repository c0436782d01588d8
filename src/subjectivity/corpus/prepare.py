"""Turns a corpus's rows into the tables that the later stages read."""

import pandas as pd

from subjectivity.corpus.annotators import VOTES
from subjectivity.corpus.audit import leaked
from subjectivity.corpus.labels import LABELS
from subjectivity.corpus.naming import SPLITS, UNLABELLED
from subjectivity.corpus.params import PreprocessParams
from subjectivity.errors import UserError
from subjectivity.text.normalise import with_text


def prepare(rows: pd.DataFrame, params: PreprocessParams) -> dict[str, pd.DataFrame]:
    """Each split, with the normalised `text` beside the raw `sentence`.

    Train and dev keep the rows that are SUBJ or OBJ. The held-out splits keep every row and no
    label. The training rows that have neither label come back as `unlabelled`.
    """
    if params.drop_leaks:
        rows = rows[~(leaked(rows) & (rows["split"] == "train"))]
    rows = with_text(rows, params.normalise)
    splits = {split: rows[rows["split"] == split] for split in SPLITS}
    for split, table in splits.items():
        if split in ("train", "dev"):
            splits[split] = table[table["label"].isin(LABELS)]
            if splits[split].empty:
                raise UserError(
                    f"The corpus has no {split} sentences. It needs a train and a dev table, "
                    "and a sentence that occurs in a later split leaves train."
                )
        else:
            splits[split] = table.drop(columns=["label", *VOTES], errors="ignore")
    unlabelled = rows[(rows["split"] == "train") & ~rows["label"].isin(LABELS)]
    return {**splits, UNLABELLED: unlabelled}
