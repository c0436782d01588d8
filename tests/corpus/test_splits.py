"""How a corpus without splits gets them, and keeps them."""

import hashlib
import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from subjectivity.corpus.extras import read_with_extras
from subjectivity.corpus.prepare import prepare
from subjectivity.corpus.splits import record_splits
from subjectivity.errors import UserError
from subjectivity.files.tables import read_table
from subjectivity.pipeline.paths import SPLITS
from support import tiny

ALL = read_table(tiny.ROOT / "data/supplement/en/train.tsv", ["label"]).reset_index(drop=True)
LABELS = ALL.head(400)
FOOTERS = LABELS.drop_duplicates("article").assign(sentence="Read more.", label="OBJ")
SHARES = {"train": 0.65, "dev": 0.15, "dev_test": 0.1, "test": 0.1}
DATA = tiny.params().data

pytestmark = pytest.mark.filterwarnings("error::DeprecationWarning:subjectivity")


@pytest.fixture(autouse=True)
def in_a_project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def saved(table, name="labels.csv", **split):
    table.drop(columns="sentence_id").to_csv(name, index=False, sep=";", encoding="utf-16")
    return DATA.model_copy(update={"source": name, "split": DATA.split.model_copy(update=split)})


def read(table, **options):
    """The splits that a reader sees, by the table's index."""
    return read_with_extras(saved(table, **options))["split"].set_axis(table.index)


def run(table, **options):
    """The same after the pipeline has run."""
    record_splits(saved(table, **options))
    return read(table, **options)


def with_row(table, article, sentence):
    row = {"article": article, "sentence": sentence, "label": "OBJ"}
    return pd.concat([table, pd.DataFrame([row])], ignore_index=True)


def test_one_file_is_split_stratified_and_seeded():
    table = LABELS.drop(columns="article")
    splits = read(table)
    assert splits.value_counts(normalize=True).to_dict() == pytest.approx(SHARES, abs=0.01)
    assert np.ptp((table["label"] == "SUBJ").groupby(splits).mean()) < 0.03
    assert read(table[::-1]).sort_index().equals(splits)
    assert (read(table, seed=1) != splits).mean() > 0.3
    assert not SPLITS.exists()


def test_articles_and_duplicates_stay_together():
    copy = LABELS.head(1).assign(article="en-a09", sentence=LABELS["sentence"].iloc[0].upper())
    table = pd.concat([LABELS, copy, FOOTERS], ignore_index=True)
    splits = read(table)
    assert (splits.groupby(table["article"]).nunique() == 1).all()
    assert splits[0] == splits[len(LABELS)]
    assert splits.nunique() == 4


def test_an_article_column_under_another_name_keeps_six_articles_whole():
    source = str(tiny.ROOT / "tests/inputs/tables/article-column.csv")
    rows = read_with_extras(DATA.model_copy(update={"source": source}))
    splits = pd.concat(prepare(rows, tiny.params().preprocess).values())
    assert splits.groupby("article")["split"].nunique().to_dict() == dict.fromkeys("012345", 1)


@pytest.mark.parametrize(
    ("table", "digest"),
    [
        (LABELS, "022bd8ea8686"),
        (LABELS.drop(columns="article"), "50d6fe673e4d"),
        (pd.concat([LABELS, FOOTERS], ignore_index=True), "f00177400fb9"),
    ],
)
def test_projects_and_submissions_without_a_record_keep_their_splits(table, digest):
    assert hashlib.sha256(" ".join(run(table)).encode()).hexdigest().startswith(digest)


@pytest.mark.parametrize(
    ("table", "message"),
    [
        (LABELS.head(12), r"labels.csv: too few rows. Lines 2 to 13"),
        (LABELS.assign(label="obj"), r"labels.csv: a single class. Lines 2 to 401"),
        (LABELS.assign(article="one"), "too few articles"),
        (LABELS.replace("SUBJ", "bias"), r"(?s)labels.csv.*bias.*data.labels"),
    ],
)
def test_data_that_cannot_train_says_why_and_is_not_recorded(table, message):
    with pytest.raises(UserError, match=message):
        run(table)
    assert not SPLITS.exists()


def test_doubling_a_table_moves_nothing_and_fills_the_shares():
    table = ALL.drop(columns="article").head(600)
    before, after = run(table.head(300)), run(table)
    assert after.head(300).equals(before)
    assert after.value_counts(normalize=True).to_dict() == pytest.approx(SHARES, abs=0.005)
    assert np.ptp((table["label"] == "SUBJ").groupby(after).mean()) < 0.02


def test_new_rows_go_where_removed_ones_are_missed():
    table = ALL.drop(columns="article").head(500)
    first = run(table.head(300))
    after = run(table.drop(first.index[first == "test"]))
    assert after.value_counts(normalize=True).to_dict() == pytest.approx(SHARES, abs=0.005)


