"""DWReCo's rating sheet: has a rewrite its style, and could it be news?"""

from pathlib import Path

import pandas as pd

from subjectivity.augment.filters import KEPT
from subjectivity.corpus.sentences import refuse_rows
from subjectivity.errors import UserError
from subjectivity.files.sheets import write_sheet
from subjectivity.files.tables import read_table

GROUPS = ["generator", "language", "style"]
QUESTIONS = ["has_the_style", "could_be_news"]
_ANSWERS = dict.fromkeys(["yes", "y", "1", "true"], 1.0) | dict.fromkeys(
    ["no", "n", "0", "false"], 0.0
)


def write_rating_sheet(rewrites: pd.DataFrame, samples: int, path: Path) -> int:
    """Write a seeded sample of each language's and style's kept rewrites. Returns its size."""
    kept = rewrites[rewrites["verdict"] == KEPT].drop_duplicates([*GROUPS, "rewrite"])
    if kept.empty:
        raise UserError("This run has no rewrites. Set augment.sampling to over or under.")
    sample = kept.sample(frac=1, random_state=0).groupby(GROUPS).head(samples)
    sheet = sample.sort_values(GROUPS, kind="stable")[[*GROUPS, "source", "rewrite"]]
    write_sheet(sheet, path, dict.fromkeys(QUESTIONS, ("yes", "no")))
    return len(sheet)


def summarise_ratings(path: Path) -> pd.DataFrame:
    """The share of yes for each question, among the rows where it was answered."""
    table = read_table(path, [*GROUPS, *QUESTIONS])
    for question in QUESTIONS:
        answers = table[question].str.lower().map(_ANSWERS)
        refuse_rows(answers.isna() & table[question].ne(""), path, f"{question} is not yes or no")
        table[question] = answers
    table["rated"] = table[QUESTIONS].notna().any(axis="columns")
    if not table["rated"].any():
        raise UserError(f"{path} has no answers yet.")
    shares = dict.fromkeys(QUESTIONS, "mean")
    return table.groupby(GROUPS).agg({"rated": "sum", **shares}).reset_index()
