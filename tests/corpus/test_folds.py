"""The splits of each fold of a cross-validation."""

import csv

import pandas as pd
import pytest

from subjectivity.corpus.annotators import agreement
from subjectivity.corpus.folds import in_fold, read_unsplit
from subjectivity.corpus.params import Fold
from subjectivity.corpus.sources import open_corpus
from subjectivity.errors import UserError
from support import tiny

ENGLISH = tiny.ROOT / "data/supplement/en/train.tsv"


def labels():
    return pd.read_csv(ENGLISH, sep="\t", quoting=csv.QUOTE_NONE)


@pytest.fixture
def folds(tmp_path):
    def folds(table, count=5, seed=0):
        table.to_csv(file := tmp_path / "labels.csv", index=False)
        data = tiny.params({"data": {"source": str(file), "split": {"seed": seed}}}).data
        rows = read_unsplit(open_corpus(data), data)
        return [in_fold(rows, data, Fold(number=n + 1, of=count)) for n in range(count)]

    return folds


def held_out(folds):
    return [sorted(rows.query("split == 'dev_test'")["sentence_id"]) for rows in folds]


@pytest.mark.parametrize("count", [2, 5, 10])
def test_each_row_is_held_out_once_with_its_article(folds, count):
    table = labels()
    found = folds(table, count)
    assert sorted(id_ for ids in held_out(found) for id_ in ids) == sorted(table["sentence_id"])
    for rows in found:
        assert rows.groupby("article")["split"].nunique().max() == 1
        sizes = rows["split"].value_counts()
        assert sizes["dev_test"] == pytest.approx(len(table) / count, rel=0.25)
        assert sizes["dev"] / (sizes["dev"] + sizes["train"]) == pytest.approx(0.15, abs=0.06)


def test_folds_follow_the_seed_and_not_the_order_of_rows(folds):
    table = labels().drop(columns="article")
    found = folds(table)
    assert held_out(found) == held_out(folds(table[::-1])) != held_out(folds(table, seed=1))
    shares = [(rows.query("split == 'dev_test'")["label"] == "SUBJ").mean() for rows in found]
    assert max(shares) - min(shares) < 0.02


def test_no_copy_of_a_held_out_sentence_is_learnt_or_tuned_on(folds):
    table = labels()
    firsts = table.drop_duplicates("article")
    table.loc[firsts.index[:20], "sentence"] = "Sign up for our newsletter."
    table.loc[firsts.index[20:22], "sentence"] = ["A shared sentence.", "a shared sentence"]
    found = folds(table)
    assert sum(map(len, held_out(found))) == len(table)
    for rows in found:
        assert rows["split"][rows["sentence"].str.contains("shared sentence")].nunique() == 1
        splits = set(rows["split"][rows["sentence"].str.startswith("Sign up")])
        assert splits == {"dev_test"} or "dev_test" not in splits


def test_a_corpus_s_own_test_split_takes_no_part(folds):
    table = labels()
    table["split"] = ["train"] * 500 + ["dev"] * 100 + ["dev_test"] * 100 + ["test"] * 100
    table["obj_votes"], table["subj_votes"] = 2 * (table["label"] == "OBJ"), 0
    table.loc[table["label"] == "SUBJ", "subj_votes"] = 2
    table.loc[700:, ["obj_votes", "subj_votes"]] = 1
    found = folds(table)
    assert {id_ for ids in held_out(found) for id_ in ids} == set(table["sentence_id"][:700])
    assert agreement(found[0]) == 1
    table.loc[700:, "label"] = "SUBJ"
    for before, after in zip(found, folds(table), strict=True):
        pd.testing.assert_frame_equal(before, after)


def test_rows_without_a_label_leave_train_with_their_article(folds):
    table = labels()
    table.loc[::7, "label"] = "Uncertain"
    for rows in folds(table):
        assert len(rows) == len(table)
        assert (rows["split"] == "train").groupby(rows["article"]).nunique().max() == 1


def test_too_few_articles_are_refused(folds):
    table = labels()
    with pytest.raises(UserError, match="too few articles or rows for 5 folds"):
        folds(table[table["article"].isin(table["article"].unique()[:4])])
