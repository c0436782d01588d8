"""A competition's tracks: their predictions, and where they stand on its leaderboard."""

from collections.abc import Iterator, Mapping

import pandas as pd

from subjectivity.corpus.card import Track
from subjectivity.corpus.metrics import official_scores
from subjectivity.corpus.model_names import POOLED
from subjectivity.evaluation.intervals import Bootstrap
from subjectivity.evaluation.params import EvaluateParams
from subjectivity.evaluation.rows import scorable

COLUMNS = [
    *["track", "model", "macro_f1", "low", "high", "two_class_f1"],
    *["winner", "winner_f1", "baseline_f1", "rank", "listed", "note"],
]


def track_rows(rows: pd.DataFrame, tracks: Mapping[str, Track]) -> dict[str, pd.DataFrame]:
    """The test predictions of each track that the run covers. Without tracks, of each language."""
    test = rows[rows["split"] == "test"]
    if not tracks:
        return {str(code): group for code, group in test[test["serves"]].groupby("language")}
    found = {}
    for name, track in tracks.items():
        if set(track.languages) <= set(test["language"]):
            one_model = track.setting == "multilingual" and POOLED in set(test["model"])
            chosen = test["model"] == POOLED if one_model else test["serves"]
            found[name] = test[chosen & test["language"].isin(track.languages)]
    return found


def leaderboard(
    rows: pd.DataFrame, tracks: Mapping[str, Track], params: EvaluateParams
) -> pd.DataFrame:
    """Each labelled track's score, the official way, beside the published ones."""
    records = []
    for name, group in track_rows(rows, tracks).items():
        if name not in tracks or group["gold"].isna().any():
            continue
        track, clear = tracks[name], scorable(group)
        seed = " ".join(track.languages)  # as in the table of scores
        bootstrap = Bootstrap.of(group["gold"], [group["label"]], params.resamples, seed)
        published = [track.winner_f1, *track.others.values()]
        records.append(
            {
                **{"track": name, "model": " ".join(group["model"].unique())},
                **bootstrap.summary(params.confidence),
                "two_class_f1": official_scores(clear["gold"], clear["label"])["macro_f1"],
                **{"winner": track.winner, "winner_f1": track.winner_f1},
                "baseline_f1": track.others.get("Baseline"),
                "rank": 1 + sum(score > bootstrap.observed[0] for score in published),
                "listed": 1 + len(published),
                "note": "; ".join(_notes(track, group, rows)),
            }
        )
    return pd.DataFrame(records, columns=COLUMNS)


def _notes(track: Track, rows: pd.DataFrame, run: pd.DataFrame) -> Iterator[str]:
    models = set(rows["model"])
    trained_on = set(run["language"][run["model"].isin(models) & ~run["zero_shot"]])
    if track.setting == "monolingual" and trained_on != set(track.languages):
        kind = "zero-shot" if rows["zero_shot"].all() else "pooled"
        yield f"a {kind} model on a monolingual track"
    if len(models) > 1:
        yield "a separate model for each language"
    if track.setting == "zero-shot" and not rows["zero_shot"].all():
        yield "not zero-shot: the model was trained on this language"
    if uncertain := len(rows) - len(scorable(rows)):
        yield f"{uncertain} Uncertain rows count as a third class, as in the official scorer"
