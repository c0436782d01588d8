"""The labels in the exports of Label Studio, Prodigy, doccano and data sets from the Hub."""

import json
from collections.abc import Callable, Collection
from contextlib import suppress
from typing import Any

import pandas as pd

from subjectivity.corpus.labels import OBJ, SUBJ
from subjectivity.files.columns import folded

Spell = Callable[["pd.Series[str]"], "pd.Series[str]"]


def label_studio_answers(table: pd.DataFrame, words: Collection[str]) -> "pd.Series[str] | None":
    """What was chosen in each annotation that is not cancelled. `words` spell labels."""
    if "annotations" not in table:
        return None
    try:
        chosen = [
            (line, _choices(annotation["result"]))
            for line, cell in table["annotations"].items()
            for annotation in json.loads(cell or "[]")
            if not annotation.get("was_cancelled")
        ]
    except (ValueError, LookupError, TypeError, AttributeError):
        return None  # the column is something else
    # A project may ask other questions too, such as how sure the annotator is.
    asked = {q for _, given in chosen for q, answer in given if folded(answer) in words}
    answers = [", ".join(a for q, a in given if q in asked or not asked) for _, given in chosen]
    found = pd.Series(answers, [line for line, _ in chosen], dtype="str")
    return found[found != ""] if answers or "label" not in table else None


def with_plain_labels(table: pd.DataFrame, words: Collection[str], spell: Spell) -> pd.DataFrame:
    """A table whose `label`, if it has one, is what its row's annotator said, or else NaN."""
    if "answer" in table and table["answer"].isin(["accept", "reject", "ignore"]).all():
        return _with_prodigy_labels(table, spell)
    if "label" not in table:
        return table
    for name in table.filter(["label_text", "label_name"]):  # which say what a number stands for
        if table["label"].str.isdigit().all() and table[name].map(folded).isin(words).all():
            return table.assign(label=table[name])
    return table.assign(label=table["label"].map(_only_item).astype("str"))


def _choices(results: list[dict[str, Any]]) -> list[tuple[str | None, str]]:
    """Each choice, after the name of its question."""
    return [
        (result.get("from_name"), str(choice))
        for result in results
        for choice in result.get("value", {}).get("choices", [])
    ]


def _with_prodigy_labels(table: pd.DataFrame, spell: Spell) -> pd.DataFrame:
    """Prodigy has choices under `accept`, or else a `label` that was accepted or rejected."""
    accepted = table["answer"] == "accept"
    if "accept" in table:
        return table.assign(label=table["accept"].map(_only_item).astype("str").where(accepted))
    if "label" not in table:
        return table
    asked = spell(table["label"])
    opposite = asked.map({OBJ: SUBJ, SUBJ: OBJ}).astype("str").where(table["answer"] == "reject")
    return table.assign(label=asked.where(accepted, opposite))


def _only_item(cell: str) -> str | None:
    """doccano writes a label as a list, which is empty until someone has answered."""
    if cell.startswith("["):
        with suppress(ValueError):
            return ", ".join(map(str, json.loads(cell))) or None
    return cell
