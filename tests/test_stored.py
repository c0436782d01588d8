"""What users stored with a release opens in every later one. Never regenerate tests/stored."""

import json
import shutil

import pytest

from subjectivity.augment.generator import Request
from subjectivity.augment.live import LiveGenerator
from subjectivity.augment.params import STYLES
from subjectivity.augment.prompts import Prompts
from subjectivity.corpus.metrics import official_scores
from subjectivity.experiments.runs import find_run
from subjectivity.experiments.submissions import list_submissions
from subjectivity.llm.api import ChatApi
from subjectivity.llm.replies import Reply
from subjectivity.models.model import Model
from support import tiny

STORED = tiny.ROOT / "tests/stored"


def test_a_model_of_format_1(monkeypatch):
    monkeypatch.chdir(STORED)
    table = Model.load("model-format-1").predict(["What a farce this is!", "The minister said no."])
    assert table["probability"].tolist() == pytest.approx([0.70304, 0.37169], abs=1e-4)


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
    stated = json.loads(run.read("metrics/scores/test.json"))["macro_f1"]
    assert official_scores(test["gold"], test["label"])["macro_f1"] == pytest.approx(
        stated, abs=1e-3
    )
