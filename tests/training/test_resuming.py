import pytest

from subjectivity.training.loop import Loop
from support import tiny


@pytest.mark.parametrize("members", [{}, {"a": {}, "b": {"train": {"seed": 1}}}], ids=len)
def test_training_resumes_from_its_last_epoch(backbone, monkeypatch, own_cache, members):
    model = {**tiny.WHOLE, "dropout": 0.2, "backbone_dropout": True}
    changes = {"model": model, "train": {"epochs": 3, "keep": "best"}, "members": members}
    texts, total = list(tiny.splits()["dev"]["text"]), 3 * max(1, len(members))
    undisturbed, curve = tiny.train(backbone, changes)

    train_epoch, started = Loop._train_epoch, []

    def interrupted(*arguments):
        started.append(1)
        if len(started) == total:
            raise KeyboardInterrupt
        return train_epoch(*arguments)

    monkeypatch.setattr("subjectivity.training.checkpoints.OVERHEAD", 1e9)
    monkeypatch.setattr(Loop, "_train_epoch", interrupted)
    with pytest.raises(KeyboardInterrupt):
        tiny.train(backbone, changes)
    resumed, resumed_curve = tiny.train(backbone, changes)
    assert len(started) == total + 1
    assert resumed.probabilities(texts).tolist() == undisturbed.probabilities(texts).tolist()
    assert resumed_curve.equals(curve)
    assert not list((own_cache / "checkpoints").rglob("*.val"))
