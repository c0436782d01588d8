"""Self-contained HTML pages: all of a run's results, or the errors of any predictions."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from subjectivity.corpus.card import Card
from subjectivity.evaluation import names
from subjectivity.evaluation.agreement import Agreement
from subjectivity.evaluation.analysis import Analysis, analyse_errors
from subjectivity.evaluation.cues import Cues
from subjectivity.evaluation.curves import tradeoffs
from subjectivity.evaluation.drawing import inline_svg
from subjectivity.evaluation.figures import draw_all
from subjectivity.evaluation.params import EvaluateParams
from subjectivity.evaluation.rows import scorable
from subjectivity.evaluation.statements import headline_note
from subjectivity.evaluation.tables import score_table

# For a report outside a project, which has no params.
RESAMPLES, CONFIDENCE, EXAMPLES = 2000, 0.95, 15


@dataclass(frozen=True)
class RunFacts:
    """What a run's report says besides the analysis of its predictions."""

    card: Card
    params: EvaluateParams
    params_file: str
    tuning: str  # what dev chose
    alpha: float | None  # of the corpus's annotators
    agreement: Agreement


def render_report(
    analysis: Analysis,
    tables: Mapping[str, pd.DataFrame],
    figures: Mapping[str, str],
    facts: RunFacts,
) -> str:
    """A run's page. `tables` holds the data of every plot, and `figures` their inline SVG."""
    params = facts.params
    return _render(
        "run",
        **vars(facts),
        title=f"Subjectivity report: {facts.card.name}",
        confidence=params.confidence,
        resamples=params.resamples,
        split=analysis.split,
        seen=analysis.seen,
        view=_view(analysis, tables, figures, params.examples),
        disagreements=_of_each_language(facts.agreement.disagreements, params.examples).to_dict(
            "records"
        ),
    )


def scoring_report(
    rows: pd.DataFrame, title: str, notes: Sequence[str], confidence: float = CONFIDENCE
) -> str:
    """The error report of predictions that come from no pipeline run.

    `rows` has `model`, `language`, `sentence_id`, `sentence`, `gold`, `label`, `probability`,
    `threshold` and `truncated`.
    """
    rows = scorable(rows).assign(split="test", serves=True, zero_shot=False)
    lists, views = Cues.default(), {}
    for model, group in rows.reset_index(drop=True).groupby("model", sort=False):
        analysis = analyse_errors(group, lists, confidence)
        tables = {**analysis.plots, "scores": score_table(group, RESAMPLES, confidence)}
        figures = {name: inline_svg(figure) for name, figure in draw_all(analysis.plots)}
        views[model] = _view(analysis, tables, figures, EXAMPLES)
    return _render(
        "scoring", title=title, notes=notes, views=views, confidence=confidence, resamples=RESAMPLES
    )


def _view(
    analysis: Analysis,
    tables: Mapping[str, pd.DataFrame],
    figures: Mapping[str, str],
    examples: int,
) -> dict[str, Any]:
    """What the templates' shared parts show of one analysis."""
    rows, errors = analysis.rows, analysis.errors
    confident, suspects = _of_each_language(errors, examples), errors[errors["suspect_label"]]
    more_suspects = _of_each_language(suspects.drop(confident.index, errors="ignore"), examples)
    return {
        "tables": {name: table.to_dict("records") for name, table in tables.items()},
        "figures": figures,
        "headline_note": headline_note(rows),
        "languages": set(rows["language"]),
        "tradeoffs": [
            (model, set(group["language"]), tradeoffs(group).to_dict("records"))
            for model, group in rows.groupby("model")
        ],
        "has_threshold": bool(tables["thresholds"]["chosen"].notna().any()),
        "error_count": len(errors),
        "flawless": set(rows["language"]) - set(errors["language"]),
        "confident": confident.to_dict("records"),
        "suspect_count": len(suspects),
        "suspects": more_suspects.to_dict("records"),
    }


def _of_each_language(rows: pd.DataFrame, count: int) -> pd.DataFrame:
    """The first rows of each language in turn: `count` in all, but at least one of each."""
    rows = rows.assign(turn=rows.groupby("language").cumcount()).sort_values("turn", kind="stable")
    chosen = rows.head(max(count, rows["language"].nunique()))
    return chosen.sort_values("language", kind="stable")


def _render(page: str, **values: Any) -> str:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=StrictUndefined,
    )
    environment.filters |= {
        "score": _formatter(".3f"),
        "percent": _formatter(".0%"),
        "thousands": _formatter(","),
        "language": names.language_name,
        "languages": names.language_names,
        "split": names.split_name,
    }
    return environment.get_template(f"{page}.html.jinja").render(values)


def _formatter(spec: str) -> Callable[[float], str]:
    return lambda value: "–" if pd.isna(value) else format(value, spec)
