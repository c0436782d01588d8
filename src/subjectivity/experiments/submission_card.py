"""What a submission adds to the model card: its commit, the training time and the scores."""

from collections.abc import Mapping
from pathlib import Path

import pandas as pd

from subjectivity.corpus.card import Card, read_card
from subjectivity.evaluation.tables import main_scores
from subjectivity.experiments.runs import Run
from subjectivity.files.markup import markdown
from subjectivity.models.card import model_card
from subjectivity.pipeline import paths
from subjectivity.pipeline.params import Params, check_params
from subjectivity.pipeline.timings import read_timing

_USAGE = """\
Made on {date} from commit `{commit}` with the `params.yaml` in this folder.
`subjectivity restore {name} DIR` reproduces it."""

_TIME = "The time is that of the train stage, with whatever frozen layers were already cached."

_SCORES = """\
Macro-F1, with a {confidence:g}% bootstrap interval over sentences. It comes from one seed. Dev
scores flatter as far as dev chose the model's epoch, calibration or threshold."""


def submission_card(run: Run, manifest: Mapping[str, object]) -> str:
    """The card of a run that has finished in its folder, as Markdown."""
    params = check_params(run.params())
    folders = {name: run.folder / paths.model(name) for name in params.models}
    timings = markdown(pd.DataFrame(map(_timing, folders.values())))
    sections = {"Training": f"{timings}\n\n{_TIME}", "Scores": _scores(run, params)}
    usage = _USAGE.format(name=run.name, **manifest)
    return model_card(run.name, usage, folders, sections, _data_notes(run, params))


def _data_notes(run: Run, params: Params) -> list[str]:
    notes = []
    for generator in run.table(paths.REWRITES)["generator"].unique():
        stored = params.augment.generator == "stored"
        card = read_card(run.folder / params.augment.rewrites) if stored else Card(name=generator)
        notes.append(f"Rewrites: {card.line} {card.note}".strip())
    return list(filter(None, [*notes, Card.model_validate_json(run.read(paths.CARD)).note]))


def _timing(folder: Path) -> dict[str, object]:
    timing = read_timing(folder)
    return {
        "model": folder.name,
        "hardware": timing.get("hardware", "not recorded"),
        "time": f"{timing['seconds']} s" if timing else "not recorded",
    }


def _scores(run: Run, params: Params) -> str:
    scores = main_scores(run.table(paths.plot("scores")))
    shown = ["split", "language", "model", "sentences", "macro_f1", "subj_f1", "accuracy"]
    parts = [
        _SCORES.format(confidence=100 * params.evaluate.confidence),
        markdown(scores.assign(macro_f1=scores["score"])[shown]),
    ]
    if not (tracks := run.leaderboard()).empty:
        parts += ["The official tracks, scored the official way:", markdown(tracks)]
        parts.append("![Scores beside the official results](figures/leaderboard.svg)")
    return "\n\n".join(parts)
