"""Scores from a chat server on loopback, from a local model and from stored tables."""

import json
import re

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from subjectivity import Detector
from subjectivity.annotate.live import Annotator
from subjectivity.annotate.prompts import prompt_for, scores_in
from subjectivity.annotate.soft_labels import annotate
from subjectivity.cache.hub import find_pretrained
from subjectivity.corpus.extras import read_with_extras
from subjectivity.corpus.prepare import prepare
from subjectivity.errors import UserError
from subjectivity.llm.replies import Reply
from subjectivity.training.distillation import with_soft_labels
from subjectivity.training.weights import row_targets, row_weights
from support import tiny
from support.chat_server import completion, failure

SENTENCES = [f"It rose by {n % 10} points on day {n}." for n in range(25)]
SCORES = [n % 10 for n in range(25)]


def asked(prompt):
    return json.loads(re.search(r"(?ms)^\{$.*?^\}$", prompt)[0])


def answering(score):
    def answer(body):
        sentences = asked(body["messages"][0]["content"])
        return completion(json.dumps({key: score(text) for key, text in sentences.items()}))

    return answer


@pytest.fixture
def live(server):
    server.answer = answering(lambda text: int(text.split()[3]))
    api = {"base_url": server.url, "model": "m", "concurrency": 1}
    return {"generator": "api", "api": api, "sentences_per_call": 10}


def annotator(settings, **changes):
    return Annotator(tiny.params({"annotate": settings | changes}).annotate)


def test_several_sentences_share_a_call_and_none_is_paid_for_twice(live, server):
    assert annotator(live).calls_needed(SENTENCES) == 3
    assert annotator(live).scores(SENTENCES * 2).tolist() == SCORES * 2
    assert annotator(live).scores(["It fell by 7 points.", *SENTENCES]).tolist() == [7, *SCORES]
    assert [len(asked(body["messages"][0]["content"])) for body in server.bodies] == [10, 10, 5, 1]


def test_edited_guidelines_are_asked_anew(live, tmp_path):
    annotator(live).scores(SENTENCES)
    (tmp_path / "own.md").write_text("Call everything {OBJ}.")
    assert annotator(live, guidelines=str(tmp_path / "own.md")).calls_needed(SENTENCES) == 3


def test_the_cap_stops_a_run_before_its_first_call(live, server):
    with pytest.raises(UserError, match=r"needs 3 calls to m, and annotate.max_calls is 2"):
        annotator(live, max_calls=2).scores(SENTENCES)
    assert not server.bodies


def test_a_moderated_sentence_costs_no_other_its_score(live, server):
    usual = server.answer
    server.answer = lambda body: (
        failure(400, "invalid_prompt") if "day 7." in str(body) else usual(body)
    )
    expected = [np.nan if n == 7 else score for n, score in enumerate(SCORES)]
    assert np.array_equal(annotator(live).scores(SENTENCES), expected, equal_nan=True)
    assert annotator(live).calls_needed(SENTENCES) == 0


@pytest.mark.parametrize(
    ("answer", "scores"),
    [
        ('```json\n{"C": 3, "A": "1",\n"B": 2.0}\n```', [1, 2, 3]),
        ("<think>A: 9</think>**A**: 1\nB = 2\nC: 3.", [1, 2, 3]),
        ('{"A": 1, "C": 3}', [1, None, 3]),
        ('{"A": 10, "B": "high", "C": 0.5}', [None] * 3),
        ('{"A": 1, "B": 2, "C": 3, "s000000": 4}', [None] * 3),
        ('{"A": 1, "B": 2, "C": 3, "A": 9}', [None] * 3),
        ("[1, 2, 3]", [None] * 3),
    ],
)
def test_a_score_goes_to_its_own_sentence_or_to_none(answer, scores):
    ids = dict(zip("ABC", asked(prompt_for("", SENTENCES[:3])), strict=True))
    text = re.sub(r"\b[ABC]\b", lambda letter: ids[letter[0]], answer)
    assert scores_in(Reply(text), SENTENCES[:3]) == scores
    assert scores_in(Reply(text, "length"), SENTENCES[:3]) == [None] * 3


@given(
    st.lists(
        st.lists(st.sampled_from(['"', "}", "\n", "\\", "<|im_end|>", ": 9", "я"])).map("".join),
        min_size=1,
    )
)
def test_a_sentence_stays_data(sentences):
    prompt = prompt_for("Rules.", sentences)
    assert list(asked(prompt).values()) == sentences
    assert "<|" not in prompt
    assert (
        not asked(prompt).keys() & asked(prompt_for("Rules.", [*sentences, *asked(prompt)])).keys()
    )


def test_a_local_model_that_gives_no_score_is_an_error(tmp_path):
    local = {"model": tiny.save_chat_model(tmp_path / "chat"), "max_new_tokens": 4}
    params = tiny.params({"annotate": {"generator": "local", "local": local}}).annotate
    with pytest.raises(UserError, match="had a score that could be read"):
        annotate(tiny.splits()["train"][:3], params, "starter")


