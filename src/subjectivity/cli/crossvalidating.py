"""`crossvalidate`."""

import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from subjectivity.cli.options import SetParams
from subjectivity.cli.output import JsonOption, records, show_json, show_note, show_table
from subjectivity.cli.scoring import Report, check_report

if TYPE_CHECKING:
    import pandas as pd

    from subjectivity.experiments.crossvalidation import CrossValidation

app = typer.Typer()


@app.command()
def crossvalidate(
    recipe: Annotated[
        str | None, typer.Argument(help="A name in recipes/, or a YAML file. Default: params.yaml.")
    ] = None,
    folds: Annotated[int, typer.Option(min=2, max=100, help="Models to train.")] = 5,
    settings: SetParams = None,
    name: Annotated[str | None, typer.Option("--name", "-n", help="For `compare`.")] = None,
    jobs: Annotated[
        int | None,
        typer.Option("--jobs", "-j", min=1, help="Folds at a time. Default: as many as fit."),
    ] = None,
    sheet: Annotated[
        Path | None, typer.Option(help="A new .xlsx file for the likely label mistakes.")
    ] = None,
    report: Report = None,
    as_json: JsonOption = False,
) -> None:
    """Score every labelled row by a model that never saw its article. The same command resumes."""
    from subjectivity.evaluation.out_of_fold import write_mistakes
    from subjectivity.evaluation.rows import scorable
    from subjectivity.experiments.crossvalidation import plan_folds
    from subjectivity.experiments.project import require_project
    from subjectivity.experiments.recipes import parse_settings
    from subjectivity.files.sheets import check_new_sheet

    require_project()
    check_report(report)
    if sheet:
        check_new_sheet(sheet)
    plan = plan_folds(recipe, parse_settings(settings or []), folds, name)
    with redirect_stdout(sys.stderr):  # DVC says what it queues
        rows = plan.run(jobs)
    notes, rows = _notes(plan, rows), scorable(rows)
    _show(plan, rows, notes, as_json)
    if sheet:
        write_mistakes(rows, sheet)
    if report:
        from subjectivity.evaluation.report import scoring_report
        from subjectivity.files.outputs import write_text

        title = f"{plan.name}, out of {folds} folds"
        confidence = plan.params.evaluate.confidence
        write_text(scoring_report(rows.assign(model=plan.name), title, notes, confidence), report)


def _notes(plan: "CrossValidation", rows: "pd.DataFrame") -> list[str]:
    from subjectivity.evaluation.out_of_fold import model_agreement
    from subjectivity.evaluation.rows import scorable

    notes = []
    if plan.alpha is not None:
        notes.append(
            f"The annotators' agreement, as Krippendorff's alpha, is {plan.alpha:.3f}. "
            f"Between the model and the labels, it is {model_agreement(scorable(rows)):.3f}."
        )
    if plan.test_rows:
        notes.append(f"The {plan.test_rows:,} rows of the corpus's own test split took no part.")
    if seen := rows["seen"].sum():
        notes.append(f"{seen:,} sentences are not scored: the model in train.start learnt them.")
    return notes


def _show(plan: "CrossValidation", rows: "pd.DataFrame", notes: list[str], as_json: bool) -> None:
    from subjectivity.evaluation.mistakes import errors_of
    from subjectivity.evaluation.out_of_fold import language_scores, model_agreement
    from subjectivity.evaluation.scoring import score_labels
    from subjectivity.files.markup import bounded

    params = plan.params.evaluate
    pooled = score_labels(rows["gold"], rows["label"], params.confidence)
    languages, suspects = language_scores(rows, params), int(errors_of(rows)["suspect_label"].sum())
    if as_json:
        about = {"name": plan.name, "experiments": list(plan.runs)}
        alphas = {"alpha": plan.alpha, "model_alpha": model_agreement(rows)}
        more = {"likely_mistakes": suspects, "languages": records(languages)}
        show_json(about | pooled | alphas | more)
        return
    if rows["language"].nunique() > 1:
        show_table(languages[["language", "sentences"]].assign(macro_f1=bounded(languages)))
    show_note(
        f"Out-of-fold macro-F1 is {pooled['macro_f1']:.3f} ({pooled['low']:.3f} to "
        f"{pooled['high']:.3f}) on all {len(rows):,} sentences of {len(plan.runs)} folds."
    )
    for note in notes:
        show_note(note)
    print(f"{suspects:,} labels are likely mistakes, which --sheet FILE.xlsx lists first.")
    print(f"For `compare`, this run is {plan.name}.")
