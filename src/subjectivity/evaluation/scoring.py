"""Scores a file of predictions against a gold file, as the organisers' scorer does."""

import re
from pathlib import Path

from subjectivity.corpus.labels import LABELS
from subjectivity.corpus.metrics import official_scores
from subjectivity.corpus.params import DataParams
from subjectivity.corpus.sentences import read_sentences, with_occurrence
from subjectivity.errors import UserError
from subjectivity.files.columns import PREDICTED, Columns
from subjectivity.files.tables import open_table


def score_files(gold_path: Path, predictions_path: Path) -> dict[str, float]:
    """The official metrics over the rows that are SUBJ or OBJ. Rows are matched by their ids.

    Where gold has a third label, `official_macro_f1` counts that as a class too.
    """
    gold = read_sentences(gold_path, ["label"])
    # What `predict` makes of a gold file holds the gold labels too, and those must not be scored.
    names = open_table(predictions_path, Columns(["sentence_id"])).names
    newest = max(
        (n for n in names if re.fullmatch(f"({PREDICTED})*label", n)), key=len, default="label"
    )
    data = DataParams(source=str(predictions_path), languages="all", columns={"label": newest})
    predicted = read_sentences(predictions_path, ["label"], data=data)
    for path, table in ((gold_path, gold), (predictions_path, predicted)):
        if "sentence_id" not in table:
            raise UserError(f"{path} needs a sentence_id column.")
    actual, called = (with_occurrence(t, ["sentence_id"])["label"] for t in (gold, predicted))
    for problem, ids in (
        ("lacks", actual.index.difference(called.index)),
        ("has, beyond the gold file's,", called.index.difference(actual.index)),
    ):
        if len(ids):
            raise UserError(f"{predictions_path} {problem} {len(ids)} ids, such as {ids[0][0]}.")
    called = called.reindex(actual.index)
    clear = actual.isin(LABELS)
    if not clear.any():
        raise UserError(f"{gold_path} has no row that is SUBJ or OBJ.")
    scores = {"rows": len(actual), **official_scores(actual[clear], called[clear])}
    if not clear.all():
        scores["uncertain_rows"] = int((~clear).sum())
        scores["official_macro_f1"] = official_scores(actual, called)["macro_f1"]
    return scores
