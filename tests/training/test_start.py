"""Going on from a trained model, and what a model records of its sentences."""

import numpy as np
import pandas as pd
import pytest

from subjectivity.errors import UserError
from subjectivity.models.model import Model
from subjectivity.training.decision import DevSet
from support import tiny

QUICK = {"model": {"kind": "cnn"}, "train": {"epochs": 1, "allow_collapse": True}}


def test_a_model_knows_its_sentences_and_its_forebears_without_quoting_them(backbone, tmp_path):
    train, dev = tiny.splits()["train"], tiny.splits()["dev"]
    first, rest = pd.concat([train[:100], dev[:5]]), train[100:]
    tiny.train(backbone, QUICK, first)[0].save(tmp_path / "first")
    tiny.train(backbone, QUICK, rest, start=tmp_path / "first")[0].save(tmp_path / "second")

    seen = Model.load(tmp_path / "second").seen
    assert seen.contains(train["sentence"].str.lower()).all()
    assert seen.contains(dev["sentence"]).tolist() == [True] * 5 + [False] * (len(dev) - 5)
    assert (tmp_path / "second/seen.bin").stat().st_size == 8 * (len(train) + 5)


def test_a_start_that_learnt_all_of_dev_is_refused(backbone, tmp_path):
    tiny.train(backbone, QUICK, tiny.splits()["dev"])[0].save(tmp_path)
    with pytest.raises(UserError, match="trained on 36 of the 36 dev sentences"):
        tiny.train(backbone, QUICK, start=tmp_path)


def test_two_stray_dev_rows_do_not_move_the_threshold():
    log_odds = np.append(np.linspace(-5, 5, 100), [3.9, 4.1])
    is_subj = np.append(log_odds[:100] > 0, [False, True])
    rows = pd.DataFrame({"language": ["en"] * 100 + ["fr"] * 2})
    rows["label"] = np.where(is_subj, "SUBJ", "OBJ")
    assert DevSet(rows, np.ones(102)).best_cut(log_odds) == pytest.approx(0, abs=0.2)
