import json
import shutil
import subprocess
import sys

import numpy as np
import pytest

from subjectivity import Detector
from subjectivity.errors import UserError
from subjectivity.export.conversion import Conversion
from subjectivity.export.exporter import export
from subjectivity.export.quantising import Int8Linear
from subjectivity.models.model import Model
from support import tiny

DEV = tiny.splits()["dev"]
SENTENCES = list(DEV["sentence"])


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


def test_many_batches_side_by_side_score_as_a_few_in_turn(exported):
    detector, sentences = Detector.load(exported), list(tiny.splits()["train"]["sentence"])
    few = detector.probabilities(sentences)
    assert "_side_by_side" not in vars(detector.model.classifier)
    assert detector.probabilities(sentences * 10) == pytest.approx(np.tile(few, 10), abs=1e-6)
    assert "_side_by_side" in vars(detector.model.classifier)
