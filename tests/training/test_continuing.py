import pytest

from subjectivity.models.model import Model
from support import tiny


def test_training_goes_on_from_a_model(backbone, trained):
    english = tiny.splits()["train"].query("language == 'en'")
    still = {"train": {"rate": 1e-9, "head_rate": 1e-9, "epochs": 1}}
    model, _ = tiny.train(backbone, still, english, start=trained)
    texts = list(english["text"])
    expected = Model.load(trained).classifier.log_odds(texts)
    assert model.classifier.log_odds(texts) == pytest.approx(expected, abs=1e-3)
    assert model.settings.languages == ["de", "en"]
