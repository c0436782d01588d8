"""The frozen layers' work is shared between the folds of a cross-validation."""

import csv

import pandas as pd

from subjectivity.corpus.extras import open_extra, with_extras
from subjectivity.corpus.folds import in_fold, read_unsplit
from subjectivity.corpus.params import Fold
from subjectivity.corpus.prepare import prepare
from subjectivity.corpus.sources import open_corpus
from subjectivity.models import encoder
from subjectivity.pipeline.jobs import job_of
from subjectivity.training.fit import fit
from subjectivity.training.job import Data
from support import tiny


def test_later_folds_compute_no_frozen_layer(backbone, tmp_path, monkeypatch):
    table = pd.read_csv(
        tiny.ROOT / "data/supplement/en/train.tsv", sep="\t", quoting=csv.QUOTE_NONE
    )[:240]
    table.loc[::30, "sentence"] = "Sign up for our newsletter."
    table.loc[5::50, "label"] = "Uncertain"
    table.loc[1, "sentence"] = "the long " * 100
    table.to_csv(tmp_path / "en.csv", index=False)
    changes = {"data": {"source": str(tmp_path / "en.csv")}, "train": {"epochs": 1}}
    params = tiny.params(tiny.tiny_settings(backbone), changes, {"train": {"allow_collapse": True}})
    extras = {"extra": open_extra(str(tiny.STARTER / "en/train.tsv"))}
    unsplit = read_unsplit(open_corpus(params.data), params.data)
    computed, map_batches = [], encoder.map_batches

    def counted(function, examples, *more):
        if more[-1] == "Frozen layers":
            computed[-1] += [len(example.ids) for example in examples]
        return map_batches(function, examples, *more)

    monkeypatch.setattr(encoder, "map_batches", counted)
    for number in (1, 2, 3):
        computed.append([])
        own = in_fold(unsplit, params.data, Fold(number=number, of=3))
        splits = prepare(with_extras(own, extras, params.data), params.preprocess)
        model, _ = fit(Data(splits["train"], splits["train"], splits["dev"]), job_of(params))
        model.predict_corpus(pd.concat([splits["dev"], splits["dev_test"]], ignore_index=True))

    first, *later = computed
    assert len(first) > 300
    # Training reads the start of the long sentence, and prediction its two windows.
    assert all(length > 100 for lengths in later for length in lengths)
    assert sum(length > 100 for lengths in computed for length in lengths) == 3
