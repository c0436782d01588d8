import json

import pandas as pd
import pytest

from subjectivity.experiments import runs


def test_a_pattern_stands_for_whole_cross_validations(monkeypatch):
    wholes = ["seed0-00000000", "seed1-11111111"]
    names = [f"{whole}-fold{n}of2" for whole in wholes for n in "12"]
    monkeypatch.setattr(runs, "experiments", lambda: {name: name for name in names})
    seeds, (fold,) = runs.find_groups("seed*", names[0])
    assert [(one.name, len(one.runs)) for one in seeds] == [(whole, 2) for whole in wholes]
    assert fold.commit == names[0]


def test_cross_validations_with_other_folds_are_paired_row_by_row(cli, tmp_path, monkeypatch):
    rows = pd.DataFrame({"sentence": [f"S {n}." for n in range(60)], "gold": ["OBJ", "SUBJ"] * 30})
    rows = rows.assign(language="en", sentence_id="repeated", split="dev_test", probability=0.5)
    folds = {f"a-00000000-fold{n + 1}of2": rows[n::2].assign(label="OBJ") for n in range(2)}
    right = rows.assign(label=rows["gold"], probability=0.9)
    folds |= {f"b-11111111-fold{n + 1}of3": right[n::3] for n in range(3)}

    def sentences(run):
        return pd.concat([rows.assign(split="dev", label="SUBJ"), folds[run.name]])

    def params(run):
        return {"preprocess": {"fold": {"number": int(run.name[-4]), "of": int(run.name[-1])}}}

    monkeypatch.setattr(runs, "experiments", lambda: {name: name for name in folds})
    monkeypatch.setattr(runs.Run, "sentences", sentences)
    monkeypatch.setattr(runs.Run, "params", params)
    (tmp_path / "stages").mkdir()
    (tmp_path / "dvc.yaml").touch()
    found = json.loads(cli("compare", "a", "b", "--json"))
    mean = found["differences"][-1]
    assert (found["split"], mean["sentences"], len(found["flips"])) == ("out_of_fold", 60, 30)
    assert 0 < mean["low"] < mean["difference"] == pytest.approx(2 / 3)
    assert found["params"] == [{"param": "preprocess.fold.of", "A": "2", "B": "3"}]
