"""Opens whatever can stand as a model."""

from pathlib import Path

from subjectivity.errors import UserError
from subjectivity.models.model import Classifier, Model, load_classifier
from subjectivity.models.settings import SETTINGS, Settings


def open_model(reference: str | Path) -> Model:
    """A trained model's folder, an export, or a Hugging Face classifier's folder or name."""
    folder = Path(reference)
    if (folder / SETTINGS).exists():
        return Model.load(folder, _weights)
    if (folder / "config.json").exists() or _could_be_on_the_hub(reference):
        from subjectivity.serving.foreign import load_foreign

        return load_foreign(str(reference))
    raise UserError(f"{reference} is not a model folder: it has no {SETTINGS} or config.json.")


def _could_be_on_the_hub(reference: str | Path) -> bool:
    """Whether this is `OWNER/NAME`, and not a slip in a local path."""
    parts = str(reference).split("/")
    return isinstance(reference, str) and len(parts) == 2 and not Path(parts[0]).exists()


def _weights(folder: Path, settings: Settings) -> Classifier:
    if not settings.exported:
        if settings.model:  # only a paper's reproduction may cut a sentence
            whole = settings.model.model_copy(update={"overflow": "windows"})
            settings = settings.model_copy(update={"model": whole})
        return load_classifier(folder, settings)
    from subjectivity.serving.compiled import Compiled

    return Compiled(folder, settings.exported)
