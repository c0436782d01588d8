"""Draws each table of `plots/` as the figure of its name."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from itertools import cycle
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.colors import ListedColormap, to_rgba
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter
from numpy.typing import ArrayLike

from subjectivity.corpus.labels import LABELS, OBJ, SUBJ
from subjectivity.corpus.naming import UNKNOWN_LANGUAGE
from subjectivity.evaluation.drawing import ACCENT, INK, PALETTE, new_figure
from subjectivity.evaluation.names import language_name, slice_name, split_name
from subjectivity.evaluation.panels import (
    UNIT_TICKS,
    Ticks,
    add_legend,
    grid_axes,
    row_axes,
    stacked_axes,
)

_SHADES = ListedColormap([to_rgba(ACCENT, alpha) for alpha in np.linspace(0, 0.55, 56)])
_GUIDE: dict[str, Any] = {"color": INK, "alpha": 0.5, "linewidth": 0.7, "linestyle": "--"}


def draw(name: str, table: pd.DataFrame) -> Figure:
    """The figure of a table that has rows."""
    with new_figure(height=1, layout=None) as figure:
        _FIGURES[name](figure, table)
    return figure


def draw_all(tables: Mapping[str, pd.DataFrame]) -> Iterator[tuple[str, Figure]]:
    """The name and figure of each table that has rows, and needs more than a table."""
    for name, table in tables.items():
        if name in _FIGURES and not table.empty:
            yield name, draw(name, table)


def _scores(figure: Figure, table: pd.DataFrame) -> None:
    table = table[table["serves"]]
    if table["language"].nunique() == 2:  # one language is its own mean
        table = table.drop_duplicates("split")
    languages = sorted(set(table["language"]), key=lambda code: (code == "mean", code))
    splits = table.groupby("split", sort=False)
    axes = row_axes(figure, list(map(language_name, languages)), "Macro-F1", 1, splits.ngroups > 1)
    for index, (split, rows) in enumerate(splits):
        last = index == splits.ngroups - 1
        at = rows["language"].map(languages.index) + 0.26 * (index - (splits.ngroups - 1) / 2)
        colour, marker = (ACCENT, "o") if last else [(INK, "s"), (PALETTE[1], "D")][index]
        _intervals(axes, at, rows, "macro_f1", split_name(str(split)), colour, marker)
    add_legend(figure, axes)


def _leaderboard(figure: Figure, table: pd.DataFrame) -> None:
    axes, at = row_axes(figure, list(table["track"]), "Test macro-F1", 1), range(len(table))
    _intervals(axes, at, table, "macro_f1", "Ours")
    _marks(axes, table["winner_f1"], at, "Winner", "D")
    _marks(axes, table["baseline_f1"].astype(float), at, "Baseline", "v")
    add_legend(figure, axes)


def _confusion(figure: Figure, table: pd.DataFrame) -> None:
    centres = (0.25, 0.75)
    ticks = list(zip(centres, LABELS, strict=True))
    for axes, rows in _by_language(figure, table, ("Predicted", "Actual"), ticks=ticks):
        pairs = Counter(zip(rows["actual"], rows["predicted"], strict=True))
        counts = np.array([[pairs[actual, called] for called in LABELS] for actual in LABELS])
        shares = counts / counts.sum(1, keepdims=True).clip(1)
        axes.pcolor([0, 0.5, 1], [0, 0.5, 1], shares, cmap=_SHADES, vmin=0, vmax=1)
        for (row, column), count in np.ndenumerate(counts):
            axes.text(centres[column], centres[row], f"{count:,}", ha="center", va="center")
        axes.set(xlim=(0, 1), ylim=(1, 0))
        axes.spines[:].set_visible(True)


def _precision_recall(figure: Figure, table: pd.DataFrame) -> None:
    for axes, rows in _by_language(figure, table, ("Recall of SUBJ", "Precision of SUBJ")):
        axes.plot([0, 1], [rows["chance"].iloc[0]] * 2, **_GUIDE)
        axes.plot(rows["recall"], rows["precision"], color=ACCENT, marker="." * (len(rows) == 1))


def _thresholds(figure: Figure, table: pd.DataFrame) -> None:
    for axes, rows in _by_language(figure, table, ("Threshold", "Macro-F1")):
        axes.plot([rows["chosen"].iloc[0]] * 2, [0, 1], **_GUIDE)
        axes.plot(rows["threshold"], rows["macro_f1"], color=ACCENT)


def _reliability(figure: Figure, table: pd.DataFrame) -> None:
    for axes, rows in _by_language(figure, table, ("Probability of SUBJ", "Share that is SUBJ")):
        points = rows["probability"], rows["observed"]
        axes.plot([0, 1], [0, 1], **_GUIDE)
        axes.plot(*points, color=ACCENT, linewidth=0.6)
        areas = 30 * rows["sentences"] / rows["sentences"].max()
        axes.scatter(*points, areas, color=ACCENT, linewidths=0, clip_on=False)
        axes.text(0.02, 1, f"ECE {rows['calibration_error'].iloc[0]:.2f}", va="top", size="small")


def _slices(figure: Figure, table: pd.DataFrame) -> None:
    labels = [
        f"{slice_name(kind, name)} ({size:,})"
        for kind, name, size in table[["kind", "slice", "sentences"]].to_numpy()
    ]
    axes, at = row_axes(figure, labels, "Error rate", 1), range(len(table))
    _intervals(axes, at, table, "error_rate", "The slice")
    _marks(axes, table["rest_error_rate"], at, "The rest", "|")
    axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    add_legend(figure, axes)


def _cues(figure: Figure, table: pd.DataFrame) -> None:
    sums = table.groupby("cue", sort=False)[
        ["sentences", "of_sentences", "errors", "of_errors"]
    ].sum()
    axes, at = row_axes(figure, list(sums.index), "Share that holds the cue", 1), range(len(sums))
    axes.barh(at, sums["errors"] / sums["of_errors"].clip(1), 0.7, color=ACCENT, label="Errors")
    _marks(axes, sums["sentences"] / sums["of_sentences"], at, "All sentences", "|")
    axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    add_legend(figure, axes)


def _categories(figure: Figure, table: pd.DataFrame) -> None:
    counts = table.pivot_table("errors", "category", "language", "sum", fill_value=0)
    _stacked_bars(figure, counts.rename(columns=language_name), "Errors")


def _audit(figure: Figure, table: pd.DataFrame) -> None:
    counts = table.groupby("split", sort=False)[[SUBJ, OBJ]].sum()
    _stacked_bars(figure, counts.rename(index=split_name), "Sentences")


def _rewrites(figure: Figure, table: pd.DataFrame) -> None:
    counts = table.set_index("style").drop(columns=["rejected", "repetition"])
    counts = counts.loc[:, counts.any() | (counts.columns == "kept")]
    _stacked_bars(figure, counts.rename(columns=lambda name: name.replace("_", " ")), "Rewrites")


def _training(figure: Figure, table: pd.DataFrame) -> None:
    measures = {"train_loss": "Train loss", "dev_loss": "Dev loss", "dev_f1": "Dev macro-F1"}
    models = table.groupby("model", sort=False)
    panels = stacked_axes(figure, list(measures.values()), math.ceil(models.ngroups / 2))
    for axes, measure in zip(panels, measures, strict=True):
        for (model, rows), colour, marker in zip(models, cycle(PALETTE), cycle("osD^v")):
            axes.plot(rows["epoch"], rows[measure], color=colour, marker=marker, label=model)
        axes.set_xlim(0.7, table["epoch"].max() + 0.3)
    axes.set_xlabel("Epoch")
    axes.xaxis.set_major_locator(MaxNLocator(6, integer=True, min_n_ticks=1))
    add_legend(figure, axes, 2)


def _sweep(figure: Figure, table: pd.DataFrame) -> None:
    settings, splits = list(table["setting"].unique()), table.groupby("split", sort=False)
    x_label = "Macro-F1: seeds, mean and standard deviation"
    axes = row_axes(figure, settings, x_label, 1, splits.ngroups > 1)
    for index, (split, rows) in enumerate(splits):
        shift, colour = 0.26 * (index - (splits.ngroups - 1) / 2), PALETTE[index]
        at = rows["setting"].map(settings.index) + shift
        seeds = rows["macro_f1"].groupby(at)
        mean, spread = seeds.mean(), seeds.std().fillna(0)
        means = pd.DataFrame({"mean": mean, "low": mean - spread, "high": mean + spread})
        _intervals(axes, means.index, means, "mean", split_name(str(split)), colour, "osD"[index])
        axes.plot(rows["macro_f1"], at, "|", color=colour, markersize=5)
    add_legend(figure, axes)


def _by_language(
    figure: Figure, table: pd.DataFrame, labels: tuple[str, str], ticks: Ticks = UNIT_TICKS
) -> Iterator[tuple[Axes, pd.DataFrame]]:
    groups = {language_name(str(code)): rows for code, rows in table.groupby("language")}
    titles = [""] if set(table["language"]) == {UNKNOWN_LANGUAGE} else list(groups)
    return zip(grid_axes(figure, titles, labels, ticks), groups.values(), strict=True)


def _intervals(
    axes: Axes,
    at: ArrayLike,
    table: pd.DataFrame,
    column: str,
    label: str,
    colour: str = ACCENT,
    marker: str = "o",
) -> None:
    axes.hlines(at, table["low"], table["high"], color=colour, linewidth=1)
    axes.plot(table[column], at, marker, color=colour, label=label)


def _marks(axes: Axes, values: ArrayLike, at: ArrayLike, label: str, marker: str) -> None:
    size = 7 if marker == "|" else 4
    axes.plot(values, at, marker, color=INK, fillstyle="none", markersize=size, label=label)


def _stacked_bars(figure: Figure, counts: pd.DataFrame, x_label: str) -> None:
    axes = row_axes(figure, list(counts.index), x_label, math.ceil(counts.shape[1] / 3))
    starts = counts.cumsum(axis="columns") - counts
    for name, colour in zip(counts, cycle(PALETTE)):
        axes.barh(range(len(counts)), counts[name], 0.7, starts[name], color=colour, label=name)
    axes.xaxis.set_major_locator(MaxNLocator(4, integer=True, steps=[1, 2, 5, 10]))
    add_legend(figure, axes)


_FIGURES: dict[str, Callable[[Figure, pd.DataFrame], None]] = {
    "scores": _scores,
    "leaderboard": _leaderboard,
    "confusion": _confusion,
    "precision_recall": _precision_recall,
    "thresholds": _thresholds,
    "reliability": _reliability,
    "slices": _slices,
    "cues": _cues,
    "categories": _categories,
    "audit": _audit,
    "rewrites": _rewrites,
    "training": _training,
    "sweep": _sweep,
}
