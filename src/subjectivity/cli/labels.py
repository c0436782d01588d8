"""`labels`: the sentences worth labelling go out as a sheet, and come back as training data."""

from pathlib import Path
from typing import Annotated

import typer

from subjectivity.cli.inputs import RowsOption
from subjectivity.cli.options import (
    Column,
    DataSettings,
    Encoding,
    ModelOption,
    columns_of,
    data_params,
)

app = typer.Typer(help="Label the sentences that would help most.", no_args_is_help=True)


@app.command("export")
def export_sheet(
    files: Annotated[list[Path], typer.Argument(help="Unlabelled tables, articles or folders.")],
    output: Annotated[Path, typer.Option("--output", "-o", help="A new .xlsx file.")],
    count: Annotated[int, typer.Option("--count", "-n", min=1, max=5000)] = 100,
    model: ModelOption = None,
    column: Column = None,
    rows: RowsOption = None,
    settings: DataSettings = None,
    encoding: Encoding = None,
) -> None:
    """Write the sentences that the model is least sure of to a sheet."""
    from subjectivity.corpus.extras import read_with_extras
    from subjectivity.corpus.labels import LABELS
    from subjectivity.experiments.project import require_project
    from subjectivity.experiments.stored_models import find_model
    from subjectivity.files.sheets import check_new_sheet, write_sheet
    from subjectivity.pipeline.params import load_params
    from subjectivity.prediction.active_learning import most_useful, read_candidates, trainable
    from subjectivity.prediction.detector import Detector

    require_project()
    check_new_sheet(output)
    corpus = read_with_extras(load_params().data)
    detector = Detector.load(find_model(model)[0])
    candidates = read_candidates(files, columns_of(column, data_params(settings, encoding)), rows)
    known = corpus["sentence"][corpus["label"].notna()]
    chosen = most_useful(detector, trainable(candidates, corpus), known, count)
    write_sheet(chosen, output, {"label": LABELS})
    print(
        f"Wrote {len(chosen)} sentences. Fill in `label`, then: subjectivity labels import {output}"
    )


@app.command("import")
def import_sheet(
    sheet: Annotated[Path, typer.Argument(help="The sheet, filled in, or any table of labels.")],
    settings: DataSettings = None,
    encoding: Encoding = None,
) -> None:
    """Add a sheet's labels to the training data. Dev and the held-out splits stay as they are."""
    from dvc.utils.serialize import modify_yaml

    from subjectivity.corpus.naming import ADDED
    from subjectivity.experiments.project import require_project
    from subjectivity.pipeline.params import load_params
    from subjectivity.pipeline.paths import PARAMS
    from subjectivity.prediction.added_labels import import_labels

    require_project()
    data = load_params().data
    kept, left_out, blank = import_labels(sheet, data_params(settings, encoding), data)
    if kept and ADDED not in map(Path, data.extra):
        with modify_yaml(PARAMS) as values:
            values["data"].setdefault("extra", []).append(ADDED.as_posix())
    print(
        f"Kept {kept} labels in {ADDED}; {blank} rows were blank"
        + f", and {left_out} are left out, as listed above" * bool(left_out)
        + (". `dvc repro` trains on the new labels." if kept else ".")
    )
