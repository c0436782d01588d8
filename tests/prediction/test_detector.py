import pickle
import shutil
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
import torch
from datasets import Dataset

from subjectivity import Detector
from subjectivity.errors import TooLargeError, UserError
from subjectivity.models.model import Model
from support import tiny

DEV = tiny.splits()["dev"]
SENTENCES = list(DEV["sentence"])


def test_it_agrees_with_the_predict_stage(trained):
    staged = Model.load(trained).predict_corpus(DEV)
    found = Detector.load(trained).predict(iter(SENTENCES))
    assert [p.label for p in found] == list(staged["label"])
    assert [p.probability for p in found] == pytest.approx(list(staged["probability"]), abs=1e-5)
    assert Detector.load(trained).predict([]) == []
    assert len(Detector.load(trained).predict("One sentence, and not its letters.")) == 1


def test_an_article_has_offsets_and_a_share(trained):
    detector = Detector.load(trained)
    text = "\ufeff😀 What a farce!\r\n\r\n“The bank said no. It was late. We left.”"
    article = detector.predict_article(text)
    assert [text[s.start : s.end] for s in article.sentences] == [
        s.sentence for s in article.sentences
    ]
    quoted = detector.predict(["“It was late.”"])[0].probability
    assert article.sentences[2].probability == pytest.approx(quoted, abs=1e-5)
    assert article.opinion_share == np.mean([s.label == "SUBJ" for s in article.sentences])
    assert detector.predict_article(" \n").opinion_share is None


@pytest.mark.parametrize("model", ["trained", "exported"])
def test_the_end_of_a_long_sentence_counts(model, request):
    start = "the bank said " * 100
    plain, loaded = Detector.load(request.getfixturevalue(model)).probabilities(
        [start + "the bank said " * 30, start + "should never be " * 30]
    )
    assert abs(plain - loaded) > 1e-3


def test_only_the_pipeline_can_be_told_to_cut(backbone, tmp_path):
    model, _ = tiny.train(backbone, {"model": {"overflow": "cut", "max_length": 8}})
    model.save(tmp_path / "model")
    texts = ["the bank said " * 2 + ending * 6 for ending in ("no ", "should ")]
    assert np.ptp(model.probabilities(texts)) < 1e-6
    assert np.ptp(Detector.load(tmp_path / "model").probabilities(texts)) > 1e-4


def test_bad_input_is_refused(trained):
    detector = Detector.load(trained)
    with pytest.raises(TooLargeError, match="Sentence 2 is over 20,000"):
        detector.predict(["Fine.", "a" * 20_001])
    for bad in (7, ["nested"], b"bytes", "\ud800"):
        with pytest.raises(UserError, match="Sentence 1"):
            detector.predict([bad])
    with pytest.raises(UserError, match="one of threshold"):
        Detector.load(trained, threshold=0.5, recall=0.5)
    with pytest.raises(UserError, match="not a model folder"):
        Detector.load(trained.parent)


@pytest.mark.parametrize(("figure", "target"), [("precision", 0.6), ("recall", 0.9)])
def test_a_threshold_reaches_its_target_on_dev(trained, figure, target):
    found = Detector.load(trained, **{figure: target}).predict(SENTENCES)
    called, actual = np.array([p.label == "SUBJ" for p in found]), DEV["label"] == "SUBJ"
    assert (called & actual).sum() / (called if figure == "precision" else actual).sum() >= target
    assert not called.all()


def test_a_word_s_weight_is_what_leaving_it_out_changes(trained):
    detector = Detector.load(trained, threshold=0)
    words = detector.explain("They should resign")
    whole, without = detector.probabilities(["They should resign", "They resign"])
    assert [word.text for word in words] == ["They", "should", "resign"]
    assert words[1].weight == pytest.approx(
        np.log(whole / (1 - whole) * (1 - without) / without), abs=1e-4
    )
    assert all(word.weight > 0 for word in words if word.decisive)
    assert len(detector.explain("word " * 3000)) <= 64
    assert detector.explain("") == []


