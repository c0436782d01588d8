"""The labelling loop: `labels export` and `labels import`."""

import re
import zipfile
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from subjectivity import Detector
from subjectivity.corpus.extras import read_with_extras
from subjectivity.corpus.naming import ADDED
from subjectivity.corpus.prepare import prepare
from subjectivity.files.outputs import write_json
from subjectivity.files.tables import read_table
from subjectivity.pipeline.params import load_params
from subjectivity.prediction.active_learning import most_useful
from subjectivity.prediction.wording import wording
from subjectivity.text.fingerprint import fingerprint
from support import tiny

TRAINED, HELD_OUT = "The plan will work.", "The harbour will close for repairs in May."
CORPUS = f"""\
article,split,sentence,label
monday,train,{TRAINED},OBJ
monday,train,What a farce!,SUBJ
https://example.org/news/tuesday,dev,The ferry leaves at noon.,OBJ
17,test,{HELD_OUT},OBJ
"""


@pytest.fixture(autouse=True)
def in_a_project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("stages").mkdir()
    Path("dvc.yaml").touch()
    Path("own_en.csv").write_text(CORPUS)
    set_data()


@pytest.fixture
def labels(cli, caplog):
    """Runs a `labels` command, and gives what it prints or its error, and its log."""

    def run(*arguments):
        caplog.clear()
        return cli("labels", *arguments) + caplog.text

    return run


@pytest.fixture
def export(labels, trained):
    def run(*arguments):
        assert "Wrote" in labels("export", *arguments, "-o", "round.xlsx", "--model", trained)
        return read_table(Path("round.xlsx"), ["sentence"]).set_index("sentence")["from"].to_dict()

    return run


def set_data(**data):
    params = tiny.params({"data": {"source": "own_en.csv", **data}})
    write_json(params.model_dump(), "params.yaml")


def sheet(*rows, columns=("sentence", "label")):
    pd.DataFrame(rows, columns=columns).to_json("sheet.jsonl", orient="records", lines=True)
    return "sheet.jsonl"


def added():
    """The imported rows that reach training, with their labels."""
    params = load_params()
    train = prepare(read_with_extras(params.data), params.preprocess)["train"]
    return train[train["corpus"] != "source"].set_index("sentence")["label"].to_dict()


def test_the_most_doubtful_new_sentences_come_first(trained):
    table = read_table(tiny.ROOT / "data/supplement/en/train.tsv", ["label"])
    detector, sentences = Detector.load(trained), list(table["sentence"][:200])
    order = np.abs(detector.probabilities(sentences) - detector.threshold).argsort()
    candidates = [{"sentence": sentence} for sentence in sentences * 2]
    chosen = most_useful(detector, candidates, [sentences[order[0]].upper()], 20)["sentence"]
    assert chosen.is_unique
    assert sentences[order[0]] not in set(chosen)
    assert set(chosen) <= {sentences[n] for n in order[:30]}


def test_export_offers_nothing_from_a_held_out_article(export):
    Path("saved").mkdir()
    Path("saved/17.txt").write_text("Known by its id.")
    Path("saved/tuesday.md").write_text("Recognised through its address.")
    Path("saved/copy.txt").write_text(f"Betrayed by a neighbour. {HELD_OUT}")
    Path("saved/monday.txt").write_text(f"{TRAINED} Training has this article.")
    Path("saved/photo.png").write_bytes(b"\x89PNG\0")
    with zipfile.ZipFile("more.zip", "w") as archive:
        archive.writestr("new.txt", "Zipped and fresh.")
    rows = [("17", "One."), ("x", "Two."), ("y", "Three."), ("x", HELD_OUT), ("", "Four.")]
    pool = sheet(*rows, ("", "the FERRY leaves at noon?"), columns=["url", "text"])
    assert export("saved", "more.zip", pool) == {
        "Training has this article.": str(Path("saved/monday.txt")),
        "Zipped and fresh.": "more.zip/new.txt",
        "Three.": "y",
        "Four.": "sheet.jsonl, line 5",
    }


def test_export_splits_a_table_of_articles(export):
    body = "It opened in {0}. Critics of {0} are fools. Nobody came before {0}. Sales fell."
    rows = [("17", body.format("May")), ("18", body.format("June"))]
    rows += [("19", f"{body.format('July')} {HELD_OUT}")]
    offered = export(sheet(*rows, columns=["article_id", "text"]))
    assert offered == {f"{s.rstrip('.')}.": "18" for s in body.format("June").split(". ")}


def test_export_knows_a_sentence_unless_its_marks_differ(export):
    Path("pool.csv").write_text("Satz\nTHE PLAN WILL WORK\nThe plan will work?\nSchön.\n", "cp1252")
    offered = export("pool.csv", "--encoding", "cp1252", "-S", "data.columns.sentence=Satz")
    assert set(offered) == {"The plan will work?", "Schön."}


def test_import_keeps_sentences_that_differ_by_quotation_or_question_marks(labels):
    rows = {"It is over.": "SUBJ", "“It is over.”": "OBJ", "It is over?": "OBJ"}
    rows |= {f'"{TRAINED}"': "OBJ", "The plan will work?": "SUBJ"}
    assert "Kept 5 labels" in labels("import", sheet(*rows.items()))
    assert added() == rows
    assert "was SUBJ in data/added.csv" in labels("import", sheet(("it is OVER", "OBJ")))
    assert added() == {"it is OVER": "OBJ"} | dict(list(rows.items())[1:])
    assert load_params().data.extra == ["data/added.csv"]


