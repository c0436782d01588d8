"""`labels`: the sentences worth labelling go out as a sheet, and come back as training data."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from subjectivity.cli.options import Column, ModelOption, columns_of

if TYPE_CHECKING:
    from subjectivity.files.columns import Columns

app = typer.Typer(help="Label the sentences that would help most.", no_args_is_help=True)

ADDED = Path("data/added.csv")


@app.command("export")
def export_sheet(
    files: Annotated[list[Path], typer.Argument(help="Unlabelled tables or articles.")],
    output: Annotated[Path, typer.Option("--output", "-o", help="A new .xlsx file.")],
    count: Annotated[int, typer.Option("--count", "-n", min=1, max=5000)] = 100,
    model: ModelOption = None,
    column: Column = None,
) -> None:
    """Write the sentences that the model is least sure of to a sheet."""
    from subjectivity.corpus.extras import read_with_extras
    from subjectivity.corpus.labels import LABELS
    from subjectivity.experiments.project import require_project
    from subjectivity.experiments.stored_models import find_model
    from subjectivity.files.sheets import check_new_sheet, write_sheet
    from subjectivity.pipeline.params import load_params
    from subjectivity.prediction.active_learning import most_useful
    from subjectivity.prediction.detector import Detector

    require_project()
    check_new_sheet(output)
    data = load_params().data
    corpus = read_with_extras(data)
    known = corpus["sentence"][corpus["label"].notna() | (corpus["split"] != "train")]
    columns = columns_of(column or data.columns.get("sentence"))
    candidates = (row for file in files for row in _candidates(file, columns))
    chosen = most_useful(Detector.load(find_model(model)[0]), candidates, known, count)
    write_sheet(chosen, output, {"label": LABELS})
    print(
        f"Wrote {len(chosen)} sentences. Fill in `label`, then: subjectivity labels import {output}"
    )


@app.command("import")
def import_sheet(sheet: Annotated[Path, typer.Argument(help="The sheet, filled in.")]) -> None:
    """Add a sheet's labels to the training data. Dev and the held-out splits stay as they are."""
    from dvc.utils.serialize import modify_yaml

    from subjectivity.corpus.extras import read_with_extras
    from subjectivity.experiments.project import require_project
    from subjectivity.pipeline.params import load_params
    from subjectivity.pipeline.paths import PARAMS
    from subjectivity.prediction.active_learning import import_labels

    require_project()
    data = load_params().data
    languages = set(read_with_extras(data.model_copy(update={"extra": []}))["language"])
    labelled, blank = import_labels(sheet, ADDED, data, languages)
    if ADDED.as_posix() not in data.extra:
        with modify_yaml(PARAMS) as values:
            values["data"]["extra"].append(ADDED.as_posix())
    print(
        f"Kept {labelled} labels in {ADDED}; {blank} rows were blank. `dvc repro` trains on them."
    )


def _candidates(file: Path, columns: "Columns") -> Iterator[dict[str, str]]:
    """A file's sentences, each with where it is from, and its language if that is stated."""
    from subjectivity.files.formats import as_text
    from subjectivity.files.tables import open_table
    from subjectivity.prediction.detector import check_text, split_checked
    from subjectivity.prediction.inputs import kind_of, read_article

    if (kind := kind_of(file, columns)) != "table":
        pieces = split_checked(read_article(file, kind, str(file)))
        yield from ({"from": file.name, "sentence": " ".join(p.scored.split())} for p in pieces)
        return
    table = open_table(file, columns)
    for line, cells in table.rows:
        named = zip(table.names, cells, strict=True)
        row = {
            name: as_text(cell).strip() for name, cell in named if name in ("language", "sentence")
        }
        if row["sentence"]:
            check_text(row["sentence"], f"{file}: line {line}: the sentence")
            yield {"from": f"{file.name}, line {line}", **row}
