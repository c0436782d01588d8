"""Opens whatever can stand as a model."""

from pathlib import Path

from subjectivity.errors import UserError
from subjectivity.export.loading import open_folder
from subjectivity.models.config import SETTINGS
from subjectivity.models.model import Model


def open_model(reference: str | Path) -> Model:
    """A trained model's folder, an export, or a Hugging Face classifier's folder or name."""
    folder = Path(reference)
    if (folder / SETTINGS).exists():
        return open_folder(folder)
    if (folder / "config.json").exists() or _could_be_on_the_hub(reference):
        from subjectivity.models.hub_classifier import load_hub_classifier

        return load_hub_classifier(str(reference))
    raise UserError(f"{reference} is not a model folder: it has no {SETTINGS} or config.json.")


def _could_be_on_the_hub(reference: str | Path) -> bool:
    """Whether this is `OWNER/NAME`, and not a slip in a local path."""
    parts = str(reference).split("/")
    return isinstance(reference, str) and len(parts) == 2 and not Path(parts[0]).exists()
