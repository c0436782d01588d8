"""Where a table starts, among the titles and notes at the top of a file."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from subjectivity.errors import UserError
from subjectivity.files.columns import ALIASES, Cells, Columns, are_names, prose_column

Grid = dict[int, Cells]  # the first rows, by their lines


class Start(NamedTuple):
    """A table's first row."""

    line: int
    grid: int
    cells: Cells
    made_header: list[str] | None = None  # if that row is data


def find_start(grids: Sequence[Grid], columns: Columns) -> Start:
    """The start of the table in one of `grids`, which are the ways to split a file's top.

    A header that names none of our columns is returned too, so that an error can list its own.
    """
    filled = [
        [Start(line, n, cells) for line, cells in grid.items() if _width(cells)]
        for n, grid in enumerate(grids)
    ]
    if not any(filled):
        raise UserError("the file is empty.")
    bodies = sorted(filter(None, map(_body, filled)), key=_regularity, reverse=True)
    foreign = next((body[0] for body in bodies if are_names(body[0].cells)), None)
    candidates = sorted(
        row
        for rows in filled
        for row in rows
        if columns.count_in(row.cells)
        and not _is_data(row, rows, columns)
        and not (foreign and foreign.line < row.line - 1 and len(row.cells) == 1)  # in a long cell
    )
    if candidates:
        return _best(candidates, columns)
    for body in bodies:
        above = (row for row in filled[body[0].grid] if row.line < body[0].line)
        header = _made_header(body, columns)
        if header and all(are_names(row.cells) for row in above):
            return body[0]._replace(made_header=header)
    first = min(row for rows in filled for row in rows)
    if foreign or (not bodies and are_names(first.cells)):
        return foreign or first
    wanted = columns.called([*columns.required, *columns.expected])
    raise UserError(f"found no header row. Add a first line that names the columns {wanted}.")


def _best(candidates: Sequence[Start], columns: Columns) -> Start:
    """The first candidate that names the most columns, unless that is a title.

    A title is told from the header by its width, which the rows of data share.
    """

    def known(row: Start) -> int:
        return len({*columns.names(row.cells)} & {*ALIASES})

    most = max(columns.count_in(row.cells) for row in candidates)
    first, *later = (row for row in candidates if columns.count_in(row.cells) == most)
    width = _width(first.cells)
    for row in later:
        better = known(row) > known(first) or (width == 1 and are_names(row.cells))
        if better and _width(row.cells) != width:
            return row
    return first


def _is_data(row: Start, rows: Sequence[Start], columns: Columns) -> bool:
    """Whether a row names a column only by chance, as a category that is called `text` does."""
    if columns.count_in(row.cells) > 1 or len(row.cells) == 1:
        return False
    place = next(n for n, cell in enumerate(row.cells) if columns.count_in([cell]))
    others = [other for other in rows if other.cells != row.cells]
    signs = [
        not are_names(row.cells) or any(map(columns.is_label, row.cells)),
        any(other.line < row.line and _width(other.cells) == _width(row.cells) for other in others),
        any(other.cells[place : place + 1] == row.cells[place : place + 1] for other in others),
    ]
    return sum(signs) > 1


def _body(rows: Sequence[Start]) -> Sequence[Start]:
    """The rows from the first one of the usual width on, if that is two cells or more."""
    widths = [_width(row.cells) for row in rows]
    usual = max(Counter(widths).items(), key=lambda item: item[::-1], default=(0, 0))[0]
    return rows[next(n for n, width in enumerate(widths) if width >= usual) :] if usual > 1 else []


def _regularity(body: Sequence[Start]) -> float:
    return sum(len(row.cells) == len(body[0].cells) for row in body) / (len(body) + 1)


def _made_header(body: Sequence[Start], columns: Columns) -> list[str] | None:
    """Names for a table whose first row is data: one column is prose, and one is labels."""
    first, *others = rows = [row.cells for row in body]
    text, label = prose_column(rows), columns.label_column(rows)
    if text is None or label is None or text == label or max(text, label) >= len(first):
        return None
    recurs = any(cells[label : label + 1] == first[label : label + 1] for cells in others)
    if not columns.is_label(first[label]) or (are_names([first[text]]) and not recurs):
        return None
    known = {text: columns.called(["sentence"]), label: columns.called(["label"])}
    return [known.get(n, f"column_{n + 1}") for n in range(len(first))]


def _width(cells: Cells) -> int:
    return max((n for n, cell in enumerate(cells, 1) if cell.strip()), default=0)
