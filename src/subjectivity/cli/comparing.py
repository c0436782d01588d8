"""`compare`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from subjectivity.cli.output import (
    Format,
    FormatOption,
    JsonOption,
    records,
    show_json,
    show_note,
    show_table,
)

if TYPE_CHECKING:
    import pandas as pd

app = typer.Typer()

Confidence = Annotated[float, typer.Option(min=0.5, max=0.999, help="Of the intervals.")]

_SIDE = (
    "A submission, experiment, cross-validation, commit or `workspace`. "
    "For seeds, a list `a,b,c` or `name-*`."
)


@app.command()
def compare(
    a: Annotated[str, typer.Argument(help=_SIDE)],
    b: Annotated[str, typer.Argument(help="The same, for the other side.")],
    split: Annotated[str | None, typer.Option(help="dev, dev_test (the default) or test.")] = None,
    confidence: Confidence = 0.95,
    flips: Annotated[int, typer.Option(min=0, help="Flipped sentences to print.")] = 10,
    sheet: Annotated[Path | None, typer.Option(help="An .xlsx file for all of them.")] = None,
    form: FormatOption = Format.TEXT,
    as_json: JsonOption = False,
) -> None:
    """Tell a real gain from a lucky one: B's macro-F1 minus A's, with paired intervals."""
    from subjectivity.evaluation import comparison
    from subjectivity.experiments.project import require_project
    from subjectivity.experiments.runs import Folds, differing_params, find_groups
    from subjectivity.files.sheets import write_sheet

    require_project()
    sides = find_groups(a, b)
    tables = [[run.sentences() for run in side] for side in sides]
    result = comparison.compare(tables[0], tables[1], split and split.replace("-", "_"), confidence)
    params = differing_params(*sides)
    all_folds = all(isinstance(run, Folds) for side in sides for run in side)
    if sheet:
        write_sheet(result.flips, sheet, {})
    if as_json:
        parts = {"differences": result.differences, "params": params, "flips": result.flips}
        about = {"split": "out_of_fold" if all_folds else result.split}
        show_json(about | {key: records(table) for key, table in parts.items()})
        return

    a, b = (
        str(side[0]) if len(side) == 1 else f"{len(side)} runs of {n}"
        for side, n in zip(sides, (a, b), strict=True)
    )
    split = "out-of-fold predictions" if all_folds else result.split
    seeds = max(map(len, sides)) > 1
    covers = "sentences and seeds" if seeds else "sentences, and not the luck of a seed"
    show_note(
        f"A is {a}, B is {b}. {100 * confidence:g}% intervals on {split} cover {covers}.",
        form,
    )
    if result.unshared:
        show_note(f"{result.unshared} rows are not the same in every run, and are left out.", form)
    show_table(_readable(result.differences), form)
    if params.empty:
        show_note("The params are the same.", form)
    else:
        show_table(params, form)
    fixed = (result.flips["change"] == "fixed").sum()
    show_note(f"B fixes {fixed} sentences and breaks {len(result.flips) - fixed}.", form)
    if flips and len(result.flips):
        sample = result.flips.sample(min(flips, len(result.flips)), random_state=0).sort_index()
        show_table(sample[["language", "change", "gold", "sentence"]], form)


def verdict(low: float, high: float) -> str:
    """What an interval of B minus A shows."""
    return "B is better" if low > 0 else "A is better" if high < 0 else "within noise"


def _readable(differences: "pd.DataFrame") -> "pd.DataFrame":
    from subjectivity.files.markup import bounded, with_spread

    table = differences[["language", "sentences"]].copy()
    for side in ("a", "b"):
        table[side.upper()] = list(
            map(with_spread, differences[side], differences[f"{side}_spread"])
        )
    table["B - A"] = bounded(differences, "difference", "+.3f")
    table["verdict"] = list(map(verdict, differences["low"], differences["high"]))
    return table
