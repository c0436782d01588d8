"""Make each model's training table."""

import pandas as pd

from subjectivity.augment.augmenter import Augmenter
from subjectivity.augment.summary import summarise
from subjectivity.files.outputs import write_json, write_table
from subjectivity.pipeline import paths
from subjectivity.pipeline.params import load_params
from subjectivity.pipeline.responses import recover_responses

params = load_params()
if params.augment.is_live:
    recover_responses()
train, *held_out = (
    pd.read_parquet(paths.prepared(split)) for split in ("train", "dev", "dev_test", "test")
)
augmenter = Augmenter(train, {name: params.of(name).augment for name in params.models})
tables, rewrites = augmenter.run(pd.concat(held_out)["sentence"], params.preprocess.normalise)

for name, table in tables.items():
    write_table(table, paths.augmented(name))
write_table(rewrites, paths.REWRITES)
write_json(augmenter.responses, paths.RESPONSES)

summary = summarise(rewrites)
write_table(summary[summary["style"] != "all"], paths.plot("rewrites"))
