"""Scores that were given earlier: a folder with a table for each corpus, named after it."""

from pathlib import Path

import pandas as pd

from subjectivity.annotate.prompts import MAX_SCORE
from subjectivity.corpus.metrics import Floats
from subjectivity.corpus.naming import SOURCE
from subjectivity.corpus.sentences import refuse_rows
from subjectivity.files.formats import tables_in
from subjectivity.files.tables import read_table


def stored_scores(folder: Path, rows: pd.DataFrame, source: str) -> Floats:
    """Each row's score, or NaN. Sentences that share an id get none, as it may be the other's."""
    names = rows["corpus"].replace(SOURCE, source).map(lambda corpus: Path(corpus).stem)
    own = rows.groupby([names, "language", "sentence_id"])["sentence"].transform("nunique") == 1
    scores = pd.Series(float("nan"), rows.index)
    for path in tables_in(folder):
        if (chosen := own & (names == path.stem)).any():
            table = read_table(path, ["sentence_id", "score"])
            keys = list(table.filter(["language", "sentence_id"]))
            table["score"] = pd.to_numeric(table["score"].str.replace(",", "."), errors="coerce")
            odd = ~table["score"].between(0, MAX_SCORE)
            refuse_rows(odd, path, f"the score is not a number from 0 to {MAX_SCORE}")
            refuse_rows(table.duplicated(keys), path, "this id has a score already")
            scores[chosen] = rows.loc[chosen, keys].merge(table, "left", keys)["score"].to_numpy()
    return scores.to_numpy()
