from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from ruamel.yaml import YAML

from subjectivity.experiments import upgrade
from subjectivity.experiments.params_file import with_new_keys
from subjectivity.pipeline.params import flatten
from subjectivity.schema import parse_yaml, read_yaml
from support.project import Killed, die, unpack_old_project
from support.tiny import ROOT

TEMPLATE = (ROOT / "params.yaml").read_text("utf-8")
DEFAULTS = parse_yaml(TEMPLATE, "params.yaml")


@pytest.fixture
def old(tmp_path):
    return unpack_old_project(tmp_path)


def test_what_git_does_not_have_survives_and_old_modules_go(old, cli):
    (old.root / ".git/info/exclude").write_text(".env\n")
    ours = [old.root / name for name in ("stages/.env", "src/subjectivity/runs/notes.md")]
    for file in ours:
        file.write_text("ours")
    assert "Upgraded" in cli("init", "desk", "--upgrade")
    assert [file.read_text() for file in ours] == ["ours", "ours"]
    assert list(ours[1].parent.iterdir()) == ours[1:]
    assert not (old.root / "src/subjectivity/serving").exists()


@pytest.mark.parametrize(
    "name", ["dvc.yaml", "src/subjectivity/runs/submit.py", "src/subjectivity/files/tables.py"]
)
def test_work_that_would_be_lost_stops_the_upgrade(old, cli, name):
    (old.root / name).parent.mkdir(exist_ok=True)
    (old.root / name).write_text("ours")
    before = old.git("status", "--porcelain")
    assert cli("init", "desk", "--upgrade").endswith(f"Commit these first:\n{name}")
    assert old.git("status", "--porcelain") == before


def test_a_killed_upgrade_can_be_run_again(old, cli):
    write, calls = upgrade.write_bytes, count()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(upgrade, "write_bytes", lambda *a: write(*a) if next(calls) < 60 else die())
        with pytest.raises(Killed):
            cli("init", "desk", "--upgrade")
    assert "Upgraded" in cli("init", "desk", "--upgrade")
    assert (old.root / "dvc.yaml").read_bytes() == (ROOT / "dvc.yaml").read_bytes()


def test_params_keep_their_lines_and_gain_the_new_keys(old, cli):
    old.edit("params.yaml", "  gamma: 1.0 #", "  # Agreed on Monday.\n  gamma: 2.0 # ours;")
    old.edit("params.yaml", "options: {temperature: 0.9}", "options: {top_p: 0.5}")
    before = (old.root / "params.yaml").read_text("utf-8").splitlines()
    cli("init", "desk", "--upgrade")
    after = (old.root / "params.yaml").read_text("utf-8").splitlines()
    remaining = iter(after)
    assert all(line in remaining for line in before)
    assert next(line for line in TEMPLATE.splitlines() if "  encoding: null #" in line) in after
    assert read_yaml(old.root / "params.yaml")["augment"]["api"]["options"] == {"top_p": 0.5}


def test_a_project_upgrades_without_its_private_data(old, cli):
    (old.root / "data/own/labels.csv").unlink()
    assert "Upgraded" in cli("init", "desk", "--upgrade")
    assert not (old.root / "splits.lock").exists()


@pytest.mark.parametrize(
    ("first", "next_kept"),
    [
        ("  source:", "  languages:"),
        ("  # Your names for our columns", "  # Your spellings"),
        ("  split:", "\n# pooled"),
        ("\npredict:", "\nevaluate:"),
    ],
)
def test_a_new_key_comes_to_its_place_with_its_comments(first, next_kept):
    start = TEMPLATE.index(first)
    lacking = TEMPLATE[:start] + TEMPLATE[TEMPLATE.index(next_kept, start) :]
    assert with_new_keys(lacking, TEMPLATE) == TEMPLATE


@settings(max_examples=12)
@given(
    keys=st.sets(
        st.sampled_from([key for key in flatten(DEFAULTS) if ".options." not in key]), max_size=4
    ),
    flow=st.sampled_from([False, None, True]),
    indent=st.sampled_from([2, 4]),
)
def test_keys_come_back_however_the_file_is_laid_out(tmp_path_factory, keys, flow, indent):
    values, file = parse_yaml(TEMPLATE, ""), tmp_path_factory.mktemp("params") / "params.yaml"
    for *parents, name in (key.split(".") for key in keys):
        section = values
        for parent in parents:
            section = section[parent]
        del section[name]
    yaml = YAML(typ="safe", pure=True)
    yaml.default_flow_style, yaml.map_indent = flow, indent
    yaml.dump(values, file)
    assert parse_yaml(with_new_keys(file.read_text("utf-8").rstrip(), TEMPLATE), "") == DEFAULTS
