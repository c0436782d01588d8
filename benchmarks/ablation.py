"""What each member of an ensemble adds, on dev-test: python benchmarks/ablation.py RUN.

Each subset gets its own calibration and threshold on dev, and a paired interval against the whole.
"""

import sys

import numpy as np
import pandas as pd
from measuring import show
from sklearn.metrics import roc_auc_score

from subjectivity.corpus.labels import OBJ, SUBJ
from subjectivity.evaluation.comparison import compare
from subjectivity.experiments.stored_models import find_model
from subjectivity.files.markup import bounded
from subjectivity.models.ensemble import Ensemble
from subjectivity.models.model import Model
from subjectivity.pipeline.params import check_params
from subjectivity.training.decision import DevSet
from subjectivity.training.weights import is_overruled, source_weights

folder, run = find_model(sys.argv[1])
model, params = Model.load(folder), check_params(run.params())
whole: Ensemble = model.classifier
rows = run.sentences().query("split != 'test'")
rows = rows[~is_overruled(rows, params.loss)].reset_index(drop=True)
texts = model.normalised(list(rows["sentence"]))
known: dict[str, dict[str, float]] = {name: {} for name in whole.members}


def ask(name: str, numbers: list[int]) -> np.ndarray:
    """A member's log-odds, computed once, in the shards that the predict stage has cached."""
    if not known[name]:
        for _, shard in rows.loc[numbers].groupby(["split", "language"]):
            some = [texts[n] for n in shard.index]
            scores = whole.members[name].classifier.log_odds(some, cache=True)
            known[name].update(zip(some, scores, strict=True))
    return np.array([known[name][texts[n]] for n in numbers])


def labelled(names: list[str]) -> pd.DataFrame:
    """The rows, as the ensemble of some members would label them."""
    log_odds = Ensemble(whole.members, {n: whole.votes[n] for n in names}).combine(texts, ask)
    dev = rows[rows["split"] == "dev"]
    dev_set = DevSet(dev.assign(label=dev["gold"]), source_weights(dev, params.loss))
    decision = dev_set.decide(log_odds[dev.index], params.train)
    called = decision.probability(log_odds) > decision.threshold
    return rows.assign(label=np.where(called, SUBJ, OBJ), probability=log_odds)


members, table = list(whole.votes), []
subsets = {"all": members} | {f"without {n}": [m for m in members if m != n] for n in members}
subsets |= {f"{name} alone": [name] for name in members if not whole.votes[name].languages}
full = labelled(members)
for title, names in subsets.items():
    part = labelled(names)
    mean = compare([full], [part], "dev_test", 0.95).differences.tail(1)
    groups = part.groupby(["split", "language"])
    auc = np.mean([roc_auc_score(g["gold"] == SUBJ, g["probability"]) for _, g in groups])
    table.append((title, mean["b"].item(), *bounded(mean, "difference", "+.3f"), auc))
show(table, "members", "dev-test macro-F1", "against all", "mean AUC, dev and dev-test")
