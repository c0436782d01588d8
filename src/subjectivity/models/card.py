"""The model card, which exports and submissions share."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import pandas as pd

from subjectivity.files.markup import markdown
from subjectivity.models.config import ModelConfig
from subjectivity.models.ensemble import MEMBERS

_PURPOSE = """\
Tells an author's opinion (SUBJ) from factual reporting (OBJ) in news sentences. It judges how a
sentence is put, not whether it is true."""


def model_card(
    name: str,
    usage: str,
    folders: Mapping[str, Path],
    sections: Mapping[str, str],
    data_notes: Sequence[str] = (),
) -> str:
    """The card of the models in `folders`, as Markdown. `sections` follow it, by their titles."""
    credits = (line for folder in folders.values() for line in ModelConfig.load(folder).credits)
    data = [*dict.fromkeys(credits), *data_notes] or ["Not recorded."]
    models = pd.concat(_describe(model, folder) for model, folder in folders.items())
    parts = {"Models": markdown(models), "Data": "\n".join(f"- {line}" for line in data)}
    titled = (f"## {title}\n\n{text}" for title, text in {**parts, **sections}.items())
    return "\n\n".join([f"# {name}", _PURPOSE, usage, *titled]) + "\n"


def _describe(name: str, folder: Path) -> pd.DataFrame:
    """A row for the model, and one for each of its members."""
    settings = ModelConfig.load(folder)
    params = settings.model
    row = {
        "model": name,
        "kind": params.kind if params else "ensemble" if settings.members else "transformer",
        "backbone and revision": params.backbone if params and params.has_backbone else "none",
        "trained on": ", ".join(settings.languages),
        "threshold": settings.decision.threshold,
    }
    members = [_describe(f"{name}/{key}", folder / MEMBERS / key) for key in settings.members]
    return pd.concat([pd.DataFrame([row]), *members])
