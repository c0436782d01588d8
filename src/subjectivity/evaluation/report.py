"""One self-contained HTML page with all of a run's results."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import pandas as pd
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from subjectivity.corpus.card import Card
from subjectivity.evaluation.analysis import Analysis
from subjectivity.evaluation.params import EvaluateParams


def render_report(
    analysis: Analysis,
    tables: Mapping[str, pd.DataFrame],
    figures: Mapping[str, str],
    card: Card,
    params: EvaluateParams,
    params_file: str,
) -> str:
    """The page. `tables` holds the data of every plot, and `figures` the SVG of each."""
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent), autoescape=True, undefined=StrictUndefined
    )
    environment.filters |= {"score": _formatter(".3f"), "percent": _formatter(".0%")}
    errors = analysis.errors
    suspects = errors[errors["suspect_label"]]
    # Round robin, since one noisy language would otherwise fill the list.
    turn = suspects.groupby("language").cumcount().sort_values(kind="stable")
    return environment.get_template("report.html.jinja").render(
        card=card,
        params=params,
        params_file=params_file,
        split=analysis.split,
        seen=analysis.seen,
        tables={name: table.to_dict("records") for name, table in tables.items()},
        figures=figures,
        error_count=len(errors),
        confident=errors.head(params.examples).to_dict("records"),
        suspect_count=len(suspects),
        suspects=suspects.loc[turn.index[: params.examples]].to_dict("records"),
    )


def _formatter(spec: str) -> Any:
    return lambda value: "–" if pd.isna(value) else format(value, spec)
