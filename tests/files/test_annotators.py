import json

import pandas as pd
import pytest

from subjectivity.corpus.annotators import VOTES, agreement
from subjectivity.corpus.sentences import read_sentences
from subjectivity.errors import UserError
from support.tiny import ROOT

TABLES = ROOT / "tests/inputs/tables"


@pytest.fixture
def read(tmp_path):
    def read(content, suffix=".csv"):
        (tmp_path / f"t{suffix}").write_text(content)
        table = read_sentences(tmp_path / f"t{suffix}", ["sentence", "label"])
        return table.filter(["sentence", "label", *VOTES]).to_numpy().tolist()

    return read


@pytest.mark.parametrize("name", ["three-annotators.csv", "annotator-columns.csv"])
def test_alpha_is_what_its_definition_gives(name):
    # Six of 24 sentences have one dissenter, and each label has 36 of the 72 votes.
    observed, expected = 6 * 2 / 72, 2 * 36 * 36 / (72 * 71)
    assert agreement(read_sentences(TABLES / name)) == pytest.approx(1 - observed / expected)


def test_there_is_no_alpha_without_two_votes_and_two_labels():
    assert agreement(read_sentences(TABLES / "label-studio.json")) is None
    assert agreement(pd.DataFrame({"obj_votes": [3, None], "subj_votes": [0, None]})) is None


@pytest.mark.parametrize(
    "content",
    [
        "text,label_1,label_2,label_3\nA.,OBJ,SUBJ,\nB.,1,subj,OBJ\n",
        "text,Anna,Ben,Cem,flag\nA.,OBJ,SUBJ,,1\nB.,SUBJ,SUBJ,OBJ,0\n",
        "id,text,coder,label\n1,A.,a,OBJ\n2,B.,a,1\n3,A.,b,1\n4,B.,b,1\n5,B.,c,0\n6,A.,c,\n",
        "text,annotator,label\nA.,a,SUBJ\nA.,b,SUBJ\nB.,a,1\nB.,b,1\nB.,c,0\nA.,a,OBJ\n",
    ],
    ids=["columns", "people's names", "an id for each answer", "a correction"],
)
def test_the_majority_decides_and_a_tie_is_uncertain(read, content):
    assert read(content) == [["A.", "Uncertain", 1, 1], ["B.", "SUBJ", 1, 2]]


def test_a_settled_label_goes_before_the_votes(read):
    content = "text,label,label_a,label_b\nA.,OBJ,OBJ,SUBJ\nB.,,SUBJ,SUBJ\n"
    assert read(content) == [["A.", "OBJ", 1, 1], ["B.", "SUBJ", 0, 2]]


@pytest.mark.parametrize(
    "content",
    [
        "text,label\nA.,OBJ\nA.,SUBJ\n",
        "text,label,annotator\nA.,OBJ,a\nA.,SUBJ,a\n",
        "text,label,label_text,label_id\nA.,0,OBJ,0\nA.,1,SUBJ,1\n",
    ],
)
def test_plain_duplicates_stay_apart(read, content):
    assert read(content) == [["A.", "OBJ"], ["A.", "SUBJ"]]


def test_an_annotator_s_unknown_label_is_named(read):
    with pytest.raises(UserError, match="line 3: the label is 'fact'"):
        read("text,label_a,label_b\nA.,OBJ,OBJ\nB.,OBJ,fact\n")


def test_cancelled_annotations_count_as_none(read, caplog):
    def task(text, *answers):
        annotations = [
            {"was_cancelled": cancelled, "result": [{"value": {"choices": [label]}}]}
            for label, cancelled in answers
        ]
        return {"data": {"text": text}, "annotations": annotations}

    tasks = [task("A.", ("OBJ", False), ("SUBJ", True)), task("B.", ("SUBJ", True)), task("C.")]
    assert read(json.dumps(tasks), ".json") == [["A.", "OBJ"]]
    assert "left out 2 rows that nobody has labelled, from line 2" in caplog.text


def test_doccano_s_lists(read):
    first = '{"text": "A.", "label": ["OBJ"]}\n'
    assert read(first + '{"text": "B.", "label": []}', ".jsonl") == [["A.", "OBJ"]]
    with pytest.raises(UserError, match="line 2: the label is 'OBJ, SUBJ'"):
        read(first + '{"text": "B.", "label": ["OBJ", "SUBJ"]}', ".jsonl")
