"""`errors` and `ratings`: sheets that go out to a reader and come back."""

from pathlib import Path
from typing import Annotated

import typer

from subjectivity.cli.output import Format, FormatOption, show_table
from subjectivity.pipeline import paths

errors = typer.Typer(help="Let a reader sort a run's errors into categories.", no_args_is_help=True)
ratings = typer.Typer(help="Let a reader rate a run's rewrites.", no_args_is_help=True)

NewSheet = Annotated[Path, typer.Argument(help="A new .xlsx file.")]
FilledSheet = Annotated[Path, typer.Argument(help="The sheet, filled in.")]
Source = Annotated[str, typer.Option("--from", help="An experiment, or the workspace.")]


@errors.command("export")
def export_errors(sheet: NewSheet, source: Source = "workspace") -> None:
    """Write the errors to a sheet, the most confident first."""
    from subjectivity.evaluation.reviews import write_error_sheet
    from subjectivity.experiments.runs import find_experiment
    from subjectivity.pipeline.params import load_params

    table = find_experiment(source).table(paths.ERRORS)
    write_error_sheet(table, load_params().evaluate.categories, sheet)
    print(
        f"Wrote {len(table)} errors. Fill in `category`, then: subjectivity errors import {sheet}"
    )


@errors.command("import")
def import_errors(sheet: FilledSheet) -> None:
    """Keep a sheet's categories, without its sentences, for the evaluate stage to chart."""
    from subjectivity.evaluation.reviews import import_reviews
    from subjectivity.pipeline.params import load_params

    params = load_params().evaluate
    count = import_reviews(sheet, Path(params.reviews), params.categories)
    print(f"Kept {count} categories in {params.reviews}. The next run charts them.")


@ratings.command("export")
def export_ratings(
    sheet: NewSheet,
    source: Source = "workspace",
    samples: Annotated[int, typer.Option("--samples", "-n", min=1, help="Of each style.")] = 10,
) -> None:
    """Write a sample of each language's rewrites, with DWReCo's two questions."""
    from subjectivity.augment.ratings import write_rating_sheet
    from subjectivity.experiments.runs import find_experiment

    count = write_rating_sheet(find_experiment(source).table(paths.REWRITES), samples, sheet)
    print(f"Wrote {count} rewrites. Answer yes or no, then: subjectivity ratings summarise {sheet}")


@ratings.command()
def summarise(sheet: FilledSheet, form: FormatOption = Format.TEXT) -> None:
    """Print the share of yes for each style and question."""
    from subjectivity.augment.ratings import summarise_ratings

    show_table(summarise_ratings(sheet), form)
