"""Opens a model folder, whether training or an export wrote it."""

from dataclasses import replace
from pathlib import Path

from subjectivity.models.classifier import Classifier
from subjectivity.models.config import ModelConfig
from subjectivity.models.model import Model, load_classifier

TRANSFORMERS_CONFIG = "config.json"


def open_folder(folder: Path) -> Model:
    """The model in a folder, set to read long sentences whole."""
    return Model.load(folder, _weights)


def _weights(folder: Path, settings: ModelConfig) -> Classifier:
    if not settings.exported:
        if settings.model:  # only a paper's reproduction may cut a sentence
            whole = settings.model.model_copy(update={"overflow": "windows"})
            settings = settings.model_copy(update={"model": whole})
        return load_classifier(folder, settings)
    if (folder / TRANSFORMERS_CONFIG).exists():
        return _from_transformers(folder, settings)
    from subjectivity.export.compiled import Compiled

    return Compiled(folder, settings.exported)


def _from_transformers(folder: Path, settings: ModelConfig) -> Classifier:
    """An export in that format reads the windows of its original, in the pipeline's precision."""
    from subjectivity.models.devices import best_device
    from subjectivity.models.hub_classifier import HubClassifier

    network = HubClassifier(str(folder)).to(best_device())
    network.precision = "fp32"
    if settings.model:
        length = min(settings.model.max_length, network.windows.max_length)
        network.windows = replace(network.windows, max_length=length)
    return network
