"""Opens a model folder, whether training or an export wrote it."""

from pathlib import Path

from subjectivity.models.classifier import Classifier
from subjectivity.models.config import ModelConfig
from subjectivity.models.model import Model, load_classifier


def open_folder(folder: Path) -> Model:
    """The model in a folder, set to read long sentences whole."""
    return Model.load(folder, _weights)


def _weights(folder: Path, settings: ModelConfig) -> Classifier:
    if not settings.exported:
        if settings.model:  # only a paper's reproduction may cut a sentence
            whole = settings.model.model_copy(update={"overflow": "windows"})
            settings = settings.model_copy(update={"model": whole})
        return load_classifier(folder, settings)
    from subjectivity.export.compiled import Compiled

    return Compiled(folder, settings.exported)
