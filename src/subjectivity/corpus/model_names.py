"""What the names in `models` mean: `pooled`, a language, or `without-` a language."""

from collections.abc import Collection, Sequence

from subjectivity.errors import UserError
from subjectivity.schema import LANGUAGE_CODE

POOLED = "pooled"
WITHOUT = "without-"
MODEL_NAME = f"^({POOLED}|({WITHOUT})?{LANGUAGE_CODE})$"


def training_languages(model: str, available: Collection[str]) -> list[str]:
    """The languages that a model learns from."""
    named = model.removeprefix(WITHOUT)
    if model != POOLED and named not in available:
        raise UserError(
            f"models: {model} names a language with no training sentences. "
            f"Allowed: {POOLED}, or one of {', '.join(sorted(available))}, alone or after {WITHOUT}"
        )
    languages = [model] if model == named != POOLED else sorted(set(available) - {named})
    if not languages:
        raise UserError(f"models: {model} leaves no language to train on.")
    return languages


def serving_model(language: str, models: Sequence[str]) -> str:
    """The model whose score stands for a language: its own, else the most general one."""
    return next((m for m in (language, POOLED, WITHOUT + language) if m in models), models[0])
