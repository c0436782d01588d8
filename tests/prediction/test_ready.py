"""The model that comes with the package."""

import pytest

from subjectivity import Detector
from subjectivity.cache.folders import folder_size
from subjectivity.cache.hub import find_pretrained
from subjectivity.corpus.params import DataParams
from subjectivity.corpus.seen import Seen
from subjectivity.corpus.sources import open_corpus
from subjectivity.errors import UserError
from subjectivity.experiments.recipes import resolve
from subjectivity.experiments.stored_models import find_model
from subjectivity.models.config import READY, ModelConfig
from subjectivity.pipeline.jobs import job_of
from subjectivity.pipeline.params import load_params
from support import tiny

TEXT = "This budget is a disgrace. The vote is on Monday. Il governo dovrebbe vergognarsi."


def test_it_labels_text_outside_any_project(cli):
    try:
        find_pretrained(ModelConfig.load(READY).model.backbone)
    except UserError as error:
        pytest.skip(str(error))
    rows = [line.split("\t") for line in cli("predict", "--text", TEXT).splitlines()]
    assert [row[rows[0].index("label")] for row in rows[1:]] == ["SUBJ", "OBJ", "SUBJ"]
    assert Detector.load().name == "ready"


def test_it_is_small_allows_commercial_use_and_is_what_its_recipe_describes(monkeypatch):
    monkeypatch.chdir(tiny.ROOT)
    settings, recipe = ModelConfig.load(READY), resolve("ready", {})
    assert folder_size(READY) < 5e6
    assert not any("NC" in credit for credit in settings.credits)
    assert (settings.model, settings.decision.threshold) == (recipe.model, recipe.train.threshold)


def test_it_knows_no_benchmark_sentence(mirror):
    data = DataParams(source=str(tiny.ROOT / "data/checkthat2025"), languages="all")
    assert not Seen.load(READY).contains(open_corpus(data).read(data)["sentence"]).any()


def test_a_project_never_uses_it_unasked(cli, tmp_path, monkeypatch):
    cli("init", "desk")
    monkeypatch.chdir(tmp_path / "desk")
    assert "There is no models/pooled yet" in cli("predict", "--text", TEXT)
    assert find_model("ready") == (str(READY), None)
    monkeypatch.chdir("data")
    assert "inside the project" in cli("predict", "--text", TEXT)


def test_a_new_project_with_few_labels_starts_from_it_until_the_model_is_changed(
    cli, tmp_path, monkeypatch
):
    cli("init", "desk", "--data", tiny.ROOT / "tests/inputs/tables/clean.csv")
    cli("init", "known", "--data", tiny.ROOT / "data/supplement/en/train.tsv")
    monkeypatch.chdir(tmp_path / "desk")
    assert job_of(load_params()).start
    assert not job_of(resolve("starter", {"model.kind": "svm"})).start
    for recipe in ("checkthat2025", "best", "fast", "small", "ready"):
        assert not any(job.goes_on for job in resolve(recipe, {}).jobs())
    monkeypatch.chdir(tmp_path / "known")
    assert load_params().train.start == []
