"""`score`, which needs no project."""

import sys
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from subjectivity.cli.comparing import Confidence, verdict
from subjectivity.cli.inputs import is_page, load_detector
from subjectivity.cli.options import DataSettings, Encoding, data_params
from subjectivity.cli.output import JsonOption, records, show_json, show_note, show_table
from subjectivity.errors import UserError

if TYPE_CHECKING:
    from subjectivity.prediction.detector import Detector
    from subjectivity.prediction.gold import GoldPredictions

app = typer.Typer()

Report = Annotated[Path | None, typer.Option(help="An .html file for the error report.")]

LISTED = 10  # of the sentences that were left out


@app.command()
def score(
    gold: Annotated[Path, typer.Argument(help="A table with the true labels.")],
    predictions: Annotated[
        Path | None,
        typer.Argument(help="In place of a model: the same ids or sentences, with predictions."),
    ] = None,
    models: Annotated[
        list[str] | None,
        typer.Option("--model", "-m", help="Any model that `predict` takes. Twice, to compare."),
    ] = None,
    report: Report = None,
    confidence: Confidence = 0.95,
    settings: DataSettings = None,
    encoding: Encoding = None,
    as_json: JsonOption = False,
) -> None:
    """Score one model, two models or a file of predictions on a labelled file, with intervals."""
    from subjectivity.evaluation.scoring import score_files

    data = data_params(settings, encoding)
    if predictions:
        if models or report:
            raise UserError("--model and --report go without a file of predictions.")
        scores = score_files(gold, predictions, data, confidence)
        (show_json if as_json else _show_scores)(scores)
        return
    from subjectivity.prediction.gold import predict_gold, read_gold

    check_report(report)
    rows = read_gold(gold, data)
    result = predict_gold(rows, _detectors(models or []))
    _show_models(result, confidence, as_json)
    if report:
        import pandas as pd

        from subjectivity.evaluation.report import scoring_report
        from subjectivity.files.outputs import write_text

        title = f"{' and '.join(result.tables)} on {gold.name}"
        rows = pd.concat(result.tables.values(), ignore_index=True)
        write_text(scoring_report(rows, title, result.notes, confidence), report)


def check_report(path: Path | None) -> None:
    """Refuse, before any work, a name that may be that of a file with other content."""
    if path and not is_page(path):
        raise UserError(f"{path} should end in .html")


def _detectors(models: list[str]) -> dict[str, "Detector"]:
    """Each under the name that was typed, since most projects' folders are called `pooled`."""
    if len(models) > 2:
        raise UserError("Give one --model, or two to compare.")
    if not models:
        detector = load_detector(None, None, None, None)
        return {detector.name: detector}
    names = [models[0], *(f"{name} (again)" if name == models[0] else name for name in models[1:])]
    return {n: load_detector(m, None, None, None) for n, m in zip(names, models, strict=True)}


def _show_models(result: "GoldPredictions", confidence: float, as_json: bool) -> None:
    import pandas as pd

    from subjectivity.evaluation.comparison import paired_difference
    from subjectivity.evaluation.scoring import score_labels

    scores = [
        {"model": name, **score_labels(rows["gold"], rows["label"], confidence)}
        for name, rows in result.tables.items()
    ]
    a, *others = result.tables.values()
    paired = paired_difference(a, others[0], confidence) if others else {}
    if as_json:
        for note in result.notes:
            print(note, file=sys.stderr)
        seen = {"seen": records(result.seen)} if len(result.seen) else {}
        show_json(({"models": scores, **paired} if paired else scores[0]) | seen)
        return
    for note in result.notes:
        show_note(note)
    if len(result.seen):
        show_table(result.seen[["line", "sentence"]].head(LISTED))
    if len(result.seen) > LISTED:
        show_note(f"--json lists the other {len(result.seen) - LISTED:,} too.")
    if not paired:
        _show_scores(scores[0])
        return
    sides = dict(zip("AB", scores, strict=True))
    show_table(pd.DataFrame(sides, dtype=object).reset_index(names="figure"))
    print(
        f"B - A is {paired['difference']:+.3f} in macro-F1, with a {100 * confidence:g}% interval "
        f"of {paired['low']:+.3f} to {paired['high']:+.3f}: "
        f"{verdict(paired['low'], paired['high'])}."
    )


def _show_scores(scores: Mapping[str, object]) -> None:
    for name, value in scores.items():
        print(f"{name:18}{round(value, 4) if isinstance(value, float) else value}")
