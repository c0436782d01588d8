"""What `data.extra` adds to training, and how the user's settings reach each corpus."""

import pandas as pd
import pytest

from subjectivity.corpus.annotators import VOTES, agreement
from subjectivity.corpus.extras import read_with_extras
from subjectivity.corpus.held_out import from_held_out_articles
from subjectivity.corpus.prepare import prepare
from subjectivity.corpus.sources import BUNDLED
from support import tiny

HELD_OUT = "The harbour will close for repairs in May."
FOOTER = "Sign up for our morning newsletter."


@pytest.fixture(autouse=True)
def in_a_project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def rows_of(source, **data):
    return read_with_extras(tiny.params({"data": {"source": str(source), **data}}).data)


def table(*rows):
    return pd.DataFrame(rows, columns=["article", "sentence"])


def test_params_map_columns_and_labels_and_a_column_may_name_the_split():
    cells = {"Satz": ["NA", "Ja"], "Urteil": ["meinung", 1], "label": "x", "id": "007"}
    pd.DataFrame({**cells, "Split": "Val"}).to_csv("daten_sw.csv", index=False, sep=";")
    columns = {"sentence": "Satz", "label": "Urteil"}
    rows = rows_of("daten_sw.csv", columns=columns, labels={"SUBJ": ["Meinung"], "OBJ": [1]})
    assert rows.drop(columns="corpus").to_numpy().tolist() == [
        ["dev", "sw", "007", "NA", "SUBJ", ""],
        ["dev", "sw", "007", "Ja", "OBJ", ""],
    ]


def test_an_extra_corpus_joins_train_and_keeps_out_of_zero_shot_languages(tmp_path):
    for name in ("en/train", "en/dev", "pl/test"):
        (tmp_path / "own" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / f"own/{name}.tsv").write_bytes((tiny.STARTER / f"{name}.tsv").read_bytes())
    added = rows_of("own", extra=[str(tiny.STARTER)]).query("corpus != 'source'")
    assert set(added["split"]) == {"train"}
    assert added["language"].nunique() == 9
    assert "pl" not in set(added["language"])


def test_the_users_encoding_and_columns_reach_only_their_own_files(tmp_path):
    (tmp_path / "data").mkdir()
    header = "article,label,split\n"
    (tmp_path / "own.csv").write_text(f"{header}Però.,OBJ,train\nGià.,OBJ,dev\n", "cp1252")
    (tmp_path / "more.csv").write_text(f"{header}Così.,OBJ,train\n", "cp1252")
    (tmp_path / "data/added.csv").write_text("sentence,label,article\nPerché?,SUBJ,a\n", "utf-8")
    supplement = str(tiny.ROOT / "data/supplement")
    extra = ["more.csv", "data/added.csv", supplement]
    rows = rows_of("own.csv", extra=extra, encoding="cp1252", columns={"sentence": "article"})
    assert list(rows["sentence"][:4]) == ["Però.", "Già.", "Così.", "Perché?"]
    assert list(rows["sentence"][4:]) == list(rows_of(supplement)["sentence"])


def test_every_corpus_that_we_ship_is_known_as_ours():
    folders = {card.parent.name for card in (tiny.ROOT / "data").glob("*/corpus.yaml")}
    assert {name for name in folders if not name.startswith(("dwreco", "scores"))} == set(BUNDLED)


def test_an_extra_brings_nothing_from_a_held_out_article(caplog):
    own = table(("a", "It rained."), ("b", "It snowed."), ("c", HELD_OUT))
    own.assign(label="OBJ", split=["train", "dev", "test"]).to_csv("own.csv", index=False)
    more = table(("a", "One."), ("b", "Two."), ("x", HELD_OUT), ("x", "Three."), ("", "Four."))
    more.assign(label="SUBJ").to_csv("more.csv", index=False)
    caplog.set_level("INFO", "subjectivity")
    added = rows_of("own.csv", extra=["more.csv"]).query("corpus != 'source'")
    assert list(added["sentence"]) == ["One.", "Four."]
    assert "3 from articles that own.csv holds out" in caplog.text


@pytest.mark.parametrize(
    ("known", "offered", "same"),
    [
        ("17", "17", True),
        ("17", "117", False),
        ("17", "saved/17.HTML", True),
        ("https://www.example.org/news/harbour/", "http://example.org/news/harbour#top", True),
        ("https://example.org/news/harbour.html?utm_source=x", "harbour.html", True),
        ("https://example.org/news/harbour", "saved/pages/harbour.html", True),
        ("https://example.org/a/index.html", "https://example.org/b/index.html", False),
        ("https://example.org/story?id=1", "https://example.org/story?id=2", False),
        ("times\\1.txt", "all/times/1.txt", True),
        ("times/1.txt", "post/1.txt", False),
    ],
)
def test_an_article_is_known_by_its_id_file_name_or_url(known, offered, same):
    corpus = table((known, HELD_OUT)).assign(split="dev")
    assert from_held_out_articles(table((offered, "New.")), corpus).item() == same


def test_boilerplate_holds_no_article_out_but_copies_of_one_are_not_boilerplate():
    corpus = table(("", HELD_OUT), ("", FOOTER), ("", "Why not?")).assign(split="test")
    others = [(f"other{n}", text) for n in range(4) for text in (f"Report {n}.", FOOTER)]
    copies = [(f"copy{n}", text) for n in range(4) for text in (HELD_OUT.upper(), "Next.", FOOTER)]
    rows = table(*others, *copies, ("short", "Why not?"))
    found = rows["article"][from_held_out_articles(rows, corpus)]
    assert set(found) == {f"copy{n}" for n in range(4)}
    corpus = table(*[(str(n), FOOTER) for n in range(4)]).assign(split="test")
    assert not from_held_out_articles(table(("new", FOOTER)), corpus).any()


def test_votes_reach_training_and_stay_out_of_the_held_out_tables():
    rows = rows_of(tiny.ROOT / "tests/inputs/tables/three-annotators.csv")
    assert list(rows[VOTES].sum(axis=1)) == [3] * 24
    assert 0 < agreement(rows) < 1
    splits = prepare(rows, tiny.params().preprocess)
    assert {*VOTES} <= {*splits["train"]}
    assert not {"label", *VOTES} & {*splits["dev_test"], *splits["test"]}
