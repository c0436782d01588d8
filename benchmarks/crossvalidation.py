"""Times five folds beside one run, both from a cold cache, on the supplement's 800 English labels.

Run it from the project's top folder on an idle machine: python benchmarks/crossvalidation.py
"""

import json

from measuring import conclude, measure, scratch_project, show

CHANGES = {"data.source": "data/supplement/en/train.tsv", "data.extra": []}
SETTINGS = [f"--set-param={key}={value}" for key, value in CHANGES.items()]

if __name__ == "__main__":
    with scratch_project("starter", CHANGES):
        one = measure("subjectivity", "run", "starter", *SETTINGS)
    with scratch_project("starter", CHANGES):
        five = measure("subjectivity", "crossvalidate", "starter", *SETTINGS, "--json")

    scores, ratio = json.loads(five.output), five.seconds / one.seconds
    show([("one run", one.seconds), ("five folds", five.seconds)], "command", "seconds")
    columns = ["rows", "macro_f1", "low", "high"]
    show([[scores[column] for column in columns]], *columns)
    conclude([("five folds' time over one run's", ratio, "at most 3", ratio <= 3)])
