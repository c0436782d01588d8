"""The record of splits under real DVC."""

import pandas as pd

from subjectivity.files.tables import read_table
from support import tiny
from support.project import Project

LABELS = read_table(tiny.ROOT / "data/supplement/en/train.tsv", ["label"]).drop(columns="article")


def test_dvc_alone_keeps_the_record_and_no_sentence_moves(tmp_path, own_cache):
    def splits_after(rows, *command):
        LABELS.head(rows).to_csv(project.root / "labels.csv", index=False)
        project.dvc(*command, "preprocess")
        names = ("train", "dev", "dev_test", "test")
        tables = [project.table(f"interim/prepared/{name}.parquet") for name in names]
        return pd.concat(tables).set_index("sentence_id")["split"].to_dict()

    project = Project.create(tmp_path / "project", own_cache, "unused")
    project.set({"data": {"source": "labels.csv"}})
    project.git("init", "--quiet")
    before = splits_after(300, "repro")
    project.commit()
    after = splits_after(600, "exp", "run")
    assert len(after) == 600
    assert before.items() <= after.items()
    (experiment,) = project.git("for-each-ref", "--format=%(objectname)", "refs/exps/*/*/*").split()
    assert len(project.git("show", f"{experiment}:splits.lock").splitlines()) == 2 + 600
    assert project.json("interim/agreement.json") == {"alpha": None}
    assert len(list(project.root.glob(".dvc/cache/runs/*/*/*"))) == 4  # fetch and preprocess, twice
