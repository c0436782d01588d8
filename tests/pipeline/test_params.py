import json
import shutil
from pathlib import Path

import pytest
from dvc.utils.hydra import apply_overrides

from subjectivity.errors import UserError
from subjectivity.experiments.recipes import as_overrides, parse_settings, resolve
from subjectivity.pipeline.params import flatten, load_params
from subjectivity.schema import read_yaml
from support import tiny

RECIPES = sorted(path.stem for path in (tiny.ROOT / "recipes").glob("*.yaml"))
PINNED = json.loads((Path(__file__).parent / "paper_params.json").read_bytes())
PAPERS = [name for name in PINNED if name != "every paper"]


@pytest.fixture(autouse=True)
def workspace(tmp_path, monkeypatch):
    shutil.copy(tiny.ROOT / "params.yaml", tmp_path)
    shutil.copytree(tiny.ROOT / "recipes", tmp_path / "recipes")
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("loss.gama=2", "unknown key loss.gama. Allowed: gamma, alpha, language_weights, ex"),
        ("los.gamma=2", "unknown key los. Allowed: data, models,"),
        ("loss.gamma=-1", "loss.gamma is -1. Allowed: greater than or equal to 0."),
        ("loss.gamma=.nan", "loss.gamma is nan. Allowed: a finite number."),
        ("loss.alpha=even", "loss.alpha is 'even'. Allowed: 'per_language' or 'balanced', or a"),
        ("train.epochs=true", "train.epochs is True. Allowed: a valid integer."),
        ("models=[german]", "models is 'german'. Allowed: text with pattern"),
        ("variants.de.data.source=x", "variants.de cannot set data.source. Allowed: augment."),
        ("variants.de.model.head=big", "variants.de: model.head is 'big'. Allowed: 'linear',"),
        ("augment.generator=api", "augment: the api generator needs api.base_url and api.model"),
        ("augment.api.base_url=http://me:secret@localhost", "holds a password"),
        ("loss.gamma", "should look like"),
    ],
)
def test_a_bad_param_is_one_line(setting, message):
    with pytest.raises(UserError) as caught:
        resolve("starter", parse_settings([setting]))
    assert message in str(caught.value)
    assert "\n" not in str(caught.value)


def test_a_variant_changes_one_model():
    params = resolve("starter", {"models": ["de", "en"], "variants.de.loss.gamma": 3})
    assert (params.of("de").loss.gamma, params.of("en").loss.gamma) == (3, params.loss.gamma)


def test_a_setting_goes_before_a_recipe_s_variants():
    assert resolve("dwreco", {"augment.style": "emotional"}).of("tr").augment.style == "emotional"


def test_yaml_1_2_arrives_right():
    apply_overrides("params.yaml", ["train.rate=1e-5", "data.languages=[no,en]", "models=[no]"])
    params = load_params()
    assert (params.train.rate, params.data.languages, params.models) == (1e-5, ["no", "en"], ["no"])


@pytest.mark.parametrize("recipe", RECIPES)
def test_dvc_applies_a_recipe_exactly(recipe):
    apply_overrides("params.yaml", ["+loss.language_weights.it=2", "+variants.it.loss.gamma=5"])
    odd = {"data.source": "it's a \\ folder, ü\\", "augment.api.options.stop": ["\\'", "]"]}
    wanted = resolve(recipe, odd)
    apply_overrides("params.yaml", as_overrides(wanted.model_dump()))
    assert load_params() == wanted


def shaping(values):
    """The params that shape a paper's models."""
    idle = ("augment.api", "augment.local", "augment.max", "augment.prompts", "predict", "evaluate")
    idle += ("data.split", "loss.teacher_share", "loss.extra_weight", "train.processes")
    idle += ("data.encoding", "preprocess.fold", "train.cuda_graph")
    idle += tuple(f"annotate.{key}" for key in ("s", "guidelines", "max", "api", "local"))
    return {key: value for key, value in flatten(values).items() if not key.startswith(idle)}


@pytest.mark.parametrize("recipe", PAPERS)
def test_paper_recipes_are_pinned(recipe):
    assert shaping(resolve(recipe, {}).model_dump()) == PINNED["every paper"] | PINNED[recipe]


def test_the_papers_base_leaves_no_default_to_leak():
    base = read_yaml(Path("recipes/base/paper.yaml"))
    assert set(shaping(read_yaml(Path("params.yaml")))) <= set(flatten(base))
    apply_overrides("params.yaml", ["+loss.language_weights.ar=0.5"])
    assert resolve("arcturus", {}).loss.language_weights == {}


def test_the_reference_names_every_param():
    reference = (tiny.ROOT / "docs/params.md").read_text("utf-8")
    keys = {key.rpartition(".")[2] for key in flatten(read_yaml(Path("params.yaml")))}
    assert [key for key in keys if f"{key}`" not in reference] == []
