"""The model card of a submission."""

import json
from collections.abc import Mapping
from pathlib import Path

import pandas as pd

from subjectivity.corpus.card import Card, read_card
from subjectivity.evaluation.tables import main_scores
from subjectivity.markup import bounded, markdown
from subjectivity.models.model import SETTINGS, Settings
from subjectivity.runs.params import check_params
from subjectivity.runs.results import Run
from subjectivity.runs.timings import read_timing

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
    data = [_credit("Corpus", Card.model_validate_json(run.read("interim/card.json")))]
    for generator in run.table("interim/rewrites.parquet")["generator"].unique():
        stored = params.augment.generator == "stored"
        card = read_card(project / params.augment.rewrites) if stored else Card(name=generator)
        data.append(_credit("Rewrites", card))
    models = pd.DataFrame(_describe(project / "models" / model) for model in params.models)
    return _CARD.format(
        name=name,
        data="\n".join(data),
        models=markdown(models),
        confidence=100 * params.evaluate.confidence,
        scores="\n\n".join(_score_tables(run)),
        **manifest,
    )


def _credit(role: str, card: Card) -> str:
    return f"- {role}: {card.name}. {card.credit}. Licence: {card.licence}. {card.note}".strip()


def _describe(folder: Path) -> dict[str, object]:
    settings = Settings.model_validate(json.loads((folder / SETTINGS).read_bytes()))
    timing = read_timing(folder)
    return {
        "model": folder.name,
        "kind": settings.model.kind,
        "backbone and revision": settings.model.backbone if settings.model.has_backbone else "none",
        "trained on": ", ".join(settings.languages),
        "threshold": settings.decision.threshold,
        "hardware": timing.get("hardware", "not recorded"),
        "time": f"{timing['seconds']} s" if timing else "not recorded",
    }


def _score_tables(run: Run) -> list[str]:
    scores = main_scores(run.table("plots/scores.csv"))
    shown = ["split", "language", "model", "sentences", "macro_f1", "subj_f1", "accuracy"]
    tables = [markdown(scores.assign(macro_f1=scores["score"])[shown])]
    tracks = run.table("plots/leaderboard.csv")
    if not tracks.empty:
        columns = ["track", "macro_f1", "winner", "winner_f1", "baseline_f1", "note"]
        tables.append("The official tracks, scored the official way:")
        tables.append(markdown(tracks.assign(macro_f1=bounded(tracks))[columns]))
        tables.append("![Scores beside the official results](figures/leaderboard.svg)")
    return tables
