"""`run` and `sweep`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from subjectivity.cli.options import SetParams
from subjectivity.cli.output import Format, FormatOption, show_note, show_table
from subjectivity.pipeline import paths

if TYPE_CHECKING:
    from subjectivity.experiments.runs import Run

app = typer.Typer()

Recipe = Annotated[str, typer.Argument(help="A name in recipes/, or a YAML file.")]


@app.command()
def run(
    recipe: Recipe,
    settings: SetParams = None,
    name: Annotated[str | None, typer.Option("--name", "-n", help="The experiment's name.")] = None,
    apply: Annotated[
        bool, typer.Option("--apply", help="Bring the result into the workspace.")
    ] = False,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Only count the calls to a language model.")
    ] = False,
) -> None:
    """Run a recipe as a named DVC experiment, and print its scores."""
    from subjectivity.experiments.named import new_name, run_experiment
    from subjectivity.experiments.project import dvc, require_project
    from subjectivity.experiments.recipes import parse_settings, resolve, uncommitted_keys
    from subjectivity.experiments.runs import find_experiment

    require_project()
    params = resolve(recipe, parse_settings(settings or []))
    if keys := uncommitted_keys():
        print(f"The recipe lies over uncommitted params: {', '.join(keys)}.", file=sys.stderr)
    if dry_run:
        from subjectivity.experiments.dry_run import count_calls

        for stage, (wanted, calls) in count_calls(params).items():
            allowed = getattr(params, stage).max_calls
            print(f"{stage} would make {calls} calls to a language model, for {wanted}. ", end="")
            print(f"{stage}.max_calls allows {allowed}.")
        return
    name = new_name(name, Path(recipe).stem)
    run_experiment(name, params)
    if apply:
        dvc("exp", "apply", name)
    show_scores(find_experiment(name))
    after = (
        "Its report is reports/report.html." if apply else f"`dvc exp apply {name}` brings it in."
    )
    print(f"The experiment is {name}. {after}")


@app.command()
def sweep(
    recipe: Recipe,
    settings: Annotated[
        list[str] | None, typer.Option("--set-param", "-S", help="Values to try: loss.gamma=0,1,2")
    ] = None,
    seeds: Annotated[int, typer.Option(min=1, help="Runs for each setting.")] = 3,
    jobs: Annotated[int, typer.Option("--jobs", "-j", min=1, help="Runs at a time.")] = 1,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="For the scores and plot: sweeps/RECIPE")
    ] = None,
    form: FormatOption = Format.TEXT,
) -> None:
    """Run a grid of settings times seeds on DVC's queue. The same command resumes it."""
    from subjectivity.evaluation.drawing import save_figure
    from subjectivity.evaluation.figures import draw
    from subjectivity.evaluation.tables import MEAN
    from subjectivity.experiments.project import require_project
    from subjectivity.experiments.queue import run_queued
    from subjectivity.experiments.sweeps import plan_sweep, summarise, sweep_scores
    from subjectivity.files.outputs import write_table

    require_project()
    plan = plan_sweep(recipe, settings or [], seeds)
    run_queued({name: params for setting in plan for name, params in setting.runs.items()}, jobs)
    scores = sweep_scores(plan)
    means = scores[scores["language"] == MEAN]
    output = output or Path("sweeps", Path(recipe).stem)
    write_table(scores, output / "scores.csv")
    save_figure(draw("sweep", means), output / "plot")
    show_table(summarise(plan, means), form)
    show_note(f"Macro-F1 ± its standard deviation over {seeds} seeds. More is in {output}.", form)


@app.command()
def results(
    name: Annotated[str, typer.Argument(help="An experiment, submission or commit.")] = "workspace",
) -> None:
    """Print a run's scores, and end with its headline."""
    from subjectivity.evaluation.tables import headline
    from subjectivity.experiments.project import require_project
    from subjectivity.experiments.runs import WORKSPACE, find_run

    require_project()
    show_scores(found := find_run(name))
    print(headline(found.table(paths.plot("scores"))))
    if name == WORKSPACE:
        print(f"The report is {paths.REPORT}.")


def show_scores(run: "Run") -> None:
    """Print a run's macro-F1 by language and split, and its official tracks if it has any."""
    from subjectivity.evaluation.tables import MEAN, main_scores

    scores = main_scores(run.table(paths.plot("scores")))
    table = scores.pivot(index=["language", "model"], columns="split", values="score")
    show_table(
        table.reset_index().sort_values("language", key=lambda code: code == MEAN, kind="stable")
    )
    if not (tracks := run.leaderboard()).empty:
        show_table(tracks)
