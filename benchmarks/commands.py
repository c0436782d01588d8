"""Times the commands that no other benchmark does, on a small and a large input.

python benchmarks/commands.py RUN EXPORT

RUN is an experiment on CheckThat! 2025, and EXPORT an export's folder. The peer is a process that
only reads the large table with pandas.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd
from measuring import measure, show

from subjectivity.corpus.extras import open_extra
from subjectivity.corpus.params import DataParams

SMALL, LARGE = 300, 100_000  # rows

if __name__ == "__main__":
    run, export = sys.argv[1:]
    data = DataParams(source="data/supplement", languages="all")
    rows = open_extra(data.source).read(data)[["language", "sentence", "label"]]
    rows = rows.sample(LARGE, replace=True, random_state=0, ignore_index=True)
    rows["sentence"] += pd.Series(rows.index).map(" ({})".format)
    with TemporaryDirectory() as scratch:
        small, large = Path(scratch, "small.csv"), Path(scratch, "large.csv")
        rows.head(SMALL).to_csv(small, index=False)
        rows.assign(prediction="OBJ").to_csv(large, index=False)
        commands = {
            "predict --text": ["predict", "-m", run, "--text", "One. And another."],
            "predict --text, exported": ["predict", "-m", export, "--text", "One. And another."],
            "compare": ["compare", run, run],
            "labels export, small": [
                "labels",
                "export",
                small,
                "-m",
                export,
                "-o",
                f"{small}.xlsx",
            ],
        }
        for size, file in {"small": small, "large": large}.items():
            commands[f"inspect, {size}"] = ["inspect", file]
            commands[f"score, {size}"] = ["score", file, file]
            commands[f"init, {size}"] = ["init", Path(scratch, size), "--data", file]
        peer = measure("python", "-c", f"import pandas; pandas.read_csv({str(large)!r})")
        costs = {name: measure("subjectivity", *command) for name, command in commands.items()}
    table = [(n, c.seconds, c.seconds / peer.seconds, c.gigabytes) for n, c in costs.items()]
    show(table, "command", "seconds", "over the peer", "peak GB")