@pytest.mark.parametrize("seed", range(3))
def test_no_history_of_edits_moves_a_sentence(seed):
    random = np.random.default_rng(seed)
    ties = LABELS.sample(6, random_state=seed).assign(article=random.choice(LABELS["article"], 6))
    pool = pd.concat([LABELS, FOOTERS.head(6), ties], ignore_index=True)
    pool = pool.drop(columns="article") if seed == 0 else pool
    seen = pd.Series(index=pool.index, dtype="str")
    for _ in range(6):
        table = pool.sample(frac=0.7, random_state=random)
        splits = run(table.assign(label=random.permutation(table["label"])))
        seen = seen.fillna(splits)
        assert list(splits) == list(seen[table.index])


def test_a_row_that_ties_two_articles_moves_neither(caplog):
    before = run(LABELS)
    train, test = (LABELS[before == split].iloc[0] for split in ("train", "test"))
    after = run(with_row(LABELS, train["article"], test["sentence"].upper()))
    assert list(after) == [*before, "test"]
    assert "Articles with sentences in more than one split: 1." in caplog.text


def test_a_new_sentence_joins_its_article_even_while_the_others_are_away():
    before = run(LABELS)
    for split in SHARES:
        article = LABELS["article"][before == split].iloc[0]
        assert run(with_row(LABELS, article, f"More for {split}.")).iloc[-1] == split
        away = LABELS[LABELS["article"] != article]
        assert run(with_row(away, article, f"Yet more for {split}.")).iloc[-1] == split


def test_renaming_files_or_articles_and_changing_settings_and_back_lose_nothing():
    run(LABELS.head(200))
    before = run(LABELS)
    assert not before.equals(read_with_extras(saved(LABELS), Path("none.lock"))["split"])
    assert (run(LABELS, seed=1) != before).mean() > 0.3
    assert (run(LABELS, dev=0.4) == "dev").mean() == pytest.approx(0.4, abs=0.04)
    renamed = LABELS.assign(article="new-" + LABELS["article"], sentence=LABELS["sentence"] + "!")
    assert run(renamed, name="other.csv").equals(before)
    assert run(LABELS).equals(before)


def test_another_corpus_with_the_same_article_ids_is_split_by_itself():
    other = ALL.tail(400).assign(article=LABELS["article"].to_numpy()[::-1])
    alone = read(other, name="other.csv")
    before = run(LABELS)
    assert run(other, name="other.csv").equals(alone)
    assert run(LABELS).equals(before)


def test_the_record_holds_no_text_and_changes_only_for_new_rows():
    record_splits(DATA)
    assert SPLITS.read_bytes() == (tiny.ROOT / SPLITS).read_bytes()
    run(LABELS)
    record, written = SPLITS.read_text(), SPLITS.stat().st_mtime_ns
    assert len(record.splitlines()) == 2 + len(LABELS)
    assert "bank" not in record
    assert "en-a01" not in record
    run(LABELS.head(300)[::-1])
    assert SPLITS.stat().st_mtime_ns == written


def test_a_dev_set_taken_from_train_is_kept_too():
    table = ALL.drop(columns="article").assign(split=["test"] * 50 + ["train"] * 750)
    before = run(table.head(300))
    assert set(before) == {"train", "dev", "test"}
    assert run(table).head(300).equals(before)


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda text: f"{text}<<<<<<< HEAD\n=======\n>>>>>>> other\n", "git merge conflict"),
        (lambda text: text[:-9], "line 402 is damaged. `git restore"),
        (lambda text: "", "line 1 is damaged"),
        (lambda text: text + text.replace("train", "test"), "a second split"),
        (lambda text: text.replace("format 1", "format 2"), "a later release"),
    ],
)
def test_a_damaged_record_is_refused_and_left_alone(damage, message):
    run(LABELS)
    SPLITS.write_text(damaged := damage(SPLITS.read_text()))
    with pytest.raises(UserError, match=f"splits.lock.*{message}"):
        run(ALL)
    assert SPLITS.read_text() == damaged


def test_the_records_of_two_branches_can_be_joined():
    table = ALL.drop(columns="article")
    run(table.head(200))
    base, ours, record = SPLITS.read_text(), run(table.head(300)), SPLITS.read_text()
    SPLITS.write_text(base)
    theirs = run(table.drop(range(200, 300)))
    SPLITS.write_text(record + SPLITS.read_text(), newline="\r\n")
    assert list(run(table)) == list(ours.combine_first(theirs))


def test_a_stored_record_still_gives_its_splits():
    shutil.copy(tiny.ROOT / "tests/stored/splits-format-1.lock", SPLITS)
    table = read_table(tiny.ROOT / "tests/inputs/tables/article-column.csv", ["label"])
    splits = run(table.assign(sentence_id=""))
    expected = ["test", "dev_test", "dev", "train", "train", "train"]
    assert list(splits) == expected * 4
    assert SPLITS.read_bytes() == (tiny.ROOT / "tests/stored/splits-format-1.lock").read_bytes()
