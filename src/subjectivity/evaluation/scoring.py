"""Scores predictions against gold labels, as the organisers' scorer does, with an interval."""

import logging
import re
from dataclasses import replace
from functools import partial
from pathlib import Path

import pandas as pd

from subjectivity.corpus.annotation_tools import with_plain_labels
from subjectivity.corpus.annotators import matchable, with_answers_joined
from subjectivity.corpus.labels import LABELS
from subjectivity.corpus.metrics import official_scores
from subjectivity.corpus.params import DataParams
from subjectivity.corpus.sentences import (
    read_labels,
    sentence_ids,
    spell_labels,
    with_occurrence,
    without_rows,
)
from subjectivity.corpus.vocabulary import columns_for
from subjectivity.errors import UserError
from subjectivity.evaluation.comparison import RESAMPLES
from subjectivity.evaluation.intervals import Bootstrap
from subjectivity.files.columns import PREDICTED, Columns, plain_name, predicted_place
from subjectivity.files.tables import Table, open_table

logger = logging.getLogger(__name__)

_PREDICTION = re.compile(
    rf"({PREDICTED})+label|(y_|label_|model_)?pred(icted|ictions?)?(_label|_class)?|model_label"
)


def score_files(
    gold_path: Path,
    predictions_path: Path,
    data: DataParams | None = None,
    confidence: float = 0.95,
) -> dict[str, float]:
    """`score_labels` of a gold file and a file of predictions."""
    actual, called = matched_labels(gold_path, predictions_path, data)
    if not actual.isin(LABELS).any():
        raise UserError(f"{gold_path} has no row that is SUBJ or OBJ.")
    return score_labels(actual, called, confidence)


def score_labels(
    actual: "pd.Series[str]", called: "pd.Series[str]", confidence: float
) -> dict[str, float]:
    """The official metrics over the rows that are SUBJ or OBJ, and macro-F1's `low` and `high`.

    Where gold has a third label, `official_macro_f1` counts that as a class too.
    """
    clear = actual.isin(LABELS)
    scores = {
        "rows": len(actual),
        **Bootstrap.of(actual[clear], [called[clear]], RESAMPLES, "").summary(confidence),
        **official_scores(actual[clear], called[clear]),
    }
    if not clear.all():
        scores["uncertain_rows"] = int((~clear).sum())
        scores["official_macro_f1"] = official_scores(actual, called)["macro_f1"]
    return scores


def matched_labels(
    gold_path: Path, predictions_path: Path, data: DataParams | None
) -> tuple["pd.Series[str]", "pd.Series[str]"]:
    """Each gold label and its prediction, matched by id, or by text if a table has no ids."""
    columns = replace(columns_for(["label"], data), expected=["sentence", "sentence_id"])
    table = open_table(
        predictions_path, replace(columns, required=[], expected=[*columns.expected, "label"])
    )
    place = _prediction_column(table)
    if gold_path.exists() and gold_path.samefile(predictions_path):
        if place is None:
            _check_lone_labels(table, columns, gold_path)
        else:
            columns = replace(columns, renamed={**columns.renamed, "": table.header[place]})
    if place is None and "label" not in table.names:
        raise UserError(f"{predictions_path}: {columns.lacking(table.header, table.sample)}")
    gold = read_labels(gold_path, columns, gold_path, data)
    spell = partial(spell_labels, name=predictions_path, data=data)
    predicted = _only_predictions(table, place)
    # Beside a model's labels, what a tool's other columns say is about the gold ones.
    cells = predicted if place is None else predicted[["label"]]
    predicted["label"] = with_plain_labels(cells, columns.labels, spell)["label"]
    predicted = with_answers_joined(predicted, spell)

    key = _matching_column(gold, predicted)
    if key is None:
        raise UserError(
            f"{gold_path} and {predictions_path} both need a sentence_id column, "
            "or both a sentence column, by which to match their rows."
        )
    gold, predicted = (_keyed(rows, key) for rows in (gold, predicted))
    extra = predicted["label"].drop(gold.index, errors="ignore").replace("", None).dropna()
    gold["called"] = predicted["label"].reindex(gold.index).fillna("")
    gold = gold.reset_index(drop=True).set_axis(gold["line"])
    gold = without_rows(gold, gold["label"].fillna("") == "", gold_path, "without a label")
    if "sentence" in gold:
        empty = (gold["sentence"] == "") & (gold["called"] == "")
        gold = without_rows(gold, empty, gold_path, "without a sentence")
    for problem, keys in (
        ("lacks", gold[key][gold["called"] == ""]),
        ("has, beyond the gold file's,", predicted[key].loc[extra.index]),
    ):
        if len(keys):
            things = "ids" if key == "sentence_id" else "sentences"
            example = keys.iloc[0][:80].removesuffix(".")
            raise UserError(
                f"{predictions_path} {problem} {len(keys)} {things}, such as {example}."
            )
    return gold["label"], gold["called"]


def _prediction_column(table: Table) -> int | None:
    """The last column that holds predictions by its name, or by the probability after it."""
    named = [
        n
        for n, name in enumerate(map(plain_name, table.header))
        if _PREDICTION.fullmatch(name) and not any(row[n].startswith("[{") for row in table.sample)
    ]
    return max((n for n in [*named, predicted_place(table.header)] if n is not None), default=None)


def _only_predictions(table: Table, place: int | None) -> pd.DataFrame:
    """A table with its predictions as `label`, and without the gold label."""
    place = table.names.index("label") if place is None else place
    names = ["" if name == "label" else name for name in table.names]
    names[place] = "label"
    return table._replace(names=names).frame()


def _matching_column(gold: pd.DataFrame, predicted: pd.DataFrame) -> str | None:
    """The ids, unless the tables give them to the same sentences in different ways."""
    shared = [key for key in ("sentence_id", "sentence") if key in gold and key in predicted]
    if len(shared) == 2:
        a, b = (
            _keyed(rows, "sentence_id")["sentence"].pipe(matchable) for rows in (gold, predicted)
        )
        if sorted(a) == sorted(b) and not a.equals(b.reindex(a.index)):
            return "sentence"
    return next(iter(shared), None)


def _check_lone_labels(table: Table, columns: Columns, path: Path) -> None:
    """One table is given as gold and as predictions, and no column is named as the latter."""
    if "label" in table.names and table.sample and columns.label_column(table.sample) is None:
        raise UserError(
            f"{path}: call the column of predictions `prediction`. "
            f"The columns are {', '.join(table.header)}."
        )
    logger.warning(
        "%s has no column of predictions, so its labels are scored against themselves.", path
    )


def _keyed(rows: pd.DataFrame, key: str) -> pd.DataFrame:
    keys = sentence_ids(rows) if key == "sentence_id" else matchable(rows[key])
    return with_occurrence(rows.assign(key=keys, line=rows.index), ["key"])
