from contextlib import chdir
from pathlib import Path

import pytest
from dvc.utils.cli_parse import to_path_overrides
from dvc.utils.hydra import apply_overrides
from hypothesis import example, given, settings
from hypothesis import strategies as st

from subjectivity.experiments.recipes import as_overrides, parse_settings
from subjectivity.schema import read_yaml


@pytest.mark.parametrize("name", ["Äußerung", "الجملة", "Satz #1", "Frage: Text", "2024", "[a]=b"])
def test_a_column_s_name_is_taken_as_typed_or_in_quotes(name):
    for typed in (name, f"'{name}'", f'"{name}"'):
        assert parse_settings([f"data.columns.label={typed}"]) == {"data.columns.label": name}


@settings(max_examples=40)
@given(st.lists(st.sampled_from([*"aü文 '\"\\,:=#[]{}", "${a}", "\n"]), min_size=1).map("".join))
@example("${loss.gamma}")
def test_any_name_survives_dvc_s_overrides(tmp_path_factory, name):
    with chdir(tmp_path_factory.mktemp("project")):
        Path("params.yaml").write_text("data: {columns: {}, labels: {}}\nseed: 0\n")
        for seed in (1, 2):  # the second time, the name is in the file
            data = {"columns": {"label": name}, "labels": {"SUBJ": [name]}}
            for file, overrides in to_path_overrides(
                as_overrides({"data": data, "seed": seed})
            ).items():
                apply_overrides(file, overrides)
            assert read_yaml(Path("params.yaml")) == {"data": data, "seed": seed}
