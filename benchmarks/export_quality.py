"""Holds exports against the runs that they came from, on dev-test, which no export has seen.

python benchmarks/export_quality.py DEFAULT_RUN DEFAULT_EXPORT FAST_RUN FAST_EXPORT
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
    rows, detector = find_run(run).sentences().query("split == 'dev_test'"), Detector.load(export)
    judge = DevSet(rows.assign(label=rows["gold"]), np.ones(len(rows)))
    before = (rows["label"] == SUBJ).to_numpy()
    after = detector.probabilities(list(rows["sentence"])) > detector.threshold
    scores = judge.macro_f1(before), judge.macro_f1(after), float(np.mean(before == after))
    return run, str(detector.model.settings.exported), *scores


default, fast = quality(*sys.argv[1:3]), quality(*sys.argv[3:5])
show([default, fast], "run", "precision", "dev-test macro-F1", "exported", "same labels")
change, gap = default[3] - default[2], fast[3] - default[2]
conclude(
    [
        ("default: exported less unexported", change, "within 0.005", abs(change) <= 0.005),
        ("default: same labels", default[4], "at least 0.98", default[4] >= 0.98),
        ("fast, exported, less default", gap, "at least -0.02", gap >= -0.02),
    ]
)
