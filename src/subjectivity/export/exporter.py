"""Exports a model at the lowest precision that leaves its answers on dev as they were."""

import logging
from collections.abc import Callable
from pathlib import Path
from typing import get_args

import pandas as pd

from subjectivity.errors import UserError
from subjectivity.export.checks import Check, Original, networks
from subjectivity.export.conversion import Conversion
from subjectivity.export.loading import open_folder
from subjectivity.files.markup import markdown
from subjectivity.files.outputs import check_new_folder, whole, write_text
from subjectivity.models.card import model_card
from subjectivity.models.classical import Classical
from subjectivity.models.classifier import Calibrated
from subjectivity.models.config import FORMAT, ModelConfig, Precision, Tradeoff
from subjectivity.models.ensemble import MEMBERS, Ensemble
from subjectivity.models.model import Model
from subjectivity.models.network import Network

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


def export(model: Model, dev: pd.DataFrame, folder: Path) -> list[Check]:
    """Write a self-contained folder. `dev` has `sentence`, `language` and `label`.

    Returns the precisions that were tried. The last is the one that was kept.
    """
    check_new_folder(folder)
    texts = model.normalised(list(dev["sentence"]))
    write, original, checks = _writer(model, texts), Original(model, dev), []
    precisions: tuple[Precision, ...] = get_args(Precision)
    with whole(folder) as staged:
        for precision in precisions if list(networks(model)) else precisions[-1:]:
            logger.info(f"Checking {precision}.")
            write(staged, precision)
            found = open_folder(staged).probabilities(texts)
            checks.append(original.check(precision, found))
            if checks[-1].passed:
                break
        else:
            raise UserError("This model gives other answers when it is exported, even in fp32.")
        tradeoff = model.settings.tradeoff or Tradeoff.of(found, original.dev_set.is_subj)
        ModelConfig.load(staged).model_copy(update={"tradeoff": tradeoff}).save(staged)
        model.seen.save(staged)
        check = _CHECK.format(
            precision=precision, count=len(dev), checks=markdown(pd.DataFrame(checks))
        )
        usage = _USAGE.format(name=folder.name)
        card = model_card(folder.name, usage, {folder.name: staged}, {"The check": check})
        write_text(card, staged / "README.md")
    return checks


def _writer(model: Calibrated, texts: list[str]) -> Callable[[Path, Precision], None]:
    """What writes the model, with any members, at a precision."""
    classifier = model.classifier
    if isinstance(classifier, Classical) and classifier.encoder is None:
        return lambda folder, _: model.save(folder)  # it needs no torch as it is
    if isinstance(classifier, Ensemble):
        parts = {f"{MEMBERS}/{n}": _writer(m, texts) for n, m in classifier.members.items()}
    elif model.settings.exported:
        raise UserError("This model is an export already.")
    elif isinstance(classifier, Network):
        parts = {".": Conversion(classifier, texts).write}
    else:
        raise UserError("A logistic model over an encoder cannot be exported.")

    def write(folder: Path, precision: Precision) -> None:
        for path, part in parts.items():
            part(folder / path, precision)
        model.settings.model_copy(update={"format": FORMAT, "exported": precision}).save(folder)

    return write
