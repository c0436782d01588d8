"""Holds exports against the runs that they came from, on dev-test without Arabic.

python benchmarks/export_quality.py BASE_RUN BASE_EXPORT FAST_RUN FAST_EXPORT
"""

import sys

import numpy as np
from measuring import conclude, show

from subjectivity import Detector
from subjectivity.corpus.labels import SUBJ
from subjectivity.experiments.runs import find_run
from subjectivity.training.decision import DevSet


def quality(run: str, export: str) -> tuple[str, str, float, float, float]:
    """The export's precision, macro-F1 before and after, and the share of the same labels."""
    rows, detector = find_run(run).sentences(), Detector.load(export)
    rows = rows.query("split == 'dev_test' and language != 'ar'")
    dev_set = DevSet(rows.assign(label=rows["gold"]), np.ones(len(rows)))
    before = (rows["label"] == SUBJ).to_numpy()
    after = detector.probabilities(list(rows["sentence"])) > detector.threshold
    scores = dev_set.macro_f1(before), dev_set.macro_f1(after), float(np.mean(before == after))
    return run, str(detector.model.settings.exported), *scores


base, fast = quality(*sys.argv[1:3]), quality(*sys.argv[3:5])
show([base, fast], "run", "precision", "dev-test macro-F1", "exported", "same labels")
change, gap = base[3] - base[2], fast[3] - base[2]
conclude(
    [
        ("base: exported less unexported", change, "within 0.005", abs(change) <= 0.005),
        ("base: same labels", base[4], "at least 0.98", base[4] >= 0.98),
        ("fast, exported, less base", gap, "at least -0.015", gap >= -0.015),
    ]
)
