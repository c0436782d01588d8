"""Score the listed models, analyse their errors, and write the report."""

import json

import pandas as pd

from subjectivity.corpus.card import Card
from subjectivity.corpus.seen import Seen
from subjectivity.evaluation.agreement import Agreement
from subjectivity.evaluation.analysis import analyse
from subjectivity.evaluation.drawing import save_figure
from subjectivity.evaluation.figures import draw_all
from subjectivity.evaluation.report import RunFacts, render_report
from subjectivity.evaluation.rows import join_rows
from subjectivity.evaluation.statements import tuning_note
from subjectivity.evaluation.tables import headlines
from subjectivity.evaluation.tracks import track_rows
from subjectivity.files.outputs import write_json, write_table, write_text
from subjectivity.pipeline import paths
from subjectivity.pipeline.params import load_params
from subjectivity.pipeline.paths import PARAMS

params = load_params()
card = Card.model_validate_json(paths.CARD.read_bytes())
dev, *held_out = (pd.read_parquet(paths.prepared(split)) for split in ("dev", "dev_test", "test"))
rows = join_rows(
    {name: pd.read_parquet(paths.predictions(name)) for name in params.models},
    sentences=pd.concat([dev, *held_out]),
    labels=pd.concat([dev, pd.read_parquet(paths.HELD_OUT_LABELS)]),
    seen=Seen.load(paths.START),
)
analysis = analyse(rows, card, params.evaluate)

write_json(headlines(analysis.plots["scores"], card.name), paths.HEADLINES)
curves = pd.concat(
    pd.read_csv(paths.curve(name), dtype={"member": "str"}).assign(model=name)
    for name in params.models
)
facts = RunFacts(
    card,
    params.evaluate,
    PARAMS.read_text("utf-8"),
    tuning=tuning_note({name: params.of(name) for name in params.models}, curves, rows),
    alpha=json.loads(paths.AGREEMENT.read_bytes())["alpha"],
    agreement=Agreement.of(pd.read_parquet(paths.ANNOTATED)),
)
curves["model"] += ("/" + curves.pop("member")).fillna("")
plots = {**analysis.plots, "training": curves, "agreement": facts.agreement.table}
for name, table in plots.items():
    write_table(table, paths.plot(name))

if not params.preprocess.fold:  # a cross-validation has one report for all of its folds
    for name in ("audit", "rewrites"):
        plots[name] = pd.read_csv(paths.plot(name), keep_default_na=False)
    drawn = {name: save_figure(figure, paths.FIGURES / name) for name, figure in draw_all(plots)}
    write_text(render_report(analysis, plots, drawn, facts), paths.REPORT)
write_table(analysis.errors, paths.ERRORS)
write_table(rows[rows["serves"]], paths.SENTENCES)
for track, group in track_rows(rows, card.tracks).items():
    write_table(group[["sentence_id", "label"]], paths.TRACKS / f"task1_{track}.tsv")
