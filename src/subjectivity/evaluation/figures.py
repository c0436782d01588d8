"""Draws a table with the Vega-Lite chart of its name, the same one that `dvc plots` uses."""

import json
from pathlib import Path
from typing import Any

import pandas as pd
import vl_convert

CHARTS = Path(__file__).with_name("charts")


def draw(chart: str, table: pd.DataFrame) -> str:
    """The chart as SVG."""
    spec = json.loads((CHARTS / f"{chart}.json").read_bytes(), object_hook=_without_revisions)
    spec["data"] = {"values": json.loads(table.assign(rev="").to_json(orient="records"))}
    return str(vl_convert.vegalite_to_svg(spec, allowed_base_urls=[]))


def save_figure(svg: str, stem: Path) -> None:
    """Write a drawn chart as SVG, and as PNG for print. PDF would differ from run to run."""
    stem.parent.mkdir(parents=True, exist_ok=True)
    stem.with_suffix(".svg").write_text(svg, encoding="utf-8")
    stem.with_suffix(".png").write_bytes(vl_convert.svg_to_png(svg, ppi=300))


def _without_revisions(node: dict[str, Any]) -> dict[str, Any]:
    """Charts tell DVC's revisions apart, and one run needs no legend or header for that."""
    if node.get("field") == "rev":
        return node | {key: None for key in ("legend", "header") if key in node}
    return node
