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


@pytest.mark.parametrize("settled", ["gold", "Final Label", "majority", "ground_truth"])
def test_the_settled_label_has_other_names(read, settled):
    content = f"text,coder1,coder2,{settled}\nA.,OBJ,SUBJ,OBJ\n"
    assert read(content) == [["A.", "OBJ", 1, 1]]


@pytest.mark.parametrize(
    "content",
    [
        "text,true_label,prediction\nA.,SUBJ,OBJ\n",
        "text,human,bert,gpt\nA.,SUBJ,OBJ,OBJ\n",
        "text,class,label,probability\nA.,SUBJ,OBJ,0.1\n",
        "text,label_a,label_b,label,probability\nA.,SUBJ,SUBJ,OBJ,0.1\n",
        "text,Anna,Ben,label,probability\nA.,SUBJ,SUBJ,OBJ,0.1\n",
        "text,label,probability\nA.,SUBJ,0.1\n",  # corrected by hand
    ],
)
def test_a_model_s_labels_never_go_before_people_s(read, content):
    assert read(content)[0][:2] == ["A.", "SUBJ"]


def test_predictions_are_not_taken_for_labels(read):
    with pytest.raises(UserError, match="found no label column"):
        read("text,Urteil,prediction\nA.,Meinung,OBJ\n")


def test_a_slip_does_not_cost_an_annotator_all_votes(read):
    rows = ["A.,OBJ,OBJ,SUBJ", "B.,OBJ,OJB,SUBJ", "C.,SUBJ,SUBJ,SUBJ"]
    with pytest.raises(UserError, match="line 3: the label is 'OJB'"):
        read("\n".join(["text,Anna,Ben,Cem", *rows]))


@pytest.mark.parametrize("column", ["user", "WorkerId", "Kodiererin"])
def test_the_annotators_column_is_known_by_any_name(read, column):
    rows = ["A.,a,OBJ", "B.,a,SUBJ", "A.,b,SUBJ", "B.,b,SUBJ", "B.,c,OBJ", "A.,c,"]
    content = "\n".join([f"text,{column},label", *rows])
    assert read(content) == [["A.", "Uncertain", 1, 1], ["B.", "SUBJ", 1, 2]]


def test_several_models_predictions_are_no_votes(read):
    assert len(read("text,model,label\nA.,a,OBJ\nA.,b,SUBJ\nB.,a,OBJ\nB.,b,OBJ\n")) == 4


def test_a_few_repeats_make_no_annotators(read):
    rows = [f"{text}.,{user},OBJ" for text, user in zip("AABCDE", "ababab", strict=True)]
    assert len(read("\n".join(["text,user,label", *rows]))) == 6


def test_label_studio_s_other_controls_do_not_count(read):
    result = [
        {"from_name": "sure", "value": {"choices": ["very"]}},
        {"from_name": "kind", "value": {"choices": ["SUBJ"]}},
        {"type": "relation", "from_id": "a", "to_id": "b"},
    ]
    task = {"data": {"text": "A.", "label": "OBJ"}, "annotations": [{"result": result}]}
    assert read(json.dumps([task]), ".json") == [["A.", "SUBJ"]]


def test_prodigy_s_answers(read):
    def lines(records):
        return "\n".join(map(json.dumps, records))

    answers = {"A.": "accept", "B.": "reject", "C.": "ignore"}
    binary = ({"text": text, "label": "SUBJ", "answer": said} for text, said in answers.items())
    assert read(lines(binary), ".jsonl") == [["A.", "SUBJ"], ["B.", "OBJ"]]
    chosen = ({"text": text, "accept": ["OBJ"], "answer": said} for text, said in answers.items())
    assert read(lines(chosen), ".jsonl") == [["A.", "OBJ"]]


def test_a_label_s_name_goes_before_its_number(read):
    content = "text,label,label_text\nA.,0,subjective\nB.,1,objective\n"
    assert read(content) == [["A.", "SUBJ"], ["B.", "OBJ"]]
