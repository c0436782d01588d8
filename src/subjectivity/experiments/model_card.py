"""The model card of a submission."""

from collections.abc import Mapping
from pathlib import Path

import pandas as pd

from subjectivity.corpus.card import Card, read_card
from subjectivity.evaluation.tables import main_scores
from subjectivity.experiments.runs import Run
from subjectivity.files.markup import bounded, markdown
from subjectivity.models.config import ModelConfig
from subjectivity.models.description import describe
from subjectivity.pipeline import paths
from subjectivity.pipeline.params import check_params
from subjectivity.pipeline.timings import read_timing

_CARD = """\
# {name}

Tells an author's opinion (SUBJ) from factual reporting (OBJ) in news sentences. It judges how a
sentence is put, not whether it is true.

Made on {date} from commit `{commit}` with the `params.yaml` in this folder.
`subjectivity restore {name} DIR` reproduces it.

## Data

{data}

## Models

{models}

{timings}

The time is that of the train stage, with whatever frozen layers were already cached.

## Scores

Macro-F1, with a {confidence:g}% bootstrap interval over sentences. It comes from one seed. Dev
tuned the model, so its scores flatter.

{scores}
"""


def model_card(name: str, project: Path, manifest: Mapping[str, object]) -> str:
    """The card of the run that has finished in `project`, as Markdown."""
    run = Run(name, project)
    params = check_params(run.params())
    folders = [project / paths.model(model) for model in params.models]
    data = [f"- {line}" for line in ModelConfig.load(folders[0]).credits]
    for generator in run.table(paths.REWRITES)["generator"].unique():
        stored = params.augment.generator == "stored"
        card = read_card(project / params.augment.rewrites) if stored else Card(name=generator)
        data.append(f"- Rewrites: {card.line} {card.note}".strip())
    return _CARD.format(
        name=name,
        data="\n".join([*data, "", Card.model_validate_json(run.read(paths.CARD)).note]).strip(),
        models=markdown(pd.concat(map(describe, folders))),
        timings=markdown(pd.DataFrame(map(_timing, folders))),
        confidence=100 * params.evaluate.confidence,
        scores="\n\n".join(_score_tables(run)),
        **manifest,
    )


def _timing(folder: Path) -> dict[str, object]:
    timing = read_timing(folder)
    return {
        "model": folder.name,
        "hardware": timing.get("hardware", "not recorded"),
        "time": f"{timing['seconds']} s" if timing else "not recorded",
    }


def _score_tables(run: Run) -> list[str]:
    scores = main_scores(run.table(paths.plot("scores")))
    shown = ["split", "language", "model", "sentences", "macro_f1", "subj_f1", "accuracy"]
    tables = [markdown(scores.assign(macro_f1=scores["score"])[shown])]
    tracks = run.table(paths.plot("leaderboard"))
    if not tracks.empty:
        columns = ["track", "macro_f1", "winner", "winner_f1", "baseline_f1", "note"]
        tables.append("The official tracks, scored the official way:")
        tables.append(markdown(tracks.assign(macro_f1=bounded(tracks))[columns]))
        tables.append("![Scores beside the official results](figures/leaderboard.svg)")
    return tables