def test_each_filled_row_arrives_or_is_named(labels):
    set_data(languages=["en"])
    named = {
        "dev, dev-test or test has this sentence": (f"“{HELD_OUT}”", "OBJ", "", ""),
        "its article is in dev": ("Next door.", "OBJ", "saved/17.html", ""),
        "has it already": ("what a farce", "SUBJ", "", ""),
        "with another label": (TRAINED, "SUBJ", "", ""),
        "not in data.languages": ("Quelle farce.", "SUBJ", "", "French"),
        "a later row": ("Twice.", "OBJ", "", ""),
        "not trained on": ("Hard to say.", "uncertain", "", ""),
    }
    rows = [*named.values(), ("Twice!", "SUBJ", "", ""), ("Skipped.", "", "", "")]
    printed = labels("import", sheet(*rows, columns=["sentence", "label", "from", "language"]))
    for number, reason in enumerate(named, 1):
        assert re.search(f"sheet.jsonl: line {number}, .*{reason}", printed)
    assert "Kept 2 labels in data/added.csv; 1 rows were blank, and 6 are left out" in printed
    assert added() == {"Twice!": "SUBJ"}


def test_a_sheet_that_adds_nothing_changes_nothing(labels):
    assert "Kept 0 labels" in labels("import", sheet((HELD_OUT, "OBJ")))
    assert "no label yet" in labels("import", sheet(("New.", "")))
    assert not ADDED.exists()
    assert load_params().data.extra == []


def test_added_rows_leave_training_when_their_article_is_held_out_later(labels):
    rows = [("One.", "OBJ", "friday.html"), ("Two.", "OBJ", "sunday.html")]
    labels("import", sheet(*rows, columns=["sentence", "label", "from"]))
    Path("own_en.csv").write_text(CORPUS + "friday,test,Three.,OBJ\n")
    assert added() == {"Two.": "OBJ"}


def test_imported_rows_stay_in_training_when_they_move_to_the_corpus(labels):
    table = read_table(tiny.ROOT / "data/supplement/en/train.tsv", ["label"])[["sentence", "label"]]
    table.head(100).to_csv("own_en.csv", index=False)
    labels("import", sheet(*table[100:130].to_numpy()))
    table.head(200).to_csv("own_en.csv", index=False)
    splits = read_with_extras(load_params().data)["split"]
    assert set(splits[100:130]) == {"train"}
    assert splits[130:200].nunique() == 4


def test_awkward_cells_survive_two_rounds_and_are_no_formulas(labels):
    labels("import", sheet(("First\rsecond.", "OBJ"), ("=1+1 is the plan.", "SUBJ")))
    labels("import", sheet(('- Well, "no".', "SUBJ")))
    found = {" ".join(sentence.split()): label for sentence, label in added().items()}
    assert found == {"First second.": "OBJ", "=1+1 is the plan.": "SUBJ", '- Well, "no".': "SUBJ"}
    assert ",'=1+1" in ADDED.read_text("utf-8")


def test_import_refuses_rows_that_a_stray_quotation_mark_has_joined(labels):
    Path("sheet.csv").write_text('sentence,label\n"It began,OBJ\nIt ended",SUBJ\n')
    assert "line 2: a quotation mark" in labels("import", "sheet.csv")


def test_import_follows_the_projects_names_and_a_stated_encoding(labels):
    set_data(columns={"sentence": "Satz", "label": "Urteil"}, labels={"SUBJ": ["Meinung"]})
    Path("sheet.csv").write_text("Satz;Urteil\nSchön wär's.;Meinung\nOffen.;\n", "cp1252")
    labels("import", "sheet.csv", "--encoding", "cp1252")
    assert added() == {"Schön wär's.": "SUBJ"}


@pytest.mark.parametrize(
    "name", ["three-annotators.csv", "annotator-columns.csv", "label-studio.json", "no-header.csv"]
)
def test_import_reads_each_form_of_table(labels, name):
    Path("own_en.csv").write_text(CORPUS.replace("The ferry", "A boat"))
    labels("import", sheet(("From an earlier round.", "OBJ")))
    labels("import", tiny.ROOT / "tests/inputs/tables" / name)
    assert sorted(added().values()) == ["OBJ"] * 13 + ["SUBJ"] * 12


@pytest.mark.parametrize(
    ("a", "b", "same"),
    [
        ("It's over, then.", "its  over then!", True),
        ("«Fini»", '"Fini"', True),
        ("'Over.'", "Over.", False),
        ('He said "no".', '"He said no".', False),
        ("Τελείωσε;", "Τελείωσε.", False),
        ("انتهى؟", "انتهى.", False),
    ],
)
def test_which_sentences_need_one_label(a, b, same):
    assert (wording(a) == wording(b)) == same


@given(st.text("aB1 .,\"“'?", max_size=12))
def test_a_wording_is_a_fingerprint_with_marks(tail):
    sentence = f"So {tail}"
    assert wording(sentence).replace('"', "").replace("?", "") == fingerprint(sentence)
    assert wording(sentence.upper()) == wording(sentence)
