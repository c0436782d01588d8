"""`inspect`, which needs no project."""

from pathlib import Path
from typing import Annotated

import typer

from subjectivity.cli.options import DataSettings, Encoding, data_params
from subjectivity.cli.output import JsonOption, records, show_json, show_table

app = typer.Typer()


@app.command()
def inspect(
    path: Annotated[Path, typer.Argument(help="A table of sentences, or a corpus folder.")],
    settings: DataSettings = None,
    encoding: Encoding = None,
    as_json: JsonOption = False,
) -> None:
    """Check a file or a corpus, and count its rows, labels, duplicates and leaks."""
    from subjectivity.corpus.annotators import agreement
    from subjectivity.corpus.audit import audit
    from subjectivity.corpus.sentences import read_sentences
    from subjectivity.corpus.sources import open_corpus
    from subjectivity.text.fingerprint import fingerprint

    data = data_params(settings, encoding).model_copy(
        update={"source": str(path), "languages": "all", "split": None}
    )
    rows = open_corpus(data).read(data) if path.is_dir() else read_sentences(path, data=data)
    labels = rows["label"].value_counts().sort_index().to_dict() if "label" in rows else {}
    counts = {
        "rows": len(rows),
        "labels": labels,
        "duplicates": int(rows["sentence"].map(fingerprint).duplicated().sum()),
        "alpha": (alpha := agreement(rows)),
    }
    if as_json:
        show_json(counts | ({"splits": records(audit(rows))} if path.is_dir() else {}))
        return
    if path.is_dir():
        show_table(audit(rows))
    found = ", ".join(f"{count} {label}" for label, count in labels.items()) or "no labels"
    print(f"{counts['rows']} rows: {found}. {counts['duplicates']} repeat an earlier sentence.")
    if alpha is not None:
        print(f"The annotators' agreement, as Krippendorff's alpha, is {alpha:.3f}.")
