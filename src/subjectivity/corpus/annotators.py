"""Several people's labels for one sentence: a row each, a column each, or a tool's export."""

import logging
import re
from collections.abc import Collection

import krippendorff
import pandas as pd

from subjectivity.corpus.annotation_tools import Spell, label_studio_answers, with_plain_labels
from subjectivity.corpus.labels import LABELS, OBJ, SUBJ, UNCERTAIN
from subjectivity.files.columns import ALIASES, folded

logger = logging.getLogger(__name__)

VOTES = ["obj_votes", "subj_votes"]

_OF_AN_ANNOTATOR = re.compile(
    r"(label|annotator|annotation|coder|rater|judge)(_.+|\d+|[a-d])|.+_label"
)
_OF_NOBODY = re.compile(
    r"(^|_)(id|text|name|source|type|count|date|time|notes?|comments?|reason|confidence|score"
    r"|probability|agreement|pred|predicted|prediction|model|gold|final|majority|true)(_|$)"
)
_OF_A_RUN = ("model", "system", "run", "seed", "style")  # whose rows are not votes
_CONTEXT = ["language", "split", "article"]


def agreement(rows: pd.DataFrame) -> float | None:
    """Krippendorff's alpha, if some sentences have two votes and both labels are among them."""
    counts = rows.reindex(columns=VOTES).astype(float).fillna(0).astype(int).to_numpy()
    counts = counts[counts.sum(axis=1) > 1]
    if not counts.sum(axis=0).all():
        return None
    return float(krippendorff.alpha(value_counts=counts, level_of_measurement="nominal"))


def with_one_label(table: pd.DataFrame, words: Collection[str], spell: Spell) -> pd.DataFrame:
    """One row for each sentence, with the label of most annotators. `words` spell labels.

    A label that a tool's export or a set of annotators left open is NaN, and a blank one is "".
    """
    if (answers := label_studio_answers(table, words)) is not None:
        return _with_majority(table, spell(answers))
    if annotators := _annotator_columns(table, words):
        logger.info(f"The columns {', '.join(annotators)} are read as one annotator's each.")
        answers = table[annotators].stack().droplevel(1)
        voted = _with_majority(table, spell(answers[answers != ""]))
        if "label" in table:  # as the annotators settled it
            settled = table["label"][table["label"] != ""]
            voted.loc[settled.index, "label"] = spell(settled)
        return voted
    table = with_plain_labels(table, words, spell)
    return with_answers_joined(table, spell) if "label" in table else table


def with_answers_joined(table: pd.DataFrame, spell: Spell) -> pd.DataFrame:
    """One row for each sentence, where the table has one for each annotator's `label`."""
    cells = table["label"].copy()
    given = cells[cells.notna() & (cells != "")]
    if "annotator" not in table and (name := _who_answered(table)):
        logger.info(f"Most sentences come once for each {name}, so that is read as the annotator.")
        table = table.rename(columns={name: "annotator"})
    if "annotator" in table and table["annotator"].nunique() > 1:
        first = _first_rows(table)
        # A second answer from the same annotator is a correction.
        voters = table.assign(first=first).loc[given.index, ["first", "annotator"]]
        counted = ~voters.duplicated(keep="last") | (voters["annotator"] == "")
        answers = spell(given)[counted].set_axis(voters["first"][counted])
        return _with_majority(table.loc[first.unique()].drop(columns="annotator"), answers)
    cells[given.index] = spell(given)
    stated = {
        n: pd.to_numeric(table[n], "coerce").fillna(0).astype(int) for n in VOTES if n in table
    }
    return table.assign(label=cells, **stated)


def matchable(sentences: "pd.Series[str]") -> "pd.Series[str]":
    """Sentences without what differs between programs that save them: spaces, forms of accents."""
    return sentences.str.normalize("NFC").str.lstrip("'").str.split().str.join(" ")


def _with_majority(table: pd.DataFrame, answers: "pd.Series[str]") -> pd.DataFrame:
    """`answers` has each vote under the line of its sentence."""
    kinds = [*LABELS, UNCERTAIN]
    counts = pd.DataFrame({kind: (answers == kind).groupby(level=0).sum() for kind in kinds})
    counts = counts.reindex(table.index, fill_value=0).astype(int)
    most = counts.max(axis=1)
    label = counts.idxmax(axis=1).where(counts.eq(most, axis=0).sum(axis=1) == 1, UNCERTAIN)
    table = table.drop(columns=VOTES, errors="ignore").assign(label=label.where(most > 0))
    if (counts.sum(axis=1) > 1).any():
        return table.assign(obj_votes=counts[OBJ], subj_votes=counts[SUBJ])
    return table


def _who_answered(table: pd.DataFrame) -> str | None:
    """Where most sentences repeat, the column whose few values tell their rows apart."""
    others = [name for name in table if name not in (*ALIASES, *_OF_A_RUN)]
    if "sentence" not in table or not others:
        return None
    keys = table.filter(["sentence", *_CONTEXT])
    if keys.duplicated(keep=False).mean() <= 0.5:
        return None
    repeats = keys.duplicated().sum()
    fitting = [
        name
        for name in others
        if 2 * table[name].nunique() <= len(table)
        and 10 * keys.join(table[name]).duplicated().sum() <= repeats  # a few may be corrections
    ]
    return min(fitting, key=lambda name: table[name].nunique(), default=None)


def _first_rows(table: pd.DataFrame) -> "pd.Series[int]":
    """For each row, the line on which its sentence first comes."""
    keys = [name for name in ["sentence", *_CONTEXT] if name in table]
    if "sentence" in table:
        table = table.assign(sentence=matchable(table["sentence"]))
    if "sentence_id" in table:
        shared = table.groupby([*keys, "sentence_id"])["annotator"].nunique().gt(1).any()
        # Otherwise the ids number the answers, and not the sentences.
        keys += ["sentence_id"] * bool(shared or "sentence" not in table)
    lines = table.index.to_series()
    return lines.groupby([table[key] for key in keys]).transform("first") if keys else lines


def _annotator_columns(table: pd.DataFrame, words: Collection[str]) -> list[str]:
    """Two or more columns that are named like `label_a`, or that hold labels in words."""

    def holds_labels(name: str, in_words: bool) -> bool:
        counts = table[name][table[name] != ""].value_counts()
        fitting = [folded(c) in words and not (in_words and c[0].isdigit()) for c in counts.index]
        return bool(2 * counts[fitting].sum() > counts.sum())  # the rest are slips, and are named

    others = [name for name in table if name != "label" and not _OF_NOBODY.search(name)]
    named = [name for name in others if _OF_AN_ANNOTATOR.fullmatch(name)]
    if "label" in table:
        found = [name for name in named if holds_labels(name, False)]
    else:
        found = [name for name in others if name in named or holds_labels(name, True)]
    return found if len(found) > 1 else []
