"""Score the listed models, analyse their errors, and write the report."""

from pathlib import Path

import pandas as pd

from subjectivity.corpus.card import Card
from subjectivity.evaluation.analysis import analyse
from subjectivity.evaluation.figures import draw, save_figure
from subjectivity.evaluation.report import render_report
from subjectivity.evaluation.rows import join_rows
from subjectivity.evaluation.tables import headlines
from subjectivity.evaluation.tracks import track_rows
from subjectivity.outputs import write_json, write_table, write_text
from subjectivity.runs.params import PARAMS, load_params

params = load_params()
card = Card.model_validate_json(Path("interim/card.json").read_bytes())
dev, *held_out = (
    pd.read_parquet(f"interim/prepared/{split}.parquet") for split in ("dev", "dev_test", "test")
)
rows = join_rows(
    {name: pd.read_parquet(f"predictions/{name}.parquet") for name in params.models},
    sentences=pd.concat([dev, *held_out]),
    labels=pd.concat([dev, pd.read_parquet("interim/held_out_labels.parquet")]),
)
analysis = analyse(rows, card, params.evaluate)

for name, figures in headlines(analysis.plots["scores"], card.name).items():
    write_json(figures, f"metrics/scores/{name}.json")
curves = pd.concat(pd.read_csv(f"interim/curves/{n}.csv").assign(model=n) for n in params.models)
curves["model"] += ("/" + curves.pop("member").astype("str")).fillna("")
plots = {**analysis.plots, "training": curves}
for name, table in plots.items():
    write_table(table, f"plots/{name}.csv")

for name in ("audit", "rewrites"):
    plots[name] = pd.read_csv(f"plots/{name}.csv", keep_default_na=False)
drawn = {name: draw(name, table) for name, table in plots.items() if not table.empty}
for name, svg in drawn.items():
    save_figure(svg, Path("reports/figures", name))
page = render_report(analysis, plots, drawn, card, params.evaluate, PARAMS.read_text("utf-8"))
write_text(page, "reports/report.html")
write_table(analysis.errors, "reports/errors.parquet")
write_table(rows[rows["serves"]], "reports/sentences.parquet")
for track, group in track_rows(rows, card.tracks).items():
    write_table(group[["sentence_id", "label"]], f"reports/tracks/task1_{track}.tsv")
