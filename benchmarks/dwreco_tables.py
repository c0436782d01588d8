"""DWReCo's Tables 6 and 7 on the `dwreco-frozen` recipe, and whether augmentation beats noise.

Three sweeps, which resume if interrupted: python benchmarks/dwreco_tables.py [JOBS]
"""

import sys

import pandas as pd

from subjectivity.augment.params import STYLES
from subjectivity.evaluation.comparison import compare
from subjectivity.experiments.queue import run_queued
from subjectivity.experiments.runs import find_run
from subjectivity.experiments.sweeps import Setting, plan_sweep
from subjectivity.files.markup import bounded, markdown

SEEDS = 3
EACH_STYLE = f"augment.style={','.join(STYLES)}"
GRIDS = [
    [],
    ["augment.sampling=under,over", f"{EACH_STYLE},all"],
    ["augment.sampling=over", EACH_STYLE, "augment.rewrites=data/dwreco-chatgpt"],
]


def sentences(setting: Setting) -> list[pd.DataFrame]:
    """The predictions of each seed."""
    return [find_run(name).sentences() for name in setting.runs]


def row(setting: Setting, plain: list[pd.DataFrame]) -> dict[str, object]:
    """A setting's test macro-F1, and its mean gain over no augmentation."""
    augment = next(iter(setting.runs.values())).augment
    differences = compare(plain, sentences(setting), "test", 0.95).differences
    on = augment.sampling != "none"
    return {
        "rewrites": augment.rewrites.rpartition("-")[2] if on else "",
        "sampling": augment.sampling,
        "style": augment.style if on else "",
        **differences.set_index("language")["b"],
        "seed spread": differences["b_spread"].iloc[-1],
        "gain of the mean": bounded(differences, "difference", "+.3f")[-1] if on else "",
    }


plan = [
    setting
    for grid in GRIDS
    for setting in plan_sweep("dwreco-frozen", [*grid, "predict.test=true"], SEEDS)
]
jobs = int(sys.argv[1]) if len(sys.argv) > 1 else 1
run_queued({name: params for setting in plan for name, params in setting.runs.items()}, jobs)
unaugmented = sentences(plan[0])
print(markdown(pd.DataFrame(row(setting, unaugmented) for setting in plan)))
