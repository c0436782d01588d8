"""Corpora that the datasets library wrote. Their class 0 is SUBJ, and their class 1 is OBJ."""

import json
import shutil
import subprocess
import sys

import datasets
import pandas as pd
import pyarrow.parquet as pq
import pytest
from datasets import ClassLabel, Dataset, DatasetDict

from subjectivity.corpus.params import DataParams
from subjectivity.corpus.sentences import read_sentences
from subjectivity.corpus.sources import Corpus, open_corpus, used_files
from subjectivity.errors import UserError

COMMIT = "0123456789abcdef" * 2 + "01234567"


@pytest.fixture(autouse=True)
def offline(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(datasets.config, "HF_HUB_OFFLINE", True)
    monkeypatch.setattr(datasets.config, "HF_DATASETS_CACHE", tmp_path / "datasets")


def dataset(word="train", classes=(0, 1, 1), names=("SUBJ", "OBJ")):
    texts = [f"Sentence {number} is about {word}." for number in range(len(classes))]
    rows = Dataset.from_dict({"text": texts, "label": list(classes)})
    return rows.cast_column("label", ClassLabel(names=list(names)))


def three_splits():
    test = dataset("test", [-1, -1])
    return DatasetDict(train=dataset(), validation=dataset("dev", [0, 1]), test=test)


def labels(corpus, source="unused"):
    data = DataParams(source=str(source), languages="all")
    rows = (corpus or open_corpus(data)).read(data)
    return rows.fillna("").groupby("split")["label"].agg(list).to_dict()


THREE_SPLITS = {"train": ["SUBJ", "OBJ", "OBJ"], "dev": ["SUBJ", "OBJ"], "test": ["", ""]}


@pytest.mark.parametrize("write", [Dataset.to_parquet, Dataset.save_to_disk])
def test_names_decide_the_labels(write, cli):
    name = "gold.parquet" if write is Dataset.to_parquet else "gold"
    write(dataset(), name)
    assert json.loads(cli("inspect", name, "--json"))["labels"] == {"OBJ": 2, "SUBJ": 1}
    answers = {"text": list(dataset()["text"]), "label": ["SUBJ", "OBJ", "OBJ"]}
    pd.DataFrame(answers).to_csv("answers.csv", index=False)
    assert json.loads(cli("score", name, "answers.csv", "--json"))["accuracy"] == 1


def test_names_that_say_nothing_are_not_taken_for_their_numbers(tmp_path):
    dataset(names=["Meinung", "Fakt"]).to_parquet("gold.parquet")
    with pytest.raises(UserError, match="the label is 'Meinung'"):
        read_sentences(tmp_path / "gold.parquet")
    data = DataParams(source=".", languages="all", labels={"SUBJ": ["Meinung"], "OBJ": ["Fakt"]})
    found = read_sentences(tmp_path / "gold.parquet", data=data)
    assert list(found["label"]) == ["SUBJ", "OBJ", "OBJ"]


def test_parquet_is_read_without_importing_datasets():
    dataset().to_parquet("gold.parquet")
    script = (
        "import sys, pathlib, subjectivity.corpus.sources as s;"
        "assert s.read_sentences(pathlib.Path('gold.parquet'))['label'].iloc[0] == 'SUBJ';"
        "assert 'datasets' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.parametrize("suffix", [".parquet", ".jsonl", ".csv", ".xlsx"])
def test_classes_keep_their_meaning_through_predict(suffix, cli, exported, tmp_path):
    dataset().to_parquet("in.parquet")
    cli("predict", "in.parquet", "--model", exported, "-o", f"out{suffix}")
    assert list(read_sentences(tmp_path / f"out{suffix}")["label"]) == ["SUBJ", "OBJ", "OBJ"]
    if suffix == ".parquet":
        assert pq.read_table("out.parquet")["label"].to_pylist() == [0, 1, 1]


def test_a_dataset_dict_is_fetched_and_copied_without_its_leftovers(tmp_path, caplog):
    DatasetDict(dev_test=dataset("an earlier split")).save_to_disk("saved")
    three_splits().save_to_disk("saved", num_shards={"train": 2, "validation": 1, "test": 1})
    (tmp_path / "saved/train/cache-0123.arrow").write_bytes(b"what map leaves")
    open_corpus(DataParams(source="saved", languages="all")).save(tmp_path / "fetched")
    assert "dev_test: dataset_dict.json does not list it" in caplog.text

    for file in used_files(tmp_path / "saved"):
        copy = tmp_path / "copy" / file.relative_to(tmp_path / "saved")
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(file, copy)
    shutil.rmtree("saved")
    assert labels(Corpus.load(tmp_path / "fetched")) == labels(None, "copy") == THREE_SPLITS
    assert list(datasets.load_from_disk("copy")) == ["train", "validation", "test"]
    assert not list(tmp_path.rglob("cache-0123.arrow"))


def test_init_takes_one_dataset(cli, tmp_path):
    dataset(classes=[0, 1, 1] * 20).save_to_disk("labels_de")
    cli("init", "project", "--data", "labels_de")
    (source,) = {file.parent for file in tmp_path.glob("project/data/**/state.json")}
    found = labels(None, source).values()
    assert sum(split.count("SUBJ") for split in found) == 20


def test_a_damaged_dataset_is_named(tmp_path):
    dataset().save_to_disk("saved")
    next(tmp_path.glob("saved/*.arrow")).write_bytes(b"cut")
    with pytest.raises(UserError, match="saved cannot be read"):
        labels(None, "saved")


def hub_corpus(folder, revision=COMMIT, subsets=()):
    folder.mkdir()
    hub = {"dataset": "owner/news", "revision": revision, "subsets": list(subsets)}
    (folder / "corpus.yaml").write_text(json.dumps({"hub": hub}))
    return folder


def test_a_hub_dataset_is_loaded_once_at_its_commit(tmp_path, monkeypatch):
    """A folder in the layout of a repository stands in for the Hub."""
    configs = [{"config_name": "german", "data_dir": "de"}]
    for split, rows in three_splits().items():
        rows.to_parquet(f"repository/de/{split}.parquet")
    (tmp_path / "repository/README.md").write_text(f"---\nconfigs: {json.dumps(configs)}\n---\n")
    load, asked = datasets.load_dataset, []

    def from_the_folder(name, subset, revision):
        asked.append((name, revision))
        return load(str(tmp_path / "repository"), subset)

    monkeypatch.setattr(datasets, "load_dataset", from_the_folder)
    corpus = hub_corpus(tmp_path / "corpus", subsets=["german"])
    assert labels(None, corpus) == THREE_SPLITS
    files = open_corpus(DataParams(source="corpus", languages="all")).files
    assert (files[0].origin, files[0].language) == ("owner/news/german/train", "de")
    assert asked == [("owner/news", COMMIT)]
    assert used_files(corpus) == [corpus / "corpus.yaml"]
    with pytest.raises(UserError, match=r"(?s)could not load owner/news.*Available: \['german'\]"):
        labels(None, hub_corpus(tmp_path / "other", subsets=["french"]))


def test_a_hub_dataset_needs_a_commit(tmp_path):
    with pytest.raises(UserError, match="40 characters of a commit"):
        labels(None, hub_corpus(tmp_path / "corpus", "main"))
