import json
import pickle
import shutil

import pytest
import skops.io
import torch
from transformers import AutoModelForSequenceClassification, pipeline

from subjectivity import Detector
from subjectivity.errors import UserError
from support import tiny

DEV = tiny.splits()["dev"]
SENTENCES = list(DEV["sentence"])


def save_classifier(folder, backbone, labels):
    torch.manual_seed(0)
    options = {"id2label": dict(enumerate(labels)), "initializer_range": 1.0}
    AutoModelForSequenceClassification.from_pretrained(backbone, **options).save_pretrained(folder)
    tiny.tokenizer().save_pretrained(folder)
    return folder


@pytest.mark.parametrize(
    ("labels", "subj"),
    [(["fact", "other"], 1), (["SUBJ", "OBJ"], 0), (["Not-subjective", "Subjective"], 1)],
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


@pytest.mark.parametrize("subj", [0, 1])
def test_unnamed_labels_are_settled_on_plain_sentences(backbone, tmp_path, caplog, subj):
    folder = save_classifier(tmp_path / "theirs", backbone, ["LABEL_0", "LABEL_1"])
    rows = tiny.splits()["train"].query("language == 'en'")
    inputs = tiny.tokenizer()(list(rows["text"]), padding=True, return_tensors="pt")
    targets = torch.tensor([subj if label == "SUBJ" else 1 - subj for label in rows["label"]])
    model = AutoModelForSequenceClassification.from_pretrained(backbone)
    optimiser = torch.optim.Adam(model.parameters(), 3e-3)
    for _ in range(30):
        model(**inputs, labels=targets).loss.backward()
        optimiser.step()
        optimiser.zero_grad()
    model.save_pretrained(folder)

    found = Detector.load(folder).predict(list(rows["text"]))
    assert (rows["label"] == [each.label for each in found]).mean() > 0.9
    assert f"label_{subj} is SUBJ" in caplog.text


def test_a_classifier_of_something_else_is_refused(backbone, tmp_path):
    with pytest.raises(UserError, match="neither of them is SUBJ"):
        Detector.load(save_classifier(tmp_path / "theirs", backbone, ["negative", "positive"]))


def test_an_encoder_that_calls_itself_a_classifier_is_refused(backbone, tmp_path):
    folder = save_classifier(tmp_path / "theirs", backbone, ["OBJ", "SUBJ"])
    shutil.copy(f"{backbone}/model.safetensors", folder)
    with pytest.raises(UserError, match="lacks 2 of its weights, such as classifier"):
        Detector.load(folder)
