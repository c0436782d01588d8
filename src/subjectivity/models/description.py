"""What a model card says of a model folder."""

from pathlib import Path

import pandas as pd

from subjectivity.models.config import ModelConfig
from subjectivity.models.ensemble import MEMBERS


def describe(folder: Path, name: str = "") -> pd.DataFrame:
    """A row for the model, and one for each of its members."""
    settings, name = ModelConfig.load(folder), name or folder.name
    params = settings.model
    row = {
        "model": name,
        "kind": params.kind if params else "ensemble" if settings.members else "transformer",
        "backbone and revision": params.backbone if params and params.has_backbone else "none",
        "trained on": ", ".join(settings.languages),
        "threshold": settings.decision.threshold,
    }
    members = [describe(folder / MEMBERS / key, f"{name}/{key}") for key in settings.members]
    return pd.concat([pd.DataFrame([row]), *members])
