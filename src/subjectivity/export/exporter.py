"""Exports a model at the lowest precision that leaves its answers on dev as they were."""

import logging
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, get_args

import numpy as np
import pandas as pd

from subjectivity.corpus.metrics import Floats
from subjectivity.errors import UserError
from subjectivity.export.conversion import Conversion
from subjectivity.export.loading import open_folder
from subjectivity.files.markup import markdown
from subjectivity.files.outputs import check_new_folder, whole, write_text
from subjectivity.models.card import model_card
from subjectivity.models.classical import Classical
from subjectivity.models.classifier import Calibrated
from subjectivity.models.config import FORMAT, Precision, Tradeoff
from subjectivity.models.ensemble import MEMBERS, Ensemble
from subjectivity.models.model import Model
from subjectivity.models.network import Network
from subjectivity.training.decision import DevSet

MIN_AGREEMENT = 0.985
MAX_F1_LOSS = 0.003
MAX_DRIFT = 0.015  # the mean change of a probability, which tells even on a small or easy dev set

_USAGE = """\
This folder is all that it needs.

```python
from subjectivity import Detector

Detector.load("{name}").predict(["This budget is a disgrace."])
```"""

_CHECK = """\
It was exported in {precision}. These precisions were held against the original, on {count} dev
sentences. Dev tuned the model, so its macro-F1 flatters.

{checks}"""

logger = logging.getLogger(__name__)


class Check(NamedTuple):
    """How an export's answers on dev compare with the original's."""

    precision: Precision
    same_labels: float
    drift: float
    macro_f1: float
    original_f1: float
    passed: bool


def export(model: Model, dev: pd.DataFrame, folder: Path) -> list[Check]:
    """Write a self-contained folder. `dev` has `sentence`, `language` and `label`.

    Returns the precisions that were tried. The last is the one that was kept.
    """
    check_new_folder(folder)
    texts = model.normalised(list(dev["sentence"]))
    write = _writer(model, texts)
    # In the shards of the predict stage, whose frozen layers are cached.
    original = model.predict_corpus(dev.assign(split="dev"))["probability"].to_numpy()
    dev_set, checks = DevSet(dev, np.ones(len(dev))), []
    precisions: tuple[Precision, ...] = get_args(Precision)
    with whole(folder) as staged:
        for precision in precisions if _has_network(model) else precisions[-1:]:
            logger.info(f"Checking {precision}.")
            shutil.rmtree(staged, ignore_errors=True)
            write(staged, precision)
            exported = open_folder(staged)
            found = exported.probabilities(texts)
            checks.append(_check(precision, original, found, model, dev_set))
            if checks[-1].passed:
                break
        else:
            raise UserError("This model gives other answers when it is exported, even in fp32.")
        tradeoff = model.settings.tradeoff or Tradeoff.of(found, dev_set.is_subj)
        exported.settings.model_copy(update={"tradeoff": tradeoff}).save(staged)
        model.seen.save(staged)
        check = _CHECK.format(
            precision=precision, count=len(dev), checks=markdown(pd.DataFrame(checks))
        )
        usage = _USAGE.format(name=folder.name)
        card = model_card(folder.name, usage, {folder.name: staged}, {"The check": check})
        write_text(card, staged / "README.md")
    return checks


def _has_network(model: Calibrated) -> bool:
    classifier = model.classifier
    members = classifier.members.values() if isinstance(classifier, Ensemble) else []
    return isinstance(classifier, Network) or any(map(_has_network, members))


def _writer(model: Calibrated, texts: list[str]) -> Callable[[Path, Precision], None]:
    """What writes the model, with any members, at a precision."""
    classifier = model.classifier
    if isinstance(classifier, Classical) and classifier.encoder is None:
        return lambda folder, _: model.save(folder)  # it needs no torch as it is
    if isinstance(classifier, Ensemble):
        parts = {f"{MEMBERS}/{n}": _writer(m, texts) for n, m in classifier.members.items()}
    elif isinstance(classifier, Network):
        parts = {".": Conversion(classifier, texts).write}
    elif model.settings.exported:
        raise UserError("This model is an export already.")
    else:
        raise UserError("A logistic model over an encoder cannot be exported.")

    def write(folder: Path, precision: Precision) -> None:
        for path, part in parts.items():
            part(folder / path, precision)
        model.settings.model_copy(update={"format": FORMAT, "exported": precision}).save(folder)

    return write


def _check(precision: Precision, before: Floats, after: Floats, model: Model, dev: DevSet) -> Check:
    old, new = (values > model.settings.decision.threshold for values in (before, after))
    same, drift = float(np.mean(old == new)), float(np.abs(before - after).mean())
    f1, original_f1 = dev.macro_f1(new), dev.macro_f1(old)
    passed = same >= MIN_AGREEMENT and drift <= MAX_DRIFT and f1 >= original_f1 - MAX_F1_LOSS
    return Check(precision, same, drift, f1, original_f1, passed)
