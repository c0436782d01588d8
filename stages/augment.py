"""Make each model's training table."""

import pandas as pd

from subjectivity.augment.augmenter import Augmenter
from subjectivity.augment.summary import summarise
from subjectivity.outputs import write_json, write_table
from subjectivity.runs.params import load_params
from subjectivity.runs.responses import RESPONSES, recover_responses

params = load_params()
if params.augment.generator != "stored":
    recover_responses()
train, *held_out = (
    pd.read_parquet(f"interim/prepared/{split}.parquet")
    for split in ("train", "dev", "dev_test", "test")
)
augmenter = Augmenter(train, {name: params.of(name).augment for name in params.models})
tables, rewrites = augmenter.run(pd.concat(held_out)["sentence"], params.preprocess.normalise)

for name, table in tables.items():
    write_table(table, f"interim/augmented/{name}.parquet")
write_table(rewrites, "interim/rewrites.parquet")
write_json(augmenter.responses, RESPONSES)

summary = summarise(rewrites)
write_table(summary[summary["style"] != "all"], "plots/rewrites.csv")
for style, row in (
    summary.set_index("style")[["kept", "rejected", "repetition"]].to_dict("index").items()
):
    write_json(row, f"metrics/rewrites/{style}.json")
