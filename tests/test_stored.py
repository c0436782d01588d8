"""What users stored with a release opens in every later one. Never regenerate tests/stored."""

import json
import shutil
from contextlib import chdir
from pathlib import Path

import pandas as pd
import pytest

from subjectivity import Detector
from subjectivity.augment.generator import Request
from subjectivity.augment.live import LiveGenerator
from subjectivity.augment.params import STYLES
from subjectivity.augment.prompts import Prompts
from subjectivity.corpus.metrics import official_scores
from subjectivity.corpus.naming import SPLITS
from subjectivity.experiments.recipes import resolve
from subjectivity.experiments.runs import find_run
from subjectivity.experiments.submissions import list_submissions
from subjectivity.llm.api import ChatApi
from subjectivity.llm.replies import Reply
from subjectivity.models.model import Model
from subjectivity.pipeline import paths
from support import tiny
from support.project import unpack_old_project

STORED = tiny.ROOT / "tests/stored"
SENTENCES = ["What a farce this is!", "The minister said no."]


def test_a_model_of_format_1(monkeypatch):
    monkeypatch.chdir(STORED)
    table = Model.load("model-format-1").predict(SENTENCES)
    assert table["probability"].tolist() == pytest.approx([0.70304, 0.37169], abs=1e-4)


def test_a_model_of_format_2(monkeypatch):
    monkeypatch.chdir(STORED)
    table = Model.load("model-format-2").predict(SENTENCES)
    assert table["probability"].tolist() == pytest.approx([0.95530, 0.69216], abs=1e-4)


def test_an_export_of_format_2():
    found = Detector.load(STORED / "export-format-2").probabilities(SENTENCES)
    # Processors differ in how they round int8 activations.
    assert list(found) == pytest.approx([0.95634, 0.68686], abs=5e-3)


def test_a_low_rank_model_of_format_3_and_its_export(monkeypatch):
    monkeypatch.chdir(STORED)
    model, exported = Model.load("model-format-3"), Detector.load("export-format-3")
    assert list(model.predict(SENTENCES)["probability"]) == pytest.approx(
        [0.33388, 0.16563], abs=1e-4
    )
    assert list(exported.probabilities(SENTENCES)) == pytest.approx([0.33473, 0.16609], abs=1e-2)
    learnt = "The minimum wage goes up by 70 cents on January 1."
    for seen in (model.seen, exported.model.seen):
        assert seen.contains([learnt, *SENTENCES]).tolist() == [True, False, False]


def test_a_project_upgrades_and_reproduces_with_the_splits_that_it_had(cli, tmp_path, warm):
    project = unpack_old_project(tmp_path, warm)
    before = project.table("plots/scores.csv")
    assert "Upgraded" in cli("init", "desk", "--upgrade")
    assert not any("ImportError('old')" in f.read_text("utf-8") for f in tmp_path.rglob("*.py"))
    with chdir(project.root):
        for recipe in Path("recipes").glob("*.yaml"):
            resolve(recipe.stem, {"model.kind": "transformer"})

    table = project.table("data/own/labels.csv")
    new = table.assign(article=table["article"] + "b", sentence="Again: " + table["sentence"])
    pd.concat([new, table]).to_csv(project.root / "data/own/labels.csv", index=False)
    project.dvc("repro", "preprocess")
    splits = pd.concat(project.table(str(paths.prepared(split))) for split in SPLITS)
    expected = pd.read_csv(tmp_path / "splits.csv").set_index("sentence")["split"]
    assert splits.set_index("sentence")["split"][expected.index].tolist() == expected.tolist()

    project.git("checkout", "--", "data/own")
    project.dvc("repro")
    assert project.table("plots/scores.csv")["sentences"].equals(before["sentences"])


def test_a_cached_response(own_cache, tmp_path):
    shutil.copytree(STORED / "responses", own_cache / "responses")
    wording = {"prompt": "Make it {style}: {sentence}", "styles": {name: name for name in STYLES}}
    (tmp_path / "prompts.yaml").write_text(json.dumps({"en": wording}))
    api = {"base_url": "http://127.0.0.1:9/v1", "model": "m", "options": {"temperature": 0.9}}
    model = ChatApi(tiny.params({"augment": {"api": api}}).augment.api)
    generator = LiveGenerator(model, Prompts(tmp_path / "prompts.yaml"), max_calls=0)
    request = Request("en", "partisan", "Rates rose.")
    assert generator.rewrite([request]) == [Reply("Their rates rose again.")]


def test_the_committed_submissions_are_listed(monkeypatch):
    monkeypatch.chdir(tiny.ROOT)
    listed = list_submissions().set_index("name")
    assert listed.loc[["checkthat2025", "ensemblenet"], "tracks"].tolist() == [9, 1]


def test_a_committed_submission_rescores_to_its_own_figure(mirror, monkeypatch):
    monkeypatch.chdir(tiny.ROOT)
    run = find_run("submissions/ensemblenet")
    test = run.sentences().query("split == 'test'")
    (stated,) = run.table("plots/scores.csv").query("split == 'test' and language == 'mean'")[
        "macro_f1"
    ]
    assert official_scores(test["gold"], test["label"])["macro_f1"] == pytest.approx(
        stated, abs=1e-3
    )
