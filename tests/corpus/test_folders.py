"""No file of a corpus folder is misplaced, or passed over in silence."""

from pathlib import Path

import pytest

from subjectivity.corpus.naming import language_of
from subjectivity.corpus.params import DataParams
from subjectivity.corpus.sources import open_corpus, used_files
from subjectivity.errors import UserError
from support import tiny

INPUTS = tiny.ROOT / "tests/inputs"
TABLE = "sentence\tlabel\nIt rained.\tOBJ\nWhat a farce!\tSUBJ\n"


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "own").mkdir()
    (tmp_path / "own/labelled.csv").write_text("text,label\nIt snowed.,OBJ\n")
    return tmp_path / "own"


def rows_of(source, **settings):
    data = DataParams(source=str(source), languages="all", **settings)
    return open_corpus(data).read(data)


def test_a_word_in_a_file_name_does_not_overrule_the_folder():
    assert list(rows_of(INPUTS / "folder-language")["language"]) == ["en"] * 24


@pytest.mark.parametrize(
    ("path", "language"),
    [
        ("train_no_dups.csv", "und"),
        ("batch_no_2.csv", "und"),
        ("no_dups_de.csv", "de"),
        ("no_train.csv", "no"),
        ("test_no_labeled.tsv", "no"),
        ("train_no.csv", "no"),
        ("de/train_with_id.csv", "de"),
        ("english/cat_train.csv", "en"),
        ("en/fr.tsv", "fr"),
        ("run1/train_en.csv", "en"),
        ("ml/train.csv", "ml"),
    ],
)
def test_the_language_of_a_path(path, language):
    assert language_of(Path(path)) == language


def test_a_json_table_joins_its_neighbour():
    counts = rows_of(INPUTS / "folder-skipped")["label"].value_counts()
    assert counts.to_dict() == {"OBJ": 12, "SUBJ": 12}


@pytest.mark.parametrize("name", ["more.txt", "rewrites_checked.tsv", "deep/er/more.tsv"])
def test_a_table_is_read_whatever_its_name(folder, name):
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text(TABLE)
    assert len(rows_of(folder)) == 3
    assert folder / name in used_files(folder)


def test_a_text_table_is_known_by_the_users_columns_and_encoding(folder):
    (folder / "mehr.txt").write_text("Satz;label\nSchön wär's.;SUBJ\n", "cp1252")
    rows = rows_of(folder, columns={"sentence": "Satz"}, encoding="cp1252")
    assert "Schön wär's." in set(rows["sentence"])


def test_a_fault_in_a_text_table_is_an_error(folder):
    (folder / "more.txt").write_text(TABLE.replace("SUBJ", "bias"))
    with pytest.raises(UserError, match=r"(?s)more\.txt.*bias"):
        rows_of(folder)


@pytest.mark.parametrize("name", ["unlabelled.csv", "train_unlabelled.csv"])
def test_unlabelled_text_is_read_beside_labelled_text(folder, name):
    (folder / name).write_text("text\nWho knows?\n")
    rows = rows_of(folder)
    assert list(rows["sentence"][rows["label"].isna()]) == ["Who knows?"]


def test_a_link_to_a_file_is_read_and_a_broken_one_is_an_error(folder, tmp_path):
    (tmp_path / "elsewhere.tsv").write_text(TABLE)
    (folder / "linked.tsv").symlink_to(tmp_path / "elsewhere.tsv")
    assert len(rows_of(folder)) == 3
    (tmp_path / "elsewhere.tsv").unlink()
    with pytest.raises(UserError, match=r"linked\.tsv is a link to .*does not exist"):
        rows_of(folder)


def test_each_file_that_is_left_out_is_named_and_not_counted_as_used(folder, tmp_path, caplog):
    named = ["notes.txt", "keys.json", "more.csv.gz", "labels.sqlite"]
    for name in [*named, ".env", "README.md", "LICENSE.txt"]:
        (folder / name).write_text('{"token": "secret"}' if "json" in name else "Some words.\n")
    (folder / "linked").symlink_to(tmp_path)
    (folder / "corpus.yaml").write_text("name: Ours\n")
    (folder / "rewrites.tsv").write_text("original\tstyle\trewrite\nA.\tnormal\tB.\n")
    assert len(rows_of(folder)) == 1
    assert len(caplog.messages) == 5
    assert all(f"Left out {folder / name}: " in caplog.text for name in [*named, "linked"])
    assert [f.name for f in used_files(folder)] == ["corpus.yaml", "labelled.csv", "rewrites.tsv"]


def test_the_starter_leaves_nothing_out(caplog):
    assert len(rows_of(tiny.STARTER)) == 1500
    assert not caplog.messages
