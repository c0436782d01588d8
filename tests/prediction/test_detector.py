import json
import pickle
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import skops.io
import torch
from transformers import AutoModelForSequenceClassification, pipeline

from subjectivity import Detector
from subjectivity.errors import TooLargeError, UserError
from subjectivity.export.conversion import Conversion
from subjectivity.export.exporter import export
from subjectivity.export.quantising import Int8Linear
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
    assert detector.predict_article(" \n").opinion_share == 0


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
    for bad in (None, b"bytes", "\ud800"):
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


def save_classifier(folder, backbone, labels):
    torch.manual_seed(0)
    options = {"id2label": dict(enumerate(labels)), "initializer_range": 1.0}
    AutoModelForSequenceClassification.from_pretrained(backbone, **options).save_pretrained(folder)
    tiny.tokenizer().save_pretrained(folder)
    return folder


@pytest.mark.parametrize(
    ("labels", "subj"),
    [(["LABEL_0", "LABEL_1"], 1), (["SUBJ", "OBJ"], 0), (["Not-subjective", "Subjective"], 1)],
)
def test_a_hugging_face_classifier_stands_in(backbone, tmp_path, labels, subj):
    folder = save_classifier(tmp_path / "theirs", backbone, labels)
    theirs = pipeline("text-classification", str(folder), top_k=None)(SENTENCES[:5])
    expected = [next(s["score"] for s in scores if s["label"] == labels[subj]) for scores in theirs]
    assert Detector.load(folder).probabilities(SENTENCES[:5]) == pytest.approx(expected, abs=1e-5)


def test_other_checkpoints_are_refused(backbone, tmp_path):
    with pytest.raises(UserError, match="3 labels"):
        Detector.load(save_classifier(tmp_path / "three", backbone, "abc"))
    with pytest.raises(UserError, match="not a sequence classifier"):
        Detector.load(backbone)


class Trap:
    """Unpickling it makes a folder."""

    def __init__(self, path):
        self.path = str(path)

    def __reduce__(self):
        import os

        return os.mkdir, (self.path,)


def test_a_stranger_s_folder_runs_no_code(backbone, exported, tmp_path):
    sprung = tmp_path / "sprung"
    pickled = save_classifier(tmp_path / "pickled", backbone, "ab")
    (pickled / "model.safetensors").unlink()
    torch.save({"weight": Trap(sprung)}, pickled / "pytorch_model.bin")

    scripted = save_classifier(tmp_path / "scripted", backbone, "ab")
    (scripted / "own.py").write_text(f"import os; os.mkdir({str(sprung)!r})")
    config = json.loads((scripted / "config.json").read_text())
    classes = {"AutoConfig": "own.C", "AutoModelForSequenceClassification": "own.M"}
    own = {"model_type": "own", "auto_map": classes}
    (scripted / "config.json").write_text(json.dumps(config | own))

    tiny.train(backbone, {"model": {"kind": "naive_bayes"}})[0].save(tmp_path / "bayes")
    skops.io.dump(shutil.rmtree, tmp_path / "bayes/estimator.skops")
    shutil.copytree(exported, tmp_path / "export")
    (tmp_path / "export/embeddings.npy").write_bytes(pickle.dumps(Trap(sprung)))

    for name in ("pickled", "scripted", "bayes", "export"):
        with pytest.raises(UserError):
            Detector.load(tmp_path / name)
    assert not sprung.exists()


def test_an_export_stands_alone_without_torch_or_telemetry(trained, exported, tmp_path):
    shutil.copytree(exported, tmp_path / "moved")
    script = (
        "import sys; from subjectivity import Detector;"
        f"print(Detector.load('moved').probabilities({SENTENCES!r}).tolist());"
        "assert not any(map(sys.modules.get, ['torch', 'pandas', 'openvino_telemetry']))"
    )
    found = json.loads(subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path))
    assert np.abs(Detector.load(trained).probabilities(SENTENCES) - found).mean() <= 0.015
    card = (exported / "README.md").read_text("utf-8")
    assert "The starter." in card
    assert "| int8 |" in card
    with pytest.raises(UserError, match="exists"):
        export(Model.load(trained), DEV, exported)


def test_a_precision_that_changes_answers_is_not_kept(trained, tmp_path, monkeypatch):
    exact = Int8Linear.forward
    monkeypatch.setattr(Int8Linear, "forward", lambda layer, inputs: -9 * exact(layer, inputs))
    checks = export(Model.load(trained), DEV, tmp_path / "out")
    assert (checks[0].precision, checks[0].passed, checks[-1].passed) == ("int8", False, True)
    assert Detector.load(tmp_path / "out").model.settings.exported == checks[-1].precision


@pytest.mark.parametrize("architecture", ["xlm-roberta", "distilbert", "deberta-v2"])
def test_a_converted_network_is_the_same_at_any_length(architecture, tmp_path):
    from subjectivity.export.compiled import Compiled

    model, _ = tiny.train(tiny.save_encoder(tmp_path / "encoder", architecture), {})
    texts = [*SENTENCES, "", "no " * 200]
    Conversion(model.classifier, texts).write(tmp_path / "out", "fp32")
    expected = pytest.approx(model.classifier.log_odds(texts), abs=1e-3)
    assert Compiled(tmp_path / "out", "fp32").log_odds(texts) == expected


def test_an_ensemble_is_saved_loaded_and_exported(backbone, tmp_path):
    members = {
        "network": {},
        "terms": {"model": {"kind": "svm"}, "weight": 2.0},
        "german": {"languages": ["de"], "train": {"seed": 1}},
        "french": {"languages": ["fr"]},
    }
    model, curve = tiny.train(backbone, {"members": members})
    model.save(tmp_path / "model")
    assert set(curve["member"]) == {"network", "german"}

    texts = ["The minister said that the bank would not act.", "Das ist eine Schande für das Land."]
    network, terms, german = (
        member.settings.decision.calibrated(member.classifier.log_odds(texts))
        for member in model.classifier.members.values()
    )
    votes = [(network[0] + 2 * terms[0]) / 3, (network[1] + 2 * terms[1] + german[1]) / 4]
    expected = model.settings.decision.probability(np.array(votes))
    assert Detector.load(tmp_path / "model").probabilities(texts) == pytest.approx(expected, 1e-4)
    export(Model.load(tmp_path / "model"), DEV, tmp_path / "out")
    assert Detector.load(tmp_path / "out").probabilities(texts) == pytest.approx(expected, abs=0.03)
