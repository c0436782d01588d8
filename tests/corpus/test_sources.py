import csv
import hashlib
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from subjectivity.corpus.audit import audit
from subjectivity.corpus.model_names import serving_model, training_languages
from subjectivity.corpus.params import DataParams
from subjectivity.corpus.prepare import prepare
from subjectivity.corpus.sources import open_corpus
from subjectivity.errors import UserError
from subjectivity.files.tables import read_table
from support import tiny

TABLE = "sentence_id\tsentence\tlabel\n1\tIt rained.\tOBJ\n2\tWhat a farce!\tSUBJ\n"


def rows_of(source, languages="all"):
    data = DataParams(source=str(source), languages=languages)
    return open_corpus(data).read(data)


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(content, "utf-8")
    return folder


def test_the_starter_is_whole_and_has_no_leaks():
    figures = audit(rows_of(tiny.STARTER))
    assert figures.groupby("language")["rows"].sum().to_dict() == dict.fromkeys(
        ["ar", "bg", "de", "el", "en", "it", "pl", "ro", "tr", "uk"], 150
    )
    assert figures["subj_share"].between(0.3, 0.37).all()
    assert not figures[["duplicates", "repeated_ids", "leaked"]].any(axis=None)


@pytest.mark.parametrize(
    ("name", "split", "language"),
    [
        ("no/train.tsv", "train", "no"),
        ("english/dev_test_en.tsv", "dev_test", "en"),
        ("DE/Dev-Test.CSV", "dev_test", "de"),
        ("test_ukr_labeled.tsv", "test", "uk"),
        ("validation set.csv", "dev", "und"),
        ("dev/fr.tsv", "dev", "fr"),
        ("training/German/test2.csv", "test", "de"),
        ("my_bbc_train_aug.csv", "train", "und"),
    ],
)
def test_a_path_says_split_and_language(tmp_path, name, split, language):
    rows = rows_of(write(tmp_path / "own", {name: TABLE}))
    assert rows[["split", "language"]].to_numpy().tolist() == [[split, language]] * 2


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("more.tsv", "does not say which split"),
        ("train_and_test.tsv", "names both test and train"),
        ("de/dev.csv.gz", "save this table as"),
        ("train.csv", "saved twice"),
    ],
)
def test_no_table_is_misplaced_in_silence(tmp_path, name, message):
    with pytest.raises(UserError, match=message):
        rows_of(write(tmp_path / "own", {"train.tsv": TABLE, name: TABLE}))


def test_leaks_are_counted_and_leave_train(tmp_path):
    train = TABLE + "2\tIt snowed.\tOBJ\n4\tit  SNOWED\tSUBJ\n5\tSo there.\tUncertain\n"
    files = {"en/train.tsv": train, "en/dev.tsv": "text\tlabel\nDry.\tOBJ\n"}
    rows = rows_of(write(tmp_path / "own", files | {"de/test.tsv": "text\n“It rained”\n"}))
    figures = audit(rows).iloc[0]
    assert figures[["rows", "no_label", "duplicates", "repeated_ids", "leaked"]].tolist() == [
        5,
        1,
        1,
        1,
        1,
    ]
    splits = prepare(rows, tiny.params().preprocess)
    assert splits["train"]["sentence"].tolist() == ["What a farce!", "It snowed.", "it  SNOWED"]
    assert splits["train"]["text"].iloc[2] == "it SNOWED"
    assert "label" not in splits["test"]


def test_model_names():
    languages = {"de", "en", "it"}
    assert training_languages("pooled", languages) == ["de", "en", "it"]
    assert training_languages("de", languages) == ["de"]
    assert training_languages("without-de", languages) == ["en", "it"]
    with pytest.raises(UserError, match="no training sentences"):
        training_languages("without-fr", languages)
    assert serving_model("de", ["without-de", "pooled", "de"]) == "de"
    assert serving_model("en", ["de", "pooled"]) == "pooled"
    assert serving_model("en", ["without-de", "without-en"]) == "without-en"


@pytest.fixture
def remote(tmp_path, monkeypatch):
    """A manifest for a file on a loopback server, with the columns that a test gives."""
    monkeypatch.delenv("SUBJECTIVITY_MIRROR", raising=False)
    served = write(tmp_path / "served", {"c/train.tsv": TABLE})
    server = ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=served)
    )
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()

    def manifest(path="c/train.tsv", **figures):
        url = f"http://127.0.0.1:{server.server_port}/{path}"
        entry = {"path": path, "url": url, "split": "train", "language": "en", **figures}
        lines = "\t".join(entry) + "\n" + "\t".join(entry.values())
        return write(tmp_path / "corpus", {"manifest.tsv": lines})

    yield manifest
    server.shutdown()
    server.server_close()


def test_a_download_is_checked_and_kept(remote, tmp_path):
    corpus = remote(sha256=hashlib.sha256(TABLE.encode()).hexdigest(), rows="2", SUBJ="1")
    assert len(rows_of(corpus)) == 2
    (tmp_path / "served/c/train.tsv").unlink()
    assert len(rows_of(corpus)) == 2


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ({"path": "c/gone.tsv"}, r"(?s)http://127.*/c/gone\.tsv.*SUBJECTIVITY_MIRROR=DIR"),
        ({"sha256": "0" * 64}, "checksum"),
        ({"rows": "3"}, "counts 2 under 'rows', where the manifest says 3"),
    ],
)
def test_a_bad_download_says_what_to_do(remote, entry, message):
    with pytest.raises(UserError, match=message):
        rows_of(remote(**entry))


def test_a_mirror_is_checked_too(remote, tmp_path, monkeypatch):
    corpus = remote(sha256=hashlib.sha256(TABLE.encode()).hexdigest())
    changed = write(tmp_path / "mirror", {"c/train.tsv": TABLE.replace("OBJ", "SUBJ")})
    monkeypatch.setenv("SUBJECTIVITY_MIRROR", str(changed))
    with pytest.raises(UserError, match="checksum"):
        rows_of(corpus)


def test_every_row_of_every_public_table_arrives(mirror):
    with (mirror / "manifest.tsv").open(encoding="utf-8") as file:
        entries = [e for e in csv.DictReader(file, delimiter="\t") if "ntrex" not in e["path"]]
    assert len(entries) > 80
    for entry in entries:
        column = "rewrite" if "rewrites" in entry["path"] else "sentence"
        table = read_table(mirror / entry["path"], [column])
        assert len(table) == int(entry["rows"]), entry["path"]
        if entry["SUBJ"]:
            assert (table["label"] == "SUBJ").sum() == int(entry["SUBJ"]), entry["path"]


def test_the_oddities_of_the_2025_files(mirror):
    rows = rows_of(tiny.ROOT / "data/checkthat2025")
    assert sorted(set(rows["language"])) == ["ar", "bg", "de", "el", "en", "it", "pl", "ro", "uk"]
    assert (rows["sentence_id"] == "Almayadeen_1_1").sum() == 2
    assert (rows["label"] == "Uncertain").sum() == 2
    bulgarian = rows.query("language == 'bg' and split != 'dev_test'")["sentence"]
    assert bulgarian.str.fullmatch('"[^"]*"').sum() == 13
    assert not rows.query("language == 'en'")["sentence"].str.contains('""').any()
    assert audit(rows).query("language == 'de' and split == 'train'")["leaked"].item() >= 9


@pytest.mark.parametrize("corpus", ["checkthat2023", "checkthat2025"])
def test_the_organisers_own_folders_read_like_the_manifest(mirror, corpus):
    assert rows_of(mirror / corpus).equals(rows_of(tiny.ROOT / "data" / corpus))
