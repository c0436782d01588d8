"""Single errors: the most confident ones, and likely label mistakes."""

import pandas as pd

from subjectivity.corpus.labels import SUBJ

SUSPECT_ABOVE = 0.8  # where a model is near chance, its average is no bar


def errors_of(rows: pd.DataFrame) -> pd.DataFrame:
    """The errors, the most confident first, with `confidence` and `suspect_label`.

    A label is suspect if the model gives the other one more probability than it gives, on
    average, to sentences of that language that do carry it (Northcutt et al., 2021).
    """
    in_gold = rows["probability"].where(rows["gold"] == SUBJ, 1 - rows["probability"])
    usual = in_gold.groupby([rows["language"], rows["gold"]]).mean()
    errors = rows.assign(confidence=1 - in_gold)[rows["label"] != rows["gold"]]
    bar = usual.reindex(pd.MultiIndex.from_frame(errors[["language", "label"]])).to_numpy()
    errors["suspect_label"] = (errors["confidence"] > bar) & (errors["confidence"] > SUSPECT_ABOVE)
    return errors.sort_values("confidence", ascending=False, kind="stable")
