"""Made-up predictions, and a run's tables and report from them."""

import numpy as np
import pandas as pd

from subjectivity.corpus.audit import audit
from subjectivity.corpus.card import Card, Track
from subjectivity.corpus.seen import Seen
from subjectivity.evaluation.agreement import Agreement
from subjectivity.evaluation.analysis import analyse
from subjectivity.evaluation.report import RunFacts, render_report
from subjectivity.evaluation.rows import KEYS, join_rows
from support import tiny

TRACK = Track(setting="monolingual", languages=["en"], winner="A team", winner_f1=0.8, others={})
CARD = Card(name="made up", tracks={"mono_english": TRACK})
CURVES = pd.DataFrame(
    {"epoch": [1, 2], "train_loss": [0.6, 0.4], "dev_loss": [0.5, 0.4], "dev_f1": [0.7, 0.8]}
).assign(model="pooled")


def sentences(skills, splits=("dev", "dev_test", "test"), size=60):
    """`skills` is how far apart each language's labels are, in log-odds with a spread of 1."""
    rows = pd.MultiIndex.from_product([splits, skills, map(str, range(size))], names=KEYS)
    rows = rows.to_frame(index=False).assign(corpus="source")
    is_subj = rows.index % 3 == 0
    noise = np.random.default_rng(0).normal(size=len(rows))
    log_odds = noise + (is_subj - 0.5) * rows["language"].map(skills)
    return rows.assign(
        sentence=[f"Is sentence {n} perhaps “true”{'?.'[n % 2]}" for n in rows.index],
        label=np.where(is_subj, "SUBJ", "OBJ"),
        probability=1 / (1 + np.exp(-log_odds)),
    )


def joined(sentences, models=("pooled",), seen=()):
    predictions = sentences[[*KEYS, "probability"]].assign(
        label=np.where(sentences["probability"] > 0.5, "SUBJ", "OBJ"),
        zero_shot=sentences["language"].isin(["fr", "el", "pl", "ro", "uk"]),
        **{"threshold": 0.5, "truncated": False},
    )
    return join_rows(dict.fromkeys(models, predictions), sentences, sentences, Seen.of(seen))


def report(sentences, draw=lambda tables: {}, alpha=None, annotated=False, **joining):
    """The page. `draw` gives the figures of its tables. Annotated rows score as the model does."""
    params = tiny.params({"evaluate": {"resamples": 100, "examples": 2}}).evaluate
    analysis = analyse(joined(sentences, **joining), CARD, params)
    scored = sentences.rename(columns={"probability": "soft_label"})
    agreement = Agreement.of(scored if annotated else scored[:0])
    tables = {"training": CURVES, "agreement": agreement.table, "audit": audit(sentences)}
    tables |= analysis.plots
    facts = RunFacts(
        CARD, params, (tiny.ROOT / "params.yaml").read_text("utf-8"), "", alpha, agreement
    )
    return render_report(analysis, tables, draw(tables), facts)
