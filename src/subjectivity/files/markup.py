"""Tables as Markdown and LaTeX, in which text stays text."""

import re

import pandas as pd

_LATEX = str.maketrans(
    {character: f"\\{character}" for character in "&%$#_{}"}
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
    | {"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}", "±": r"$\pm$"}
    | {"[": "{[}", "]": "{]}"}
)


def as_text(table: pd.DataFrame) -> list[list[str]]:
    """The header and the rows: numbers with three decimals, and no control characters."""

    def text(cell: object) -> str:
        if isinstance(cell, float):
            return "" if pd.isna(cell) else f"{cell:.3f}"
        return re.sub(r"[\s\x00-\x1f\x7f-\x9f]+", " ", str(cell))

    return [[text(cell) for cell in row] for row in [table.columns, *table.itertuples(index=False)]]


def bounded(table: pd.DataFrame, column: str = "macro_f1", spec: str = ".3f") -> list[str]:
    """Each value with its `low` and `high` end."""
    rows = table[[column, "low", "high"]].itertuples(index=False)
    return [f"{value:{spec}} ({low:{spec}} to {high:{spec}})" for value, low, high in rows]


def with_spread(mean: float, spread: float) -> str:
    """A mean with its standard deviation, if it has one."""
    return f"{mean:.3f}" if pd.isna(spread) else f"{mean:.3f} ± {spread:.3f}"


def markdown(table: pd.DataFrame) -> str:
    """A pipe table."""
    special = re.compile(r"[\\|*`<\[&]|\b_|_\b")
    header, *rows = [[special.sub(r"\\\g<0>", cell) for cell in row] for row in as_text(table)]
    return "\n".join(f"| {' | '.join(row)} |" for row in [header, ["---"] * len(header), *rows])


def latex(table: pd.DataFrame) -> str:
    """A tabular for the booktabs package."""
    header, *rows = [
        " & ".join(c.translate(_LATEX) for c in row) + r" \\" for row in as_text(table)
    ]
    align = "".join("r" if pd.api.types.is_numeric_dtype(kind) else "l" for kind in table.dtypes)
    lines = [rf"\begin{{tabular}}{{{align}}}", r"\toprule", header, r"\midrule", *rows]
    return "\n".join([*lines, r"\bottomrule", r"\end{tabular}"])
