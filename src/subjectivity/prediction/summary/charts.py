"""The report's figures."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any

from matplotlib.dates import date2num
from matplotlib.ticker import MaxNLocator, PercentFormatter

from subjectivity.evaluation.drawing import ACCENT, INK, inline_svg, new_figure
from subjectivity.prediction.summary.shares import Share

MAX_LABEL = 40  # characters
MAX_TICKS = 4
MAX_DOTS = 40  # periods; with more, only the line is drawn
_DATES = {"year": "%Y", "month": "%b %Y", "week": "%d %b\n%Y", "day": "%d %b\n%Y"}


def ranking(groups: Sequence[tuple[str, Share]], overall: float) -> str:
    """Groups one below another, each with its share and interval, and a line for all of them."""
    with new_figure(0.35 + 0.36 * len(groups)) as figure:
        axes = figure.subplots()
        for row, (name, share) in enumerate(groups):
            axes.hlines(row, share.low, share.high, color=ACCENT, alpha=0.35, linewidth=5)
            axes.plot(share.opinion_share, row, "o", color=ACCENT, markersize=5, clip_on=False)
            above: dict[str, Any] = {"xytext": (0, 6), "textcoords": "offset points"}
            label = name if len(name) <= MAX_LABEL else f"{name[:MAX_LABEL]}…"
            axes.annotate(label, (0, row), **above).set_in_layout(False)
            edge = axes.get_yaxis_transform()
            percent = f"{share.opinion_share:.0%}"
            axes.annotate(percent, (1, row), xycoords=edge, ha="right", weight="bold", **above)
        axes.axvline(overall, color=INK, alpha=0.45, linewidth=0.7, linestyle=(0, (3, 3)))
        axes.set(xlim=(0, _top([s for _, s in groups])), ylim=(len(groups) - 0.6, -0.7), yticks=[])
        axes.xaxis.set(major_locator=_locator(), major_formatter=PercentFormatter(1, 0))
        axes.spines["left"].set_visible(False)
    return inline_svg(figure)


def trends(series: Mapping[str, Mapping[date, Share]], kind: str) -> dict[str, str]:
    """A figure for each series of periods, all on the same scales."""
    days = sorted({day for shares in series.values() for day in shares})
    top = _top([share for shares in series.values() for share in shares.values()])
    first, last = date2num([days[0], days[-1]])
    ticks = [days[0]]
    for day in days:
        if date2num(day) - date2num(ticks[-1]) >= (last - first) / (MAX_TICKS - 0.5):
            ticks.append(day)
    figures = {}
    for name, shares in series.items():
        with new_figure(1.7) as figure:
            axes, x = figure.subplots(), date2num(list(shares))
            lows, highs = [s.low for s in shares.values()], [s.high for s in shares.values()]
            if len(x) > 1:
                axes.fill_between(x, lows, highs, color=ACCENT, alpha=0.16, linewidth=0)
            else:
                axes.vlines(x, lows, highs, color=ACCENT, alpha=0.16, linewidth=6)
            middles = [share.opinion_share for share in shares.values()]
            style = "o-" if len(x) <= MAX_DOTS else "-"
            axes.plot(x, middles, style, color=ACCENT, markersize=3, linewidth=1.3, clip_on=False)
            margin = (last - first) / 25
            axes.set(xlim=(first - margin, last + margin), ylim=(0, top))
            axes.set_xticks(date2num(ticks), [day.strftime(_DATES[kind]) for day in ticks])
            axes.yaxis.set(major_locator=_locator(), major_formatter=PercentFormatter(1, 0))
            axes.grid(axis="y")
            axes.spines["left"].set_visible(False)
            axes.tick_params(axis="y", length=0)
        figures[name] = inline_svg(figure)
    return figures


def _top(shares: Sequence[Share]) -> float:
    return min(1, max(0.05, 1.1 * max(share.high for share in shares)))


def _locator() -> MaxNLocator:
    return MaxNLocator(5, steps=[1, 2, 5, 10])
