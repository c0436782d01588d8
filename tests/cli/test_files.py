"""The commands that need no project."""

import json
import sys

import pytest

from subjectivity.cli.main import main
from support import tiny


@pytest.fixture
def cli(monkeypatch, capsys, tmp_path):
    """What a command prints, or its error."""
    monkeypatch.chdir(tmp_path)

    def cli(*arguments):
        monkeypatch.setattr(sys, "argv", ["subjectivity", *map(str, arguments)])
        with pytest.raises(SystemExit) as exit_:
            main()
        return exit_.value.code or capsys.readouterr().out

    return cli


def test_inspect(cli):
    file = json.loads(cli("inspect", tiny.STARTER / "en/train.tsv", "--json"))
    assert (file["rows"], file["labels"]) == (96, {"OBJ": 64, "SUBJ": 32})
    assert len(json.loads(cli("inspect", tiny.STARTER, "--json"))["splits"]) == 40
    assert "1500 rows: 1000 OBJ, 500 SUBJ" in cli("inspect", tiny.STARTER)
    assert cli("inspect", "gone.tsv") == "Error: gone.tsv cannot be read: No such file or directory"


def test_score_matches_rows_by_id(cli, tmp_path):
    (tmp_path / "gold").write_text("sentence_id\tlabel\na\tOBJ\na\tSUBJ\nb\tOBJ\nc\tUncertain\n")
    (tmp_path / "ours").write_text("label,sentence_id\nobj,c\nsubj,b\nobj,a\nsubj,a\n")
    scores = json.loads(cli("score", "gold", "ours", "--json"))
    assert [
        scores[key] for key in ("macro_f1", "weighted_f1", "subj_f1", "accuracy")
    ] == pytest.approx([2 / 3] * 4)
    assert scores["official_macro_f1"] == pytest.approx((1 / 2 + 2 / 3 + 0) / 3)

    (tmp_path / "ours").write_text("sentence_id\tlabel\na\tOBJ\n")
    assert cli("score", "gold", "ours") == "Error: ours lacks 3 ids, such as a."


def test_project_commands_say_where_they_belong(cli):
    assert "the one that holds dvc.yaml" in cli("run", "starter")