def test_threads_get_their_own_answers(exported):
    detector = Detector.load(exported)
    with ThreadPoolExecutor(8) as pool:
        found = list(pool.map(lambda sentence: detector.probabilities([sentence])[0], SENTENCES))
    assert found == [detector.probabilities([sentence])[0] for sentence in SENTENCES]


def test_missing_text_gets_no_label(exported):
    detector = Detector.load(exported)
    missing = ["", " \n\u200b", None, float("nan"), np.float32("nan"), pd.NA]
    *others, last = detector.predict([*missing, "What a farce!"])
    assert [(p.label, p.probability) for p in others] == [(None, None)] * len(missing)
    assert last == detector.predict("What a farce!")[0]
    assert detector.predict(pd.NA)[0].label is None
    assert [detector.predict_article(text).opinion_share for text in missing] == [None] * 6


def test_what_is_not_a_column_of_text_is_refused(exported):
    detector, columns = Detector.load(exported), {"text": SENTENCES}
    for table in (pd.DataFrame(columns), Dataset.from_dict(columns), pa.table(columns), columns):
        with pytest.raises(UserError, match="one column"):
            detector.predict(table)
    for wrong in (b"", b"Bytes.", bytearray(b"Bytes."), 7, exported):
        with pytest.raises(UserError, match=f"not {type(wrong).__name__}"):
            detector.predict(wrong)


def test_a_column_goes_in_and_a_frame_comes_out(exported):
    detector, texts = Detector.load(exported), ["What a farce!", None, "The bank said no."]
    columns = [pd.Series(texts, [7, 3, 5]), Dataset.from_dict({"a": texts})["a"], pa.array(texts)]
    for column in columns:
        frame = pd.DataFrame(detector.predict(column))
        assert list(frame) == ["sentence", "label", "probability"]
        assert list(frame["label"].isna()) == [False, True, False]
        assert frame["probability"][2] == pytest.approx(detector.probabilities(texts[2:])[0], 1e-3)


def test_a_detector_is_pickled_by_reference(exported, tmp_path, monkeypatch):
    shutil.copytree(exported, tmp_path / "mine")
    monkeypatch.chdir(tmp_path)
    detector = Detector.load("mine", threshold=0.25)
    pickled = pickle.dumps(detector)
    monkeypatch.chdir(exported)
    copy = pickle.loads(pickle.dumps(pickle.loads(pickled)))
    assert len(pickled) < 20_000
    assert (copy.name, copy.threshold) == ("mine", 0.25)
    assert copy.predict(SENTENCES) == detector.predict(SENTENCES)

    stale = Detector.load(tmp_path / "mine")
    (tmp_path / "mine/README.md").write_text("Trained again.")
    assert pickle.dumps(Detector.load(tmp_path / "mine", threshold=0.25)) != pickled
    with pytest.raises(UserError, match="has changed since"):
        pickle.dumps(stale)


@pytest.mark.filterwarnings("ignore:.*fork")
@pytest.mark.parametrize("model", ["trained", "exported"])
def test_datasets_maps_it_in_two_processes(model, request):
    def labelled(rows):
        labels = [p.label for p in detector.predict(rows["text"])]
        return {"label": labels, "threads": [torch.get_num_threads()] * len(labels)}

    detector = Detector.load(request.getfixturevalue(model))
    expected = [p.label for p in detector.predict(SENTENCES)]
    request.addfinalizer(partial(torch.set_num_threads, torch.get_num_threads()))
    torch.set_num_threads(2)
    mapped = Dataset.from_dict({"text": SENTENCES}).map(labelled, batched=True, num_proc=2)
    assert list(mapped["label"]) == expected
    assert set(mapped["threads"]) == {1}  # more would hang, if the parent had used its own


def test_every_token_is_weighed(exported):
    detector = Detector.load(exported)
    words = detector.explain("“Great” 👨‍👩‍👧 🇩🇪 ❤️ 1️⃣ isn't 5%...")
    assert [word.text for word in words] == [
        "“",
        "Great",
        "”",
        "👨\u200d👩\u200d👧",
        "🇩🇪",
        "❤️",
        "1️⃣",
        "isn't",
        "5",
        "%",
        "...",
    ]
    (only,) = detector.explain("😡")
    assert only.decisive
    assert np.isfinite(only.weight)
