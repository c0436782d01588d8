"""Places axes in a figure that is a column wide.

The margins are fixed, since a layout engine would take longer than all the drawing.
"""

import math
import textwrap
from collections.abc import Sequence

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.textpath import text_to_path
from matplotlib.ticker import MaxNLocator

from subjectivity.evaluation.drawing import COLUMN

LINE = 0.155  # inches, as are all sizes here: the height of a line of text
EDGE = 0.12
MARGIN = 0.52  # for an axis's numbers and its label
GAP = 0.14
LABEL_LENGTH = 34  # characters, past which a row's label is wrapped

Ticks = Sequence[tuple[float, str]]
UNIT_TICKS: Ticks = ((0, "0"), (0.5, "0.5"), (1, "1"))


def row_axes(
    figure: Figure, labels: Sequence[str], x_label: str, legend_lines: int, tall: bool = False
) -> Axes:
    """Axes with a named row at 0, 1 and so on from the top, and room for a legend above.

    A `tall` row holds up to three marks, one above the other.
    """
    labels = [textwrap.fill(label, LABEL_LENGTH) for label in labels]
    left = EDGE + max(_width(line) for label in labels for line in label.split("\n"))
    lines = max(1.5 * tall, *(label.count("\n") + 1 for label in labels))
    height = LINE * lines * (len(labels) + 0.4)
    figure.set_figheight(0.4 + height + 0.05 + LINE * legend_lines)
    axes = _axes(figure, left, 0.4, COLUMN - left - EDGE, height)
    axes.set(ylim=(len(labels) - 0.3, -0.7), yticks=[])
    axes.spines["left"].set_visible(False)
    axes.xaxis.set_major_locator(MaxNLocator(int((COLUMN - left) / 0.45), steps=[1, 2, 5, 10]))
    axes.grid(axis="x")
    for row, label in enumerate(labels):  # a text is several times quicker than a tick
        place = axes.get_yaxis_transform()
        axes.text(-0.03, row, label, ha="right", va="center", transform=place, size="small")
    figure.supxlabel(x_label, x=1 - EDGE / COLUMN, ha="right", y=_up(figure, 0.04), size="medium")
    return axes


def grid_axes(
    figure: Figure,
    titles: Sequence[str],
    labels: tuple[str, str],
    ticks: Ticks,
) -> list[Axes]:
    """A panel from 0 to 1 each way for each title. Only the outer ones have ticks."""
    columns = 2 if len(titles) == 4 else min(3, len(titles))
    rows = math.ceil(len(titles) / columns)
    width = (COLUMN - MARGIN - EDGE + GAP) / columns - GAP
    height = min(width, 1.7)
    step = height + LINE + 0.07
    figure.set_figheight(0.4 + rows * step)
    panels = []
    for index, title in enumerate(titles):
        row, column = divmod(index, columns)
        bottom = 0.4 + (rows - 1 - row) * step
        axes = _axes(figure, MARGIN + column * (width + GAP), bottom, width, height)
        axes.set(xlim=(-0.03, 1.03), ylim=(-0.03, 1.03))
        axes.text(0.5, 1.03, title, ha="center", va="bottom", transform=axes.transAxes)
        lowest = index + columns >= len(titles)
        for axis, outer in ((axes.xaxis, lowest), (axes.yaxis, column == 0)):
            axis.set_visible(outer)
            if outer:
                axis.set_ticks([at for at, _ in ticks], [text for _, text in ticks], size="small")
        panels.append(axes)
    middle = (MARGIN + COLUMN - EDGE) / 2 / COLUMN
    figure.supxlabel(labels[0], x=middle, y=_up(figure, 0.04), size="medium")
    figure.supylabel(labels[1], x=0.01, y=_up(figure, 0.3 + rows * step / 2), size="medium")
    return panels


def stacked_axes(figure: Figure, y_labels: Sequence[str], legend_lines: int) -> list[Axes]:
    """Wide axes, one above the other, and room for a legend above."""
    height, count = 0.95, len(y_labels)
    figure.set_figheight(0.4 + count * (height + GAP) + LINE * legend_lines)
    panels = []
    for index, label in enumerate(y_labels):
        bottom = 0.4 + (count - 1 - index) * (height + GAP)
        axes = _axes(figure, MARGIN + 0.1, bottom, COLUMN - MARGIN - 0.1 - EDGE, height)
        axes.set_ylabel(label)
        axes.xaxis.set_visible(index == count - 1)
        axes.yaxis.set_major_locator(MaxNLocator(3, steps=[1, 2, 5, 10]))
        axes.grid(axis="y")
        panels.append(axes)
    return panels


def add_legend(figure: Figure, axes: Axes, columns: int = 3) -> None:
    """Name the labelled marks of the axes, above everything."""
    handles, labels = axes.get_legend_handles_labels()
    style = {"borderaxespad": 0.1, "columnspacing": 1, "handletextpad": 0.4, "fontsize": "small"}
    figure.legend(handles, labels, loc="upper right", ncols=columns, **style)


def _axes(figure: Figure, left: float, bottom: float, width: float, height: float) -> Axes:
    axes = figure.add_axes(
        (left / COLUMN, _up(figure, bottom), width / COLUMN, _up(figure, height))
    )
    axes.set_title("", y=1)  # or else each drawing measures the axes, to place this title
    return axes


def _up(figure: Figure, inches: float) -> float:
    return inches / figure.get_figheight()


def _width(text: str) -> float:
    font = FontProperties(size="small")
    return text_to_path.get_text_width_height_descent(text, font, ismath=False)[0] / 72