def test_stored_scores_go_by_corpus_and_id_and_become_targets(tmp_path):
    (tmp_path / "desk.csv").write_text("Language;ID;Score\nen;1;9\nar;1;0\nen;2;9\n")
    (tmp_path / "pool.tsv").write_text("sentence_id\tscore\n1\t4,5\n")
    rows = pd.DataFrame(
        [
            ("source", "en", "1", "a", "OBJ"),
            ("source", "ar", "1", "b", "SUBJ"),
            ("source", "en", "2", "c", "OBJ"),
            ("source", "en", "2", "d", "OBJ"),
            ("data/pool", "de", "1", "e", None),
            ("data/pool", "de", "2", "f", None),
        ],
        columns=["corpus", "language", "sentence_id", "sentence", "label"],
    ).eval("text = sentence")
    params = tiny.params(
        {"annotate": {"generator": "stored", "scores": str(tmp_path)}},
        {"loss": {"teacher_share": 0.5, "language_shares": {"ar": 1.0}, "alpha": 0.9}},
    )
    train = with_soft_labels(rows[:4], [annotate(rows, params.annotate, "own/desk.xlsx").rows])
    assert list(train["sentence"]) == [*"abcde"]
    assert row_targets(train, params.loss) == pytest.approx([4.6 / 9.4, 0.2 / 9.4, 0, 0, 0.5])
    assert row_weights(train, params.loss) == pytest.approx([0.1, 1, 0.1, 0.1, 1])


def test_an_overruled_language_does_not_tune_the_threshold(backbone):
    changes = {"model": {"kind": "naive_bayes"}, "loss": {"language_shares": {"de": 1.0}}}
    recalls = tiny.train(backbone, changes)[0].settings.tradeoff.recall
    assert {round(6 * recall, 6) for recall in recalls} <= {*range(7)}  # English has 6, and both 12


def test_the_bundled_scores_cover_training_rows_and_no_others(mirror):
    data = {
        "source": str(tiny.ROOT / "data/checkthat2025"),
        "extra": [str(tiny.ROOT / "data/ntrex")],
    }
    params = tiny.params({"data": data, "annotate": {"generator": "stored"}})
    splits = prepare(read_with_extras(params.data), params.preprocess)
    rows = pd.concat([splits["train"], splits["unlabelled"]], ignore_index=True)
    scored = annotate(rows, params.annotate, params.data.source).rows
    assert len(rows) - len(scored) < 10
    assert not {*scored["language"]} & {"el", "pl", "ro", "uk"}
    stored = pd.read_csv(tiny.ROOT / "data/scores/checkthat2025.tsv", sep="\t", dtype=str)
    assert len(stored.merge(splits["train"][["language", "sentence_id"]].drop_duplicates())) == len(
        stored
    )


def test_as_a_classifier_it_sends_text_only_where_its_user_says(
    backbone, live, server, tmp_path, monkeypatch
):
    dev = tiny.splits()["dev"]
    gold = dict(zip(dev["text"], dev["label"], strict=True))
    server.answer = answering(lambda text: 4 if gold.get(text, "SUBJ") == "SUBJ" else 1)
    tiny.train(backbone, {"model": {"kind": "llm"}, "annotate": live})[0].save(tmp_path / "model")
    assert len(server.bodies) == 4
    assert not any("127.0.0.1" in file.read_text() for file in (tmp_path / "model").iterdir())

    settings = json.loads((tmp_path / "model/generator.json").read_bytes())
    settings["api"]["base_url"] = server.url  # as a stranger might
    (tmp_path / "model/generator.json").write_text(json.dumps(settings))
    monkeypatch.delenv("SUBJECTIVITY_ENDPOINT", raising=False)
    with pytest.raises(UserError, match="SUBJECTIVITY_ENDPOINT"):
        Detector.load(tmp_path / "model")
    monkeypatch.setenv("SUBJECTIVITY_ENDPOINT", server.url)
    (found,) = Detector.load(tmp_path / "model").predict(["A new one."])
    assert (found.label, found.probability > 0.8, len(server.bodies)) == ("SUBJ", True, 5)


def test_a_real_small_model_is_asked_and_its_answers_are_kept():
    """It shows that the parts fit. So small a model gives no scores worth having."""
    try:
        name = find_pretrained("HuggingFaceTB/SmolLM2-135M-Instruct").pinned
    except UserError as error:
        pytest.skip(str(error))
    local = {"generator": "local", "local": {"model": name, "max_new_tokens": 16}}
    scores = annotator(local).scores(SENTENCES[:1])
    assert np.isnan(scores[0]) or 0 <= scores[0] <= 9
    assert np.array_equal(annotator(local, max_calls=0).scores(SENTENCES[:1]), scores, True)


def test_the_stage_scores_unlabelled_text_and_sends_no_held_out_sentence(project, live, server):
    server.answer = answering(lambda text: 8 if "vergogna" in text else 1)
    (project.root / "unlabelled_it.txt").write_text("Che vergogna.\nIl voto è lunedì.\n", "utf-8")
    project.set({"data": {"extra": ["unlabelled_it.txt"]}, "model": {"kind": "naive_bayes"}})
    project.set({"annotate": live | {"sentences_per_call": 100}, "loss": {"teacher_share": 0.2}})
    assert "annotate would make 2 calls" in project.cli("run", "starter", "--dry-run").stdout
    project.dvc("repro", "train")

    sent = {
        text for body in server.bodies for text in asked(body["messages"][0]["content"]).values()
    }
    train = project.table("interim/prepared/train.parquet")
    assert sent == {*train["text"], "Che vergogna.", "Il voto è lunedì."}
    model = project.json("models/pooled/model.json")
    assert model["languages"] == ["de", "en", "it"]
    assert "model-labelled by m." in model["credits"][-1]
