"""`submit`, `submissions` and `restore`."""

from pathlib import Path
from typing import Annotated

import typer

from subjectivity.cli.output import Format, FormatOption, JsonOption, records, show_json, show_table
from subjectivity.cli.running import show_scores
from subjectivity.errors import UserError

app = typer.Typer()


@app.command()
def submit(
    name: Annotated[str, typer.Argument(help="The folder's name under submissions/.")],
    source: Annotated[
        str, typer.Option("--from", help="An experiment, or the workspace.")
    ] = "workspace",
) -> None:
    """Add the test split to a run, freeze it as submissions/NAME, then commit and tag it."""
    from subjectivity.experiments import submit as submitting
    from subjectivity.experiments.project import require_project
    from subjectivity.experiments.runs import Run, find_experiment

    require_project()
    folder = submitting.submit(name, find_experiment(source))
    show_scores(Run(name, folder))
    print(f"Committed and tagged {folder}.")


@app.command()
def submissions(form: FormatOption = Format.TEXT, as_json: JsonOption = False) -> None:
    """List the submissions with their mean macro-F1."""
    from subjectivity.experiments.project import require_project
    from subjectivity.experiments.submissions import list_submissions

    require_project()
    if as_json:
        show_json(records(list_submissions()))
    else:
        show_table(list_submissions(), form)


@app.command()
def restore(
    name: Annotated[str, typer.Argument(help="A submission.")],
    folder: Annotated[Path, typer.Argument(help="A new folder for its project.")],
) -> None:
    """Reproduce a submission in a new folder, and check its track files."""
    from subjectivity.experiments import submissions
    from subjectivity.experiments.project import require_project

    require_project()
    differences = submissions.restore(name, folder)
    for file, lines in differences.items():
        print(f"{file}: {f'{lines} lines differ' if lines else 'identical'}")
    if any(differences.values()):
        raise UserError(
            f"{folder} holds the run, but not the same labels. Training on other hardware or "
            "library versions moves a few; the original model, from a DVC remote, moves none."
        )
    print(f"{folder} holds the run, with its models and its report.")
